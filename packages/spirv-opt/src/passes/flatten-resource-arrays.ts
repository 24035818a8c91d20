/** Vulkan binds only one-dimensional arrays of resources, so `a[i][j]` becomes `a[i * n + j]`. */
import { Decoration, Op } from "@x/spirv/encoding";
import { isAccessChain } from "../ir/effects.js";
import { intern, pointerTo, unsignedConstant } from "../ir/intern.js";
import {
  append,
  copyDecoration,
  definition,
  forEachNode,
  operand,
  rewrite,
  type Node,
  type Program,
} from "../ir/program.js";
import {
  indexValue,
  isArray,
  isResourceClass,
  memberCount,
  pointeeOf,
  typeOf,
} from "../ir/types.js";

interface Shape {
  /** Outermost first; 0 for a length that is not known. */
  readonly lengths: number[];
  readonly element: Node;
}

function shapeOf(program: Program, variable: Node): Shape {
  const lengths: number[] = [];
  let element = pointeeOf(program, variable);
  for (; isArray(element); element = operand(program, element, 0))
    lengths.push(memberCount(program, element) ?? 0);
  return { lengths, element };
}

export function flattenResourceArrays(program: Program): void {
  const shapes = new Map<number, Shape>();
  for (const node of program.globals) {
    if (node.opcode !== Op.Variable || !isResourceClass(node.operands[0])) continue;
    const outer = pointeeOf(program, node);
    if (!isArray(outer)) continue;
    const shape = shapeOf(program, node);
    const unknown = shape.lengths.slice(outer.opcode === Op.TypeRuntimeArray ? 1 : 0).includes(0);
    if (shape.lengths.length > 1 && !unknown) shapes.set(node.result, shape);
  }
  if (shapes.size === 0) return;
  const blocks = program.routines.flatMap((routine) => routine.blocks);
  for (const block of blocks) forEachNode(block, (node) => dropIfUsedWhole(program, node, shapes));
  for (const block of blocks) {
    const body: Node[] = [];
    for (const node of block.body) {
      const shape = isAccessChain(node) && shapes.get(node.operands[0]);
      if (shape) joinIndices(program, node, shape, body);
      body.push(node);
    }
    block.body = body;
  }
  for (const [id, shape] of shapes) retype(program, definition(program, id), shape);
}

/** A variable keeps its shape unless every use picks one resource, with 32-bit indices. */
function dropIfUsedWhole(program: Program, node: Node, shapes: Map<number, Shape>): void {
  for (const at of node.ids) {
    const depth = shapes.get(node.operands[at])?.lengths.length;
    if (depth === undefined) continue;
    const indices = isAccessChain(node) ? node.operands.slice(1, depth + 1) : [];
    const isWord = (id: number) => typeOf(program, definition(program, id)).operands[0] === 32;
    if (indices.length < depth || !indices.every(isWord)) shapes.delete(node.operands[at]);
  }
}

function joinIndices(program: Program, chain: Node, { lengths }: Shape, body: Node[]): void {
  let joined = operand(program, chain, 1);
  for (let level = 1; level < lengths.length; level++) {
    const inner = operand(program, chain, level + 1);
    const [high, low] = [indexValue(joined), indexValue(inner)];
    if (high !== undefined && low !== undefined) {
      joined = definition(program, unsignedConstant(program, (high * lengths[level] + low) >>> 0));
      continue;
    }
    const stride = unsignedConstant(program, lengths[level]);
    const row = append(program, body, chain, Op.IMul, joined.type, [joined.result, stride]);
    joined = definition(
      program,
      append(program, body, chain, Op.IAdd, joined.type, [row, inner.result]),
    );
    copyDecoration(program, chain.result, joined.result, Decoration.NonUniform);
  }
  rewrite(program, chain, chain.opcode, [
    chain.operands[0],
    joined.result,
    ...chain.operands.slice(lengths.length + 1),
  ]);
}

function retype(program: Program, variable: Node, { lengths, element }: Shape): void {
  const count = lengths.reduce((product, length) => product * length);
  const array = count
    ? intern(program, Op.TypeArray, 0, [element.result, unsignedConstant(program, count)])
    : intern(program, Op.TypeRuntimeArray, 0, [element.result]);
  variable.type = pointerTo(program, variable.operands[0], array);
  moveToEnd(program, variable);
}

/** The variable must follow its new type, and whatever describes it must follow the variable. */
function moveToEnd({ globals }: Program, variable: Node): void {
  const later = globals.splice(globals.indexOf(variable));
  const moved = new Set([variable.result]);
  const follows = (node: Node) =>
    node === variable || node.ids.some((at) => moved.has(node.operands[at]));
  const followers: Node[] = [];
  for (const node of later) {
    if (follows(node)) moved.add(node.result);
    (moved.has(node.result) ? followers : globals).push(node);
  }
  for (const node of followers) globals.push(node);
}
