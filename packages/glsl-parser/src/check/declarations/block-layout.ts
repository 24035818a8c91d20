/** Gives the members of a block their offsets and locations. */
import type { Where } from "@x/diagnostics";
import {
  locationCount,
  memberExtent,
  perViewType,
  roundUp,
  withLayout,
  type Qualifier,
  type Type,
  type Variable,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { misplacedQualifier, qualifierNeeds } from "../qualifiers/messages.js";
import { isUnsized } from "../types/array-sizes.js";
import type { DeclaredMember } from "../types/structs.js";
import { hasExplicitLayout } from "./block-members.js";
import { type Block } from "./blocks.js";
import { assignFeedbackOffsets, checkCapture } from "./feedback.js";
import * as messages from "./messages.js";
import { withMemberLayouts } from "./nested-layout.js";
import { perVertexType, takeBytes, takeLocations } from "./overlaps.js";
import { isInterface, isUniformOrBuffer } from "./places.js";

/** Under HLSL's rules a vector may stand wherever it does not cross a 16-byte boundary. */
function packsAsHlsl({ options }: Context, type: Type, offset: number, size: number): boolean {
  if (!options.hlslOffsets || type.kind !== "vector") return false;
  return offset % (size / type.rows) === 0 && (offset % 16) + size <= 16;
}

const hasOffset = ({ member }: DeclaredMember): boolean =>
  member.qualifier.layout.offset !== undefined;

/** `size` counts one element of an array without a size. A last such array has no end. */
function takeMemberBytes(
  context: Context,
  { qualifier, members, node }: Block,
  declared: DeclaredMember,
  offset: number,
  size: number,
): void {
  const { type } = declared.member;
  const isOpen = isUnsized(type);
  context.declarations.lateChecks.push(() => {
    const count = !isOpen ? 1 : declared === members.at(-1) ? Infinity : type.implicitSize || 1;
    const what = `the ${qualifier.storage} block '${node.name.name}'`;
    takeBytes(context, what, offset, size * count, declared.name);
  });
}

/**
 * Offsets are recorded where the block names its packing, or where `align` moves them. Those after
 * an array without a size are left to the back end, as indices have yet to size it.
 */
function assignOffsets(context: Context, block: Block): void {
  const { qualifier, written, members, node: where } = block;
  const { packing, matrix, align } = qualifier.layout;
  if (!packing || !hasExplicitLayout(qualifier.layout)) {
    if (align !== undefined)
      context.log.report(qualifierNeeds, where, "align", "in a std140, std430 or scalar block");
    return;
  }

  let isRecorded = written.layout.packing !== undefined;
  // SPIR-V lets members stand in any order. HLSL's offsets are left to the back end.
  const mayOverlap =
    context.target.api !== "none" && !context.options.hlslOffsets && members.some(hasOffset);
  let isSettled = true;
  let next = 0;
  for (const declared of members) {
    const { member, name } = declared;
    const { layout } = member.qualifier;
    const { size, alignment } = memberExtent(member, packing, matrix === "row_major");
    let offset = roundUp(next, alignment);
    if (layout.offset !== undefined) {
      if (
        layout.offset % alignment !== 0 &&
        !packsAsHlsl(context, member.type, layout.offset, size)
      )
        context.log.report(messages.misalignedLayout, name, "offset", layout.offset, alignment);
      if (layout.offset < next && context.target.api === "none")
        context.log.report(messages.overlap, name, `offset ${layout.offset}`);
      offset = layout.offset;
    }
    const aligned =
      layout.align === undefined ? offset : roundUp(offset, Math.max(layout.align, alignment));
    isRecorded ||= aligned !== offset;
    if (isRecorded && (isSettled || aligned !== offset))
      member.qualifier = withLayout(member.qualifier, { offset: aligned });
    if (mayOverlap && (isSettled || layout.offset !== undefined))
      takeMemberBytes(context, block, declared, aligned, size);
    isSettled &&= !isUnsized(member.type);
    next = aligned + size;
  }
}

/** Once a member has a location, all get one, and the block gives its own up. */
function assignLocations(
  context: Context,
  variable: Variable,
  members: readonly DeclaredMember[],
  where: Where,
): Qualifier {
  const { qualifier } = variable;
  const type = perVertexType(context, variable.type, qualifier);
  const located = members.filter(({ member }) => member.qualifier.layout.location !== undefined);
  if (located.length === 0) {
    takeLocations(context, type, qualifier, where);
    return qualifier;
  }
  if (type.kind === "array")
    context.log.report(misplacedQualifier, where, "location", "a member of an array of blocks");
  if (qualifier.layout.location === undefined && located.length < members.length) {
    context.log.report(messages.partialLocations, where);
    return qualifier;
  }
  let next = qualifier.layout.location ?? 0;
  for (const { member, name } of members) {
    const location = member.qualifier.layout.location ?? next;
    member.qualifier = withLayout(member.qualifier, { location });
    const perView = perViewType(member.type, member.qualifier);
    takeLocations(context, perView, member.qualifier, name);
    next = location + locationCount(perView, false);
  }
  return withLayout(qualifier, { location: undefined });
}

export function captureMembers(
  context: Context,
  block: Qualifier,
  members: readonly DeclaredMember[],
): Qualifier {
  const { xfbOffset } = block.layout;
  if (xfbOffset !== undefined) assignFeedbackOffsets(context, members, xfbOffset);
  for (const { member, name } of members)
    checkCapture(context, member.type, member.qualifier.layout, name);
  return xfbOffset === undefined ? block : withLayout(block, { xfbOffset: undefined });
}

export function layOutMemory(context: Context, block: Block): void {
  const { packing } = block.written.layout;
  for (const { member } of block.members) {
    member.type = withMemberLayouts(context, member.type, member.qualifier.layout.matrix, packing);
  }
  assignOffsets(context, block);
}

export function layOutInterface(
  context: Context,
  variable: Variable,
  { members, node }: Block,
): void {
  const { storage } = variable.qualifier;
  if (isInterface(storage)) variable.qualifier = assignLocations(context, variable, members, node);
  else if (!isUniformOrBuffer(storage))
    takeLocations(context, variable.type, variable.qualifier, node);
  if (storage === "output")
    variable.qualifier = captureMembers(context, variable.qualifier, members);
}
