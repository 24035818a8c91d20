/**
 * A structure or an array that is copied out of a buffer changes its type, since only the buffer's
 * has a layout. Indexing such a copy would move all of it for each invocation, as in HLSL's
 * `GetFrame().lights[i]`. The part that is wanted is read from the buffer instead.
 */
import { Decoration, Op, SourceLanguage } from "@x/spirv/encoding";
import { isReadOnly, isVolatile, rootOf } from "../ir/effects.js";
import { pointerTo, unsignedConstant } from "../ir/intern.js";
import {
  append,
  decorationsOf,
  definition,
  operand,
  remove,
  replace,
  type Node,
  type Program,
} from "../ir/program.js";
import type { Source } from "../ir/sources.js";
import {
  holdsHandle,
  indexValue,
  innermostElement,
  isBuffer,
  isResourceClass,
  memberType,
  pointeeOf,
  storageClassOf,
  typeOf,
} from "../ir/types.js";
import type { VariableUses } from "../ir/variable-uses.js";

const isHlslSource = ({ opcode, operands }: Node): boolean =>
  opcode === Op.Source && operands[0] === SourceLanguage.HLSL;

/** In HLSL nothing writes to such a buffer while it is bound. GLSL lets another name do so. */
function isReadOnlyView(program: Program, pointer: Node): boolean {
  const root = rootOf(program, pointer);
  if (root.opcode !== Op.Variable || !isResourceClass(storageClassOf(program, root))) return false;
  const block = innermostElement(program, pointeeOf(program, root));
  const forbidsWrites = ({ opcode, operands }: Node) =>
    opcode === Op.MemberDecorate && operands[2] === Decoration.NonWritable;
  return (
    isBuffer(program, block) &&
    decorationsOf(program, block.result).filter(forbidsWrites).length === block.operands.length &&
    program.preamble.some(isHlslSource)
  );
}

const typeAt = (program: Program, { pointer, indices }: Source): Node =>
  indices.reduce((type, index) => memberType(program, type, index), pointeeOf(program, pointer));

/** The memory that `value` equals but for its layout. */
function originalOf(program: Program, value: Node): Source | undefined {
  if (value.opcode === Op.CopyLogical) return originalOf(program, operand(program, value, 0));
  if (value.opcode === Op.CompositeExtract) {
    const whole = originalOf(program, operand(program, value, 0));
    return whole && { ...whole, indices: whole.indices.concat(value.operands.slice(1)) };
  }
  if (value.opcode !== Op.Load || isVolatile(value)) return undefined;
  return { pointer: operand(program, value, 0), indices: [] };
}

/** What stands for a load through `chain`, which starts at the copy. */
function loadOriginal(program: Program, original: Source, chain: Node, load: Node): Node[] {
  const { pointer, indices } = original;
  const path = chain.operands.slice(1);
  const stored = path.reduce(
    (type, id) => memberType(program, type, indexValue(definition(program, id)) ?? 0),
    typeAt(program, original),
  ).result;
  const list: Node[] = [];
  const type = pointerTo(program, storageClassOf(program, rootOf(program, pointer)), stored);
  const address = append(program, list, load, Op.AccessChain, type, [
    pointer.result,
    ...indices.map((index) => unsignedConstant(program, index)),
    ...path,
  ]);
  const value = append(program, list, load, Op.Load, stored, [address]);
  const converted =
    stored === load.type ? value : append(program, list, load, Op.CopyLogical, load.type, [value]);
  replace(program, load, converted);
  return list;
}

/** For a variable that is only read after its one store. Adds to `substitutes` what replaces each load. */
export function readInPlace(
  program: Program,
  { variable, stores: [store], all, addressRead }: VariableUses,
  substitutes: Map<Node, Node[]>,
): boolean {
  const value = operand(program, store, 1);
  const isData = !addressRead && !holdsHandle(program, typeOf(program, value));
  const original = isData && originalOf(program, value);
  if (!original) return false;
  if (!isReadOnly(program, original.pointer) && !isReadOnlyView(program, original.pointer))
    return false;
  for (const node of all) {
    if (node.opcode !== Op.Load) continue;
    const pointer = operand(program, node, 0);
    if (pointer === variable) replace(program, node, value.result);
    else substitutes.set(node, loadOriginal(program, original, pointer, node));
  }
  for (const node of all) remove(node);
  return true;
}
