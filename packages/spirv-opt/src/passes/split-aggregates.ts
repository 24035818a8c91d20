/**
 * Splits structure and array variables into a variable for each member, one level at a time, so that
 * the members can be promoted, or kept in memory, each for itself.
 */
import { DebugInfo, Decoration, Op } from "@x/spirv/encoding";
import { describing } from "../ir/debug-info.js";
import { isAccessChain } from "../ir/effects.js";
import { unsignedConstant } from "../ir/intern.js";
import {
  MAX_REQUIRED_GROWTH,
  OptimizeError,
  append,
  copyDecoration,
  decorate,
  operand,
  remove,
  replace,
  rewrite,
  tidy,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { addVariable } from "../ir/spill.js";
import {
  holdsHandle,
  indexValue,
  innermostElement,
  isBuffer,
  isPhysicalPointer,
  memberCount,
  memberType,
  pointeeOf,
} from "../ir/types.js";
import type { VariableUses } from "../ir/variable-uses.js";

/** Each copy of a whole aggregate becomes a copy of every member, so large ones are left whole. */
const MAX_MEMBERS = 64;
const MAX_HANDLE_MEMBERS = 4096;

interface Split {
  readonly variable: Node;
  readonly type: Node;
  /** Made when first used. */
  readonly members: (Node | undefined)[];
}

function isWorthSplitting(program: Program, uses: VariableUses): boolean {
  const type = pointeeOf(program, uses.variable);
  if (type.opcode !== Op.TypeStruct && type.opcode !== Op.TypeArray) return false;
  if (uses.escapes || isBuffer(program, type)) return false;
  const count = memberCount(program, type) ?? 0;
  const picksMember = (chain: Node) =>
    chain.operands.length > 1 && (indexValue(operand(program, chain, 1)) ?? count) < count;
  if (count === 0 || !uses.chains.every(picksMember)) return false;
  if (holdsHandle(program, type))
    return count <= MAX_HANDLE_MEMBERS && takeRoom(program, uses, count, true);
  const needsParts = uses.partlyStored || uses.chainEscapes || uses.addressRead || uses.dynamic;
  // Otherwise a phi would carry every member, for the few that are read.
  const isMerged = uses.chains.length > 0 && uses.stores.length > 1;
  if (count <= MAX_MEMBERS) return needsParts || isMerged;
  return needsParts && type.opcode === Op.TypeStruct && takeRoom(program, uses, count, false);
}

function takeRoom(program: Program, uses: VariableUses, count: number, isRequired: boolean) {
  if (count <= MAX_MEMBERS) return true;
  const { result } = uses.variable;
  const copies = uses.all.filter((node) => !isAccessChain(node) && node.operands[0] === result);
  const growth = 2 * count * copies.length;
  if (!isRequired && growth > Math.max(program.room, 0)) return false;
  program.room -= growth;
  if (program.room >= -MAX_REQUIRED_GROWTH) return true;
  throw new OptimizeError(
    `copying the structures and arrays that hold resources would add over ${MAX_REQUIRED_GROWTH} instructions`,
    copies[0],
  );
}

export function splitAggregates(
  program: Program,
  routine: Routine,
  variables: readonly VariableUses[],
): boolean {
  // The users of a variable that is split have the mark, and its place among the splits as their slot.
  const mark = ++program.mark;
  const splits: Split[] = [];
  const initializers: Node[] = [];
  const claim = (node: Node) => {
    node.mark = mark;
    node.slot = splits.length - 1;
  };
  for (const uses of variables) {
    if (!isWorthSplitting(program, uses)) continue;
    const { variable } = uses;
    splits.push({ variable, type: pointeeOf(program, variable), members: [] });
    for (const node of uses.all) if (node.operands[0] === variable.result) claim(node);
    uses.declarations.forEach(claim);
    if (variable.operands.length > 1) {
      append(program, initializers, variable, Op.Store, 0, [variable.result, variable.operands[1]]);
      claim(initializers[initializers.length - 1]);
    }
    remove(variable);
  }
  if (splits.length === 0) return false;
  if (initializers.length > 0) routine.blocks[0].body = initializers.concat(routine.blocks[0].body);
  for (const block of routine.blocks) {
    const body: Node[] = [];
    for (let i = 0; i < block.body.length; i++) {
      const node = block.body[i];
      if (node.mark === mark) splitUse(program, routine, splits[node.slot], node, body);
      body.push(node);
    }
    block.body = body;
  }
  tidy(program, routine);
  return true;
}

function memberVariable(program: Program, routine: Routine, split: Split, index: number): number {
  const known = split.members[index];
  if (known) return known.result;
  const type = memberType(program, split.type, index);
  const member = (split.members[index] = addVariable(program, routine, type.result));
  copyDecoration(program, split.variable.result, member.result, Decoration.RelaxedPrecision);
  if (isPhysicalPointer(innermostElement(program, type))) {
    decorate(program, member.result, Decoration.AliasedPointer);
  }
  return member.result;
}

function splitUse(
  program: Program,
  routine: Routine,
  split: Split,
  node: Node,
  body: Node[],
): void {
  const member = (index: number) => memberVariable(program, routine, split, index);
  if (isAccessChain(node)) {
    const base = member(indexValue(operand(program, node, 1)) as number);
    if (node.operands.length === 2) replace(program, node, base);
    else rewrite(program, node, node.opcode, [base, ...node.operands.slice(2)]);
    return;
  }
  const loaded: number[] = [];
  for (let index = 0; index < (memberCount(program, split.type) as number); index++) {
    const type = memberType(program, split.type, index).result;
    if (node.opcode === Op.Load) {
      loaded.push(append(program, body, node, Op.Load, type, [member(index)]));
    } else if (node.opcode === Op.Store) {
      const part = append(program, body, node, Op.CompositeExtract, type, [
        node.operands[1],
        index,
      ]);
      append(program, body, node, Op.Store, 0, [member(index), part]);
    } else {
      const operands = describing(node, DebugInfo.DebugDeclare, member(index));
      append(program, body, node, node.opcode, node.type, [
        ...operands,
        unsignedConstant(program, index),
      ]);
    }
  }
  if (node.opcode === Op.Load) rewrite(program, node, Op.CompositeConstruct, loaded);
  else remove(node);
}
