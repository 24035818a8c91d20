/**
 * Finds which components of each vector, and which members of each small aggregate, anything depends
 * on. An insert of another is skipped, and a value that only feeds others gives way to an undefined one.
 */
import { GLSLstd450, Op } from "@x/spirv/encoding";
import { describesValue } from "../ir/debug-info.js";
import { effectOf, glslOpcode } from "../ir/effects.js";
import { undefinedOf } from "../ir/intern.js";
import {
  forEachNode,
  operand,
  replace,
  tidy,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { holdsHandle, memberCount, typeOf } from "../ir/types.js";

/** A bit for each member. The last bit also stands for all later members. */
const LAST_BIT = 29;
const ALL = 2 ** (LAST_BIT + 1) - 1;
const bitOf = (index: number): number => 1 << Math.min(index, LAST_BIT);

/** A node with the mark is needed, and its slot has the bits of the members that are. */
interface Demands {
  readonly program: Program;
  readonly mark: number;
  readonly pending: Node[];
}

/** An integer division is left out: an undefined divisor would spoil more than its own component. */
function worksByComponent(program: Program, node: Node): boolean {
  const { opcode } = node;
  const extended = glslOpcode(program, node);
  if (extended >= 0) {
    return (
      (extended >= GLSLstd450.Round && extended <= GLSLstd450.InverseSqrt) ||
      (extended >= GLSLstd450.FMin && extended <= GLSLstd450.Fma)
    );
  }
  return (
    (opcode >= Op.ConvertSToF && opcode <= Op.FConvert) ||
    (opcode >= Op.SNegate && opcode <= Op.FMul) ||
    (opcode >= Op.LogicalEqual && opcode <= Op.FUnordGreaterThanEqual) ||
    (opcode >= Op.BitwiseOr && opcode <= Op.Not) ||
    opcode === Op.FDiv ||
    opcode === Op.VectorTimesScalar ||
    opcode === Op.Phi
  );
}

/** How many of a vector's components a constituent gives. */
function widthOf(program: Program, value: Node): number {
  const type = typeOf(program, value);
  return type.opcode === Op.TypeVector ? type.operands[1] : 1;
}

function demand({ program, mark, pending }: Demands, user: Node, at: number, bits: number): void {
  const value = operand(program, user, at);
  if (!value.block || value.opcode === Op.Label || bits === 0) return;
  const before = value.mark === mark ? value.slot : 0;
  // Only what is counted in members can be needed in part.
  const after = before | (memberCount(program, typeOf(program, value)) ? bits : ALL);
  if (after === before) return;
  value.mark = mark;
  value.slot = after;
  pending.push(value);
}

function demandOperands(demands: Demands, node: Node): void {
  const { program } = demands;
  const { opcode, operands, slot: bits } = node;
  const isCounted =
    node.type !== 0 && (memberCount(program, typeOf(program, node)) ?? Infinity) <= LAST_BIT;
  if (opcode === Op.CompositeExtract) {
    demand(demands, node, 0, bitOf(operands[1]));
  } else if (isCounted && opcode === Op.CompositeInsert) {
    const bit = bitOf(operands[2]);
    demand(demands, node, 0, bits & bit ? ALL : 0);
    demand(demands, node, 1, operands.length === 3 ? bits & ~bit : bits);
  } else if (isCounted && opcode === Op.VectorShuffle) {
    const width = widthOf(program, operand(program, node, 0));
    for (let at = 2; at < operands.length; at++) {
      const component = operands[at] >>> 0;
      const second = Number(component >= width);
      if (bits & bitOf(at - 2)) demand(demands, node, second, bitOf(component - second * width));
    }
  } else if (isCounted && opcode === Op.CompositeConstruct) {
    const isVector = typeOf(program, node).opcode === Op.TypeVector;
    let start = 0;
    for (const at of node.ids) {
      const width = isVector ? widthOf(program, operand(program, node, at)) : 1;
      const own = (bits >> start) & (2 ** width - 1);
      demand(demands, node, at, own && !isVector ? ALL : own);
      start += width;
    }
  } else {
    const passed = isCounted && worksByComponent(program, node) ? bits : ALL;
    for (let i = 0; i < node.ids.length; i++) demand(demands, node, node.ids[i], passed);
  }
}

/** Gives whether anything changed. */
export function removeDeadComponents(program: Program, routine: Routine): boolean {
  const mark = ++program.mark;
  const demands: Demands = { program, mark, pending: [] };
  const demandAll = (node: Node) => {
    for (const at of node.ids) demand(demands, node, at, ALL);
  };
  for (const { body, exit } of routine.blocks) {
    for (const node of body)
      if (effectOf(program, node) === "acts" && !describesValue(program, node)) demandAll(node);
    demandAll(exit);
  }
  for (let node; (node = demands.pending.pop());) demandOperands(demands, node);

  let changed = false;
  const trim = (node: Node) => {
    if (node.mark !== mark) return;
    if (node.opcode === Op.CompositeInsert && !(node.slot & bitOf(node.operands[2]))) {
      replace(program, node, node.operands[1]);
      changed = true;
      return;
    }
    for (let i = 0; i < node.ids.length; i++) {
      const at = node.ids[i];
      const value = operand(program, node, at);
      if (value.mark === mark || !value.block || value.opcode === Op.Label) continue;
      if (holdsHandle(program, typeOf(program, value))) continue;
      const twin = node.opcode === Op.VectorShuffle ? operand(program, node, 1 - at) : undefined;
      node.operands[at] =
        twin?.type === value.type ? twin.result : undefinedOf(program, value.type);
      changed = true;
    }
  };
  for (const block of routine.blocks) forEachNode(block, trim);
  if (changed) tidy(program, routine);
  return changed;
}
