/**
 * A structure in a block is a copy whose members carry the block's matrix order and packing. The
 * copy is the same type to the language, and a type of its own in SPIR-V.
 */
import {
  arrayType,
  changed,
  innermostElement,
  structType,
  withLayout,
  type Layout,
  type Member,
  type StructType,
  type Type,
} from "@x/intermediate";
import type { Context } from "../context.js";

function laidOutMember(
  context: Context,
  member: Member,
  matrix: Layout["matrix"],
  packing: Layout["packing"],
): Member {
  const { kind } = innermostElement(member.type);
  const isComposite = kind === "matrix" || kind === "struct";
  const layout: { matrix?: typeof matrix; packing?: typeof packing } = {};
  if (matrix && isComposite) layout.matrix = matrix;
  if (packing && (isComposite || member.type.kind === "array")) layout.packing = packing;
  if (!layout.matrix && !layout.packing) return member;
  const type = withMemberLayouts(context, member.type, matrix, packing);
  return changed(member, { type, qualifier: withLayout(member.qualifier, layout) });
}

function laidOutStruct(
  context: Context,
  type: StructType,
  matrix: Layout["matrix"],
  packing: Layout["packing"],
): StructType {
  const { structLayouts } = context.declarations;
  let copies = structLayouts.get(type);
  if (!copies) structLayouts.set(type, (copies = new Map()));
  const hasMatrixOrder = type.members.some((member) =>
    ["matrix", "struct"].includes(innermostElement(member.type).kind),
  );
  const key = `${hasMatrixOrder && matrix} ${packing}`;
  let copy = copies.get(key);
  if (!copy) {
    const members = type.members.map((member) => laidOutMember(context, member, matrix, packing));
    const isChanged = members.some((member, i) => member !== type.members[i]);
    copies.set(key, (copy = isChanged ? structType("struct", type.name, members, type.at) : type));
  }
  return copy;
}

export function withMemberLayouts(
  context: Context,
  type: Type,
  matrix: Layout["matrix"],
  packing: Layout["packing"],
): Type {
  if (type.kind === "struct") return laidOutStruct(context, type, matrix, packing);
  if (type.kind !== "array") return type;
  const element = withMemberLayouts(context, type.element, matrix, packing);
  return element === type.element ? type : arrayType(element, type.size, type.sizeExpression);
}
