/**
 * Turns variables into values (static single assignment): phis go at the dominance frontiers of the
 * stores, and one walk of the dominator tree gives each load the value that reaches it.
 */
import { DebugInfo, Decoration, Op } from "@x/spirv/encoding";
import { loopAround, mergeBlockOf } from "../ir/control-flow.js";
import { describing } from "../ir/debug-info.js";
import { dominanceFrontiers, dominates, dominatorTreeOrder } from "../ir/dominators.js";
import { undefinedOf } from "../ir/intern.js";
import {
  append,
  copyDecoration,
  create,
  definition,
  operand,
  remove,
  replace,
  rewrite,
  tidy,
  type Block,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { indexValue, isBuffer, memberCount, memberType, pointeeOf } from "../ir/types.js";
import type { VariableUses } from "../ir/variable-uses.js";

interface Promoted {
  readonly uses: VariableUses;
  readonly type: number;
  /** At the current point of the walk; 0 before any store. */
  value: number;
}

/** The part of a variable that a pointer names. */
interface Place {
  readonly owner: Promoted;
  readonly indices: number[];
  /** The id of a last index, into a vector, that is not constant; or 0. */
  readonly component: number;
  /** The type at `indices`. */
  readonly type: number;
}

interface Promoter {
  readonly program: Program;
  /** The pointers that name them have this mark, and a slot in the list. */
  readonly mark: number;
  readonly places: Place[];
  /** By block index, the new phis. */
  readonly phis: ([Promoted, Node][] | undefined)[];
  /** The values to restore when the walk leaves a block's subtree. */
  readonly undo: { block: Block; owner: Promoted; value: number }[];
}

export function promoteVariables(
  program: Program,
  routine: Routine,
  variables: readonly VariableUses[],
): boolean {
  const promoter: Promoter = {
    program,
    mark: ++program.mark,
    places: [],
    phis: routine.blocks.map(() => undefined),
    undo: [],
  };
  const promoted = variables.map((uses) => admit(promoter, uses)).filter((variable) => !!variable);
  if (promoted.length === 0) return false;
  const frontiers = dominanceFrontiers(routine.blocks);
  for (const owner of promoted) placePhis(promoter, owner, frontiers);
  for (const block of dominatorTreeOrder(routine.blocks)) renameIn(promoter, block);
  for (const block of routine.blocks) {
    for (const [, phi] of promoter.phis[block.index] ?? []) {
      for (const { reachable, id } of block.predecessors) {
        if (!reachable) phi.operands.push(undefinedOf(program, phi.type), id);
      }
      rewrite(program, phi, Op.Phi, phi.operands);
      block.phis.push(phi);
    }
  }
  for (const { uses } of promoted) {
    remove(uses.variable);
    uses.chains.forEach(remove);
    uses.declarations.forEach(remove);
  }
  tidy(program, routine);
  return true;
}

function admit({ program, mark, places }: Promoter, uses: VariableUses): Promoted | undefined {
  if (uses.escapes || uses.chainEscapes || uses.addressRead) return undefined;
  const { variable, chains } = uses;
  const type = pointeeOf(program, variable);
  if (uses.partlyStored && (type.opcode === Op.TypeStruct || type.opcode === Op.TypeArray))
    return undefined;
  if (chains.length > 0 && isBuffer(program, type)) return undefined;
  const owner = { uses, type: type.result, value: variable.operands[1] ?? 0 };
  const parts = chains.map((chain) => placeOf(program, owner, chain));
  if (parts.includes(undefined)) return undefined;
  const name = (pointer: Node, place: Place) => {
    pointer.mark = mark;
    pointer.slot = places.push(place) - 1;
  };
  name(variable, { owner, indices: [], component: 0, type: owner.type });
  chains.forEach((chain, index) => name(chain, parts[index] as Place));
  return owner;
}

function placeOf(program: Program, owner: Promoted, chain: Node): Place | undefined {
  const indices: number[] = [];
  let type = definition(program, owner.type);
  for (let at = 1; at < chain.operands.length; at++) {
    const index = indexValue(operand(program, chain, at));
    if (index === undefined && type.opcode === Op.TypeVector) {
      return { owner, indices, component: chain.operands[at], type: type.result };
    }
    if (index === undefined || index >= (memberCount(program, type) ?? 0)) return undefined;
    indices.push(index);
    type = memberType(program, type, index);
  }
  return { owner, indices, component: 0, type: type.result };
}

/** A block that every path to a use passes, and that no stored value is live on entering. */
function homeOf({ all, stores }: VariableUses): Block {
  let home = all[0].block as Block;
  for (const { block } of all) while (!dominates(home, block as Block)) home = home.dominator!;
  if (all[0] === stores[0] && all[0].block === home) return home;
  // A loop carries the value from one round to the next.
  for (let loop; (loop = loopAround(home));) home = loop.dominator!;
  return home;
}

/** The index of the block from which on no path leads to a use, unless through `home`. */
function endOfUses(program: Program, { all }: VariableUses, home: Block): number {
  const last = all[all.length - 1].block as Block;
  let end = last.index + 1;
  for (let loop = loopAround(last); loop && dominates(home, loop); loop = loop.loop)
    end = mergeBlockOf(program, loop).index;
  return end;
}

function placePhis({ program, phis }: Promoter, owner: Promoted, frontiers: Block[][]): void {
  const { all, variable } = owner.uses;
  const home = homeOf(owner.uses);
  if (all.every(({ block, opcode }) => opcode !== Op.Store || block === home)) return;
  const end = endOfUses(program, owner.uses, home);
  const pending = all
    .filter(({ opcode }) => opcode === Op.Store)
    .map(({ block }) => block as Block);
  for (let from; (from = pending.pop());) {
    for (const block of frontiers[from.index]) {
      if (block === home || block.index >= end || !dominates(home, block)) continue;
      if (phis[block.index]?.at(-1)?.[0] === owner) continue;
      const phi = create(program, Op.Phi, owner.type, []);
      phi.block = block;
      copyDecoration(program, variable.result, phi.result, Decoration.RelaxedPrecision);
      (phis[block.index] ??= []).push([owner, phi]);
      pending.push(block);
    }
  }
}

const currentValue = (program: Program, { value, type }: Promoted): number =>
  value || undefinedOf(program, type);

function assign({ undo }: Promoter, block: Block, owner: Promoted, value: number): void {
  undo.push({ block, owner, value: owner.value });
  owner.value = value;
}

function renameIn(promoter: Promoter, block: Block): void {
  const { program, mark, places, phis, undo } = promoter;
  for (let last; (last = undo.at(-1)) && !dominates(last.block, block); undo.pop())
    last.owner.value = last.value;
  for (const [owner, phi] of phis[block.index] ?? []) assign(promoter, block, owner, phi.result);
  const body: Node[] = [];
  for (const node of block.body) {
    const isAccess = node.opcode === Op.Load || node.opcode === Op.Store;
    const pointer = isAccess ? operand(program, node, 0) : undefined;
    const place = pointer?.mark === mark ? places[pointer.slot] : undefined;
    if (!place) body.push(node);
    else if (node.opcode === Op.Load) promoteLoad(program, node, place, body);
    else assign(promoter, block, place.owner, promoteStore(program, node, place, body));
  }
  block.body = body;
  for (const successor of block.successors) {
    for (const [owner, phi] of phis[successor.index] ?? [])
      phi.operands.push(currentValue(program, owner), block.id);
  }
}

function extract(
  program: Program,
  origin: Node,
  { owner, indices, type }: Place,
  body: Node[],
): number {
  const whole = currentValue(program, owner);
  if (indices.length === 0) return whole;
  return append(program, body, origin, Op.CompositeExtract, type, [whole, ...indices]);
}

function promoteLoad(program: Program, load: Node, place: Place, body: Node[]): void {
  const part = extract(program, load, place, body);
  const { component } = place;
  replace(
    program,
    load,
    component
      ? append(program, body, load, Op.VectorExtractDynamic, load.type, [part, component])
      : part,
  );
}

/** Gives the variable's new value. */
function promoteStore(program: Program, store: Node, place: Place, body: Node[]): number {
  const { owner, indices, component, type } = place;
  let value = store.operands[1];
  if (component) {
    const vector = extract(program, store, place, body);
    value = append(program, body, store, Op.VectorInsertDynamic, type, [vector, value, component]);
  }
  if (indices.length > 0) {
    const whole = currentValue(program, owner);
    value = append(program, body, store, Op.CompositeInsert, owner.type, [
      value,
      whole,
      ...indices,
    ]);
  }
  for (const declaration of owner.uses.declarations) {
    append(
      program,
      body,
      store,
      Op.ExtInst,
      declaration.type,
      describing(declaration, DebugInfo.DebugValue, value),
    );
  }
  return value;
}
