/** HLSL interpolates a value; SPIR-V, the input variable that the value came from. */
import { Op, StorageClass } from "@x/spirv/encoding";
import { interpolates } from "../ir/effects.js";
import {
  OptimizeError,
  append,
  operand,
  replace,
  tidy,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { addressOf, sourceOf } from "../ir/sources.js";
import { isConstant, storageClassOf, typeOf } from "../ir/types.js";

const INTERPOLANT = 2;
const MAX_DEPTH = 8;

/** Runs first: a variable that is only a copy of an input is read, so that it can be promoted. */
export function loadInterpolants(program: Program, { blocks }: Routine): void {
  if (!program.interpolates) return;
  const takesCopy = (node: Node) =>
    interpolates(program, node) &&
    hasPointer(program, node) &&
    storageClassOf(program, operand(program, node, INTERPOLANT)) !== StorageClass.Input;
  for (const block of blocks.filter(({ body }) => body.some(takesCopy))) {
    const body: Node[] = [];
    for (const node of block.body) {
      const { type, operands } = node;
      if (takesCopy(node))
        operands[INTERPOLANT] = append(program, body, node, Op.Load, type, [operands[INTERPOLANT]]);
      body.push(node);
    }
    block.body = body;
  }
}

const hasPointer = (program: Program, call: Node): boolean =>
  typeOf(program, operand(program, call, INTERPOLANT)).opcode === Op.TypePointer;

/** Runs last. Gives whether anything changed. */
export function interpolateInputs(program: Program, routine: Routine): boolean {
  if (!program.interpolates) return false;
  const takesValue = (node: Node) => interpolates(program, node) && !hasPointer(program, node);
  const blocks = routine.blocks.filter(({ body }) => body.some(takesValue));
  for (const block of blocks) {
    const body: Node[] = [];
    for (const node of block.body) {
      if (!takesValue(node)) body.push(node);
      else
        replace(
          program,
          node,
          interpolate(program, node, operand(program, node, INTERPOLANT), body, 0),
        );
    }
    block.body = body;
  }
  if (blocks.length > 0) tidy(program, routine);
  return blocks.length > 0;
}

/** Interpolating and moving components about may be done in either order. */
function interpolate(
  program: Program,
  call: Node,
  value: Node,
  body: Node[],
  depth: number,
): number {
  if (isConstant(value)) return value.result;
  const source = sourceOf(program, value);
  if (source && storageClassOf(program, source.pointer) === StorageClass.Input) {
    const operands = call.operands.slice();
    operands[INTERPOLANT] = addressOf(program, source, value, body);
    return append(program, body, call, Op.ExtInst, value.type, operands);
  }
  const movesComponents = value.opcode >= Op.VectorShuffle && value.opcode <= Op.CompositeInsert;
  if (!movesComponents || depth === MAX_DEPTH) {
    throw new OptimizeError(
      "only a shader's input, or components of inputs, can be interpolated",
      call,
    );
  }
  const done = new Map<Node, number>();
  const operands = [...value.operands];
  for (const at of value.ids) {
    const part = operand(program, value, at);
    operands[at] = done.get(part) ?? interpolate(program, call, part, body, depth + 1);
    done.set(part, operands[at]);
  }
  return append(program, body, call, value.opcode, value.type, operands);
}
