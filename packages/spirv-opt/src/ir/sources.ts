/** Traces a value back to the memory that it was loaded from. */
import { Op, StorageClass } from "@x/spirv/encoding";
import { isReadOnly, isVolatile, rootOf } from "./effects.js";
import { pointerTo, unsignedConstant } from "./intern.js";
import { append, operand, type Node, type Program } from "./program.js";
import { innermostElement, isBuffer, storageClassOf, typeOf } from "./types.js";

export interface Source {
  readonly pointer: Node;
  readonly indices: readonly number[];
}

/** Where a value was loaded from, if it can be read from there again at any time. */
export function sourceOf(program: Program, value: Node): Source | undefined {
  let load = value;
  let indices: number[] = [];
  for (; load.opcode === Op.CompositeExtract; load = operand(program, load, 0)) {
    indices = load.operands.slice(1).concat(indices);
  }
  if (load.opcode !== Op.Load || isVolatile(load)) return undefined;
  const pointer = operand(program, load, 0);
  if (isReadOnly(program, pointer)) return { pointer, indices };
  const storageClass = storageClassOf(program, rootOf(program, pointer));
  const isResource =
    storageClass === StorageClass.Uniform || storageClass === StorageClass.StorageBuffer;
  return isResource && isBuffer(program, innermostElement(program, typeOf(program, value)))
    ? { pointer, indices }
    : undefined;
}

/** A pointer to `value` at its source. The access chain, if one is needed, goes to `list`. */
export function addressOf(
  program: Program,
  { pointer, indices }: Source,
  value: Node,
  list: Node[],
): number {
  if (indices.length === 0) return pointer.result;
  const type = pointerTo(program, storageClassOf(program, rootOf(program, pointer)), value.type);
  const operands = [pointer.result, ...indices.map((index) => unsignedConstant(program, index))];
  return append(program, list, value, Op.AccessChain, type, operands);
}
