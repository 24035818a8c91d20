/** GL_EXT_buffer_reference: a block that declares a pointer type. */
import {
  createVariable,
  extentOf,
  structType,
  type Qualifier,
  type ReferenceType,
  type StructType,
} from "@x/intermediate/internal";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { checkReservedName, declareName } from "../names.js";
import { applyDimensions } from "../types/arrays.js";
import type { DeclaredMember } from "../types/structs.js";
import { assignOffsets } from "./block-layout.js";
import * as messages from "./messages.js";

function declareReference(
  context: Context,
  block: StructType,
  qualifier: Qualifier,
  name: syntax.Identifier,
): ReferenceType {
  const type: ReferenceType = { kind: "reference", block, qualifier };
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

export function defineReference(
  context: Context,
  block: StructType,
  qualifier: Qualifier,
  members: readonly DeclaredMember[],
  node: syntax.BlockDeclaration,
): void {
  assignOffsets(context, qualifier, members, node);
  const least = extentOf(block, "scalar", false).alignment;
  if ((qualifier.layout.bufferReferenceAlign ?? least) < least)
    context.log.report(messages.smallReferenceAlignment, node, least);
  if (!completeForward(context, block, qualifier))
    declareReference(context, block, qualifier, node.name);
  if (!node.instance) return;
  // With an instance name it is an ordinary buffer as well.
  const { name, at } = node.instance;
  const variable = createVariable(
    name,
    applyDimensions(context, block, node.dimensions),
    qualifier,
    "none",
    at,
  );
  if (declareName(context, name, { kind: "variable", variable }, node.instance))
    context.unit.globals.push(variable);
}
