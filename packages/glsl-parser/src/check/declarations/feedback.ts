/** The transform feedback layout qualifiers: section 4.4.2.1. The linker checks the strides' sizes. */
import type { Where } from "@x/diagnostics";
import { extentOf, roundUp, withLayout, type Layout, type Type } from "@x/intermediate";
import type { Context } from "../context.js";
import { hasUnsizedDimension } from "../types/array-sizes.js";
import { missingArraySize } from "../types/messages.js";
import { type DeclaredMember } from "../types/structs.js";
import * as messages from "./messages.js";
import { takeBytes } from "./overlaps.js";

export function declareStride(
  context: Context,
  { xfbBuffer, xfbStride }: Layout,
  where: Where,
): void {
  if (xfbBuffer === undefined || xfbStride === undefined) return;
  const { feedbackStrides } = context.unit;
  const earlier = feedbackStrides.find(({ buffer }) => buffer === xfbBuffer);
  if (!earlier) feedbackStrides.push({ buffer: xfbBuffer, stride: xfbStride });
  else if (earlier.stride !== xfbStride)
    context.log.report(messages.conflictingMode, where, "xfb_stride", earlier.stride);
}

export function checkCapture(context: Context, type: Type, layout: Layout, where: Where): void {
  declareStride(context, layout, where);
  const { xfbBuffer, xfbOffset } = layout;
  if (xfbBuffer === undefined || xfbOffset === undefined) return;
  if (hasUnsizedDimension(type)) {
    context.log.report(missingArraySize, where, "an array that transform feedback captures");
    return;
  }
  const { size, alignment } = extentOf(type, "scalar", false);
  takeBytes(context, `transform feedback buffer ${xfbBuffer}`, xfbOffset, size, where);
  if (xfbOffset % alignment !== 0)
    context.log.report(messages.misalignedLayout, where, "xfb_offset", xfbOffset, alignment);
}

/** A block's `xfb_offset` is its first member's, and the others follow. */
export function assignFeedbackOffsets(
  context: Context,
  members: readonly DeclaredMember[],
  blockOffset: number,
): void {
  let next = blockOffset;
  for (const { member, name } of members) {
    const { size, alignment } = extentOf(member.type, "scalar", false);
    if (blockOffset % alignment !== 0)
      context.log.report(messages.misalignedLayout, name, "xfb_offset", blockOffset, alignment);
    const xfbOffset = member.qualifier.layout.xfbOffset ?? roundUp(next, alignment);
    member.qualifier = withLayout(member.qualifier, { xfbOffset });
    next = xfbOffset + size;
  }
}
