/**
 * A byte-address buffer is an array of 32-bit words, yet HLSL has 64-bit atomics on it. Once it is
 * known which buffer each is on, it moves to a second variable with the same binding and wider words.
 */
import { Capability, Decoration, Op } from "@x/spirv/encoding";
import { isAccessChain } from "../ir/effects.js";
import { NO_IDS } from "../ir/id-places.js";
import { pointerTo, unsignedConstant } from "../ir/intern.js";
import {
  addDecoration,
  append,
  copyDecoration,
  create,
  decorate,
  definition,
  createNode,
  findIds,
  decorationsOf,
  hasCapability,
  newId,
  operand,
  OptimizeError,
  rewrite,
  type Node,
  type Program,
} from "../ir/program.js";
import { isResourceClass, pointeeOf, typeOf } from "../ir/types.js";

const WIDE_BYTES = 8;
const SPIRV_1_4 = 0x10400;

function isWideOnNarrow(program: Program, node: Node): boolean {
  if (
    node.opcode < Op.AtomicExchange ||
    node.opcode > Op.AtomicXor ||
    typeOf(program, node).operands[0] !== 64
  )
    return false;
  const pointer = typeOf(program, operand(program, node, 0));
  return pointer.opcode === Op.TypePointer && operand(program, pointer, 1).operands[0] === 32;
}

/** A new global with the decorations of `model`. */
function declareLike(program: Program, model: Node, type: number, operands: number[]): Node {
  const node = createNode(program, model.opcode, type, newId(program), operands, NO_IDS);
  node.ids = findIds(program, node);
  program.globals.push(node);
  for (const {
    opcode,
    operands: [, ...rest],
  } of decorationsOf(program, model.result)) {
    const isStride = opcode === Op.Decorate && rest[0] === Decoration.ArrayStride;
    addDecoration(
      program,
      create(program, opcode, 0, [node.result, ...(isStride ? [rest[0], WIDE_BYTES] : rest)]),
    );
  }
  return node;
}

/** The type of a buffer, or of an array of buffers, with `wide` in place of its words. */
function widened(program: Program, type: Node, wide: number): number {
  if (type.opcode === Op.TypeInt) return wide;
  const inner = widened(program, operand(program, type, 0), wide);
  return declareLike(program, type, 0, [inner, ...type.operands.slice(1)]).result;
}

function createView(program: Program, variable: Node, wide: number): Node {
  const [storageClass] = variable.operands;
  const type = pointerTo(
    program,
    storageClass,
    widened(program, pointeeOf(program, variable), wide),
  );
  const view = declareLike(program, variable, type, [storageClass]);
  for (const { result } of [variable, view]) decorate(program, result, Decoration.Aliased);
  const { preamble } = program;
  const named = preamble.findIndex(
    ({ opcode, operands }) => opcode === Op.Name && operands[0] === variable.result,
  );
  if (named >= 0)
    preamble.splice(
      named,
      0,
      create(program, Op.Name, 0, [view.result, ...preamble[named].operands.slice(1)]),
    );
  for (const node of preamble) {
    if (node.opcode === Op.EntryPoint && program.version >= SPIRV_1_4)
      rewrite(program, node, node.opcode, [...node.operands, view.result]);
  }
  return view;
}

function widen(program: Program, atomic: Node, views: Map<Node, Node>, body: Node[]): void {
  const chains: Node[] = [];
  let root = operand(program, atomic, 0);
  for (; isAccessChain(root) || root.opcode === Op.CopyObject; root = operand(program, root, 0))
    chains.unshift(root);
  if (root.opcode !== Op.Variable || !isResourceClass(root.operands[0]))
    throw new OptimizeError("it is not known which buffer a 64-bit atomic operation is on");
  const view = views.get(root) ?? createView(program, root, atomic.type);
  views.set(root, view);
  const indices = chains.flatMap(({ operands }) => operands.slice(1));
  const word = definition(program, indices.pop()!);
  indices.push(
    append(program, body, atomic, Op.ShiftRightLogical, word.type, [
      word.result,
      unsignedConstant(program, 1),
    ]),
  );
  const type = pointerTo(program, root.operands[0], atomic.type);
  const pointer = append(program, body, atomic, Op.AccessChain, type, [view.result, ...indices]);
  for (const { result } of chains) copyDecoration(program, result, pointer, Decoration.NonUniform);
  rewrite(program, atomic, atomic.opcode, [pointer, ...atomic.operands.slice(1)]);
}

export function widenAtomics(program: Program): void {
  if (!hasCapability(program, Capability.Int64Atomics)) return;
  const views = new Map<Node, Node>();
  for (const block of program.routines.flatMap(({ blocks }) => blocks)) {
    const body: Node[] = [];
    for (const node of block.body) {
      if (isWideOnNarrow(program, node)) widen(program, node, views, body);
      body.push(node);
    }
    block.body = body;
  }
}
