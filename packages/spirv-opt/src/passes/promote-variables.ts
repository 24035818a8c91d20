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
  refresh,
  remove,
  replace,
  rewrite,
  tidy,
  tidyAroundBodies,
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
  readonly indices: readonly number[];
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
  readonly phis: ({ owner: Promoted; phi: Node }[] | undefined)[];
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
  const spread = promoted.filter(({ uses }) => !staysInOneBlock(uses));
  const frontiers = spread.length > 0 ? dominanceFrontiers(routine.blocks) : [];
  for (const owner of spread) placePhis(promoter, owner, frontiers);
  for (const block of dominatorTreeOrder(routine.blocks)) renameIn(promoter, block);
  for (const block of routine.blocks) {
    const phis = promoter.phis[block.index];
    if (!phis) continue;
    for (const { phi } of phis) {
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
  if (program.debugSet) tidy(program, routine);
  else tidyAroundBodies(program, routine);
  return true;
}

function admit({ program, mark, places }: Promoter, uses: VariableUses): Promoted | undefined {
  if (uses.escapes || uses.chainEscapes || uses.addressRead) return undefined;
  const { variable, chains } = uses;
  const type = pointeeOf(program, variable);
  if (uses.partlyStored && (type.opcode === Op.TypeStruct || type.opcode === Op.TypeArray))
    return undefined;
  if (chains.length > 0 && isBuffer(program, type)) return undefined;
  const owner = {
    uses,
    type: type.result,
    value: variable.operands.length > 1 ? variable.operands[1] : 0,
  };
  const parts = chains.length > 0 ? placesOf(program, owner, chains) : NO_PLACES;
  if (!parts) return undefined;
  variable.mark = mark;
  variable.slot = places.push({ owner, indices: WHOLE, component: 0, type: owner.type }) - 1;
  for (let i = 0; i < parts.length; i++) {
    chains[i].mark = mark;
    chains[i].slot = places.push(parts[i]) - 1;
  }
  return owner;
}

const WHOLE: readonly number[] = [];
const NO_PLACES: readonly Place[] = [];

function placesOf(program: Program, owner: Promoted, chains: readonly Node[]): Place[] | undefined {
  const parts = chains.map((chain) => placeOf(program, owner, chain));
  return parts.every((part) => part !== undefined) ? parts : undefined;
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

/** It is stored before all else, and its last use is in that block too, so it needs no phi. */
const staysInOneBlock = ({ all, stores }: VariableUses): boolean =>
  stores.length > 0 && all[0] === stores[0] && all[0].block === all[all.length - 1].block;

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
      if (phis[block.index]?.at(-1)?.owner === owner) continue;
      const phi = create(program, Op.Phi, owner.type, []);
      phi.block = block;
      copyDecoration(program, variable.result, phi.result, Decoration.RelaxedPrecision);
      (phis[block.index] ??= []).push({ owner, phi });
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
  const own = phis[block.index];
  if (own) for (const { owner, phi } of own) assign(promoter, block, owner, phi.result);
  const nodes = block.body;
  const body: Node[] = [];
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    // A chain into a promoted variable.
    if (node.mark === mark) continue;
    refresh(program, node);
    const { opcode } = node;
    const pointer =
      opcode === Op.Load || opcode === Op.Store ? operand(program, node, 0) : undefined;
    if (pointer === undefined || pointer.mark !== mark) body.push(node);
    else if (opcode === Op.Load) promoteLoad(program, node, places[pointer.slot], body);
    else {
      const place = places[pointer.slot];
      assign(promoter, block, place.owner, promoteStore(program, node, place, body));
    }
  }
  block.body = body;
  for (let i = 0; i < block.successors.length; i++) {
    const next = phis[block.successors[i].index];
    if (next)
      for (const { owner, phi } of next) phi.operands.push(currentValue(program, owner), block.id);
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

/** The index may be a load that has been promoted since. */
const componentOf = (program: Program, { component }: Place): number =>
  component && definition(program, component).result;

function promoteLoad(program: Program, load: Node, place: Place, body: Node[]): void {
  const part = extract(program, load, place, body);
  const component = componentOf(program, place);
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
  const { owner, indices, type } = place;
  const component = componentOf(program, place);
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
  if (!program.debugSet) return value;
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
