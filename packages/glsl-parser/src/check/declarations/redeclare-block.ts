/** Redeclaring a built-in block, to drop members or to qualify them: section 7.1. */
import { changeQualifier, Flag, sameType, type Member, type Qualifier } from "@x/intermediate";
import type { Availability } from "../../availability.js";
import type * as syntax from "../../syntax/index.js";
import { requireFeature } from "../availability.js";
import { findBuiltInBlock } from "../builtin-variables/index.js";
import type { Context } from "../context.js";
import { AUXILIARY, INTERPOLATION } from "../qualifiers/keywords.js";
import { applyDimensions } from "../types/arrays.js";
import type { DeclaredMember } from "../types/structs.js";
import { listBuiltIn } from "../uses.js";
import { resizeArrayedInterfaces } from "./arrayed-interface.js";
import { captureMembers } from "./block-layout.js";
import { type Block } from "./blocks.js";
import { declareStride } from "./feedback.js";
import * as messages from "./messages.js";
import { layoutFields } from "./places.js";
import { resizeArray } from "./redeclare.js";
import type { BuiltInBlock } from "./state.js";

const REDECLARED_BLOCKS: Availability = {
  desktop: 150,
  es: 320,
  extensions: ["GL_EXT_shader_io_blocks", "GL_OES_shader_io_blocks"],
};
const ADDED_FLAGS = INTERPOLATION | (AUXILIARY & ~Flag.patch) | Flag.invariant | Flag.precise;
const ADDED_LAYOUT = [
  "stream",
  "xfbBuffer",
  "xfbOffset",
  "xfbStride",
  "passthrough",
  "viewportRelative",
  "secondaryViewOffset",
];

function redeclareMember(context: Context, old: Member, { member, name }: DeclaredMember): void {
  const reject = (rule: string): void =>
    void context.log.report(messages.invalidRedeclaration, name, name.name, rule);
  const { type, qualifier } = member;
  if (old.type.kind !== "array" || type.kind !== "array") {
    if (!sameType(old.type, type)) reject("must keep its type");
  } else if (
    qualifier.flags & Flag.perView &&
    old.type.element.kind === "array" &&
    type.element.kind === "array"
  ) {
    resizeArray(context, name.name, old.type.element, type.element, name);
  } else if (type.size > 0 || old.type.size === 0) {
    resizeArray(context, name.name, old.type, type, name);
  }
  const changesFlags =
    (qualifier.flags ^ old.qualifier.flags) & (Flag.patch | Flag.perView | Flag.perPrimitive);
  if (
    changesFlags ||
    qualifier.memory ||
    layoutFields(qualifier.layout).some((field) => !ADDED_LAYOUT.includes(field))
  ) {
    reject("cannot change these qualifiers");
  }
  old.qualifier = changeQualifier(old.qualifier, {
    flags: old.qualifier.flags | (qualifier.flags & ADDED_FLAGS),
    layout: { ...old.qualifier.layout, ...qualifier.layout },
  });
}

function redeclareMembers(
  context: Context,
  { type }: BuiltInBlock,
  members: readonly DeclaredMember[],
  node: syntax.BlockDeclaration,
): void {
  const kept = new Set<Member>();
  for (const declared of members) {
    const old = type.members.find((member) => member.name === declared.name.name);
    if (old) {
      redeclareMember(context, old, declared);
      kept.add(old);
    } else {
      context.log.report(
        messages.invalidRedeclaration,
        node,
        type.name,
        `cannot add the member '${declared.name.name}'`,
      );
    }
  }
  // The members of a block without an instance name are names in scope, so they keep their indices.
  if (!node.instance) for (const member of type.members) member.hidden = !kept.has(member);
  else type.members.splice(0, Infinity, ...type.members.filter((member) => kept.has(member)));
}

function redeclareDimension(
  context: Context,
  { variable, type: block }: BuiltInBlock,
  node: syntax.BlockDeclaration,
): void {
  const type = applyDimensions(context, block, node.dimensions);
  const old = variable.type;
  if (old.kind === "array" && type.kind === "array") {
    if (type.size > 0) resizeArray(context, variable.name, old, type, node);
    resizeArrayedInterfaces(context, node);
  } else if (old.kind !== type.kind) {
    context.log.report(
      messages.invalidRedeclaration,
      node,
      block.name,
      old.kind === "array" ? "must be an array" : "cannot be an array",
    );
  }
}

function findBlock(
  context: Context,
  { storage, layout }: Qualifier,
  node: syntax.BlockDeclaration,
): BuiltInBlock | null {
  const { name } = node.name;
  const block = findBuiltInBlock(context, name, node.instance?.name ?? null);
  // A passthrough shader writes nothing, and names its input as others name their output.
  if (block?.variable.qualifier.storage === storage || (block && layout.passthrough)) return block;
  const instance = node.instance ? `the instance name '${node.instance.name}'` : "no instance name";
  context.log.report(
    messages.unknownBuiltInBlock,
    node,
    `'${name}' with this storage and ${instance}`,
  );
  return null;
}

export function redeclareBlock(context: Context, { qualifier, members, node }: Block): void {
  requireFeature(context, REDECLARED_BLOCKS, "redeclaring a built-in block", node);
  const block = findBlock(context, qualifier, node);
  if (!block) return;
  const { variable, type } = block;
  const { redeclared, used } = context.declarations;
  if (redeclared.has(variable) || used.has(variable)) {
    context.log.report(
      messages.invalidRedeclaration,
      node,
      type.name,
      "must be the only one, and come before any use",
    );
    return;
  }
  redeclared.add(variable);
  listBuiltIn(context, variable, node);
  if (qualifier.storage === "output") captureMembers(context, qualifier, members);
  declareStride(context, qualifier.layout, node);
  redeclareMembers(context, block, members, node);
  redeclareDimension(context, block, node);
  const { stream, xfbBuffer, passthrough } = qualifier.layout;
  variable.qualifier = changeQualifier(variable.qualifier, {
    storage: qualifier.storage,
    layout: { stream, xfbBuffer, passthrough },
  });
}
