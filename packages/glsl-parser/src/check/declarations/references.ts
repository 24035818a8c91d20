/** GL_EXT_buffer_reference: a block that declares a pointer type. */
import {
  containsType,
  createType,
  isNumeric,
  scalarBits,
  structType,
  type Qualifier,
  type ReferenceType,
  type StructType,
  type Type,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { checkReservedName, declareName } from "../names.js";
import { type Block } from "./blocks.js";
import * as messages from "./messages.js";

function declareReference(
  context: Context,
  block: StructType,
  qualifier: Qualifier,
  name: syntax.Identifier,
): ReferenceType {
  const type: ReferenceType = createType({ kind: "reference", block, qualifier });
  checkReservedName(context, name.name, name);
  declareName(context, name.name, { kind: "type", type, at: name.at }, name);
  return type;
}

/** `layout(buffer_reference) buffer Node;` */
export function declareForwardReference(
  context: Context,
  qualifier: Qualifier,
  name: syntax.Identifier,
): void {
  const block = structType("block", name.name, [], name.at);
  context.declarations.forwardReferences.add(declareReference(context, block, qualifier, name));
}

function completeForward(
  context: Context,
  block: StructType,
  qualifier: Qualifier,
): ReferenceType | null {
  const earlier = context.symbols.findInScope(block.name);
  const type = earlier?.kind === "type" ? earlier.type : null;
  if (type?.kind !== "reference" || !context.declarations.forwardReferences.delete(type))
    return null;
  type.block = block;
  type.qualifier = qualifier;
  return type;
}

/** A reference has no scalar of its own here: it is as aligned as its block says. */
function largestScalar(type: Type): number {
  return (
    [8, 4, 2].find((bytes) =>
      containsType(type, (part) => isNumeric(part) && scalarBits(part.scalar) === 8 * bytes),
    ) ?? 1
  );
}

export function checkReferenceAlignment(context: Context, { type, qualifier, node }: Block): void {
  const least = largestScalar(type);
  if ((qualifier.layout.bufferReferenceAlign ?? least) < least)
    context.log.report(messages.smallReferenceAlignment, node, least);
}

export function defineReference(context: Context, block: Block): void {
  const { type, qualifier, node } = block;
  checkReferenceAlignment(context, block);
  if (!completeForward(context, type, qualifier))
    declareReference(context, type, qualifier, node.name);
}
