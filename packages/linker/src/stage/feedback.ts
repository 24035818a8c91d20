/** Transform feedback: a buffer's stride must hold everything that the stage captures in it. */
import { NO_POSITION } from "@x/diagnostics";
import {
  DEFAULT_RESOURCE_LIMITS,
  extentOf,
  roundUp,
  blockOf,
  type Member,
  type ResourceLimits,
  type Unit,
  type Variable,
} from "@x/intermediate";
import type { LinkLog } from "../log.js";
import type { Aliases } from "../merge/globals.js";
import { badFeedbackStride } from "../messages.js";

interface Buffer {
  /** Where the last captured byte ends. */
  end: number;
  alignment: number;
  readonly strides: Set<number>;
}

function bufferAt(buffers: Map<number, Buffer>, index: number): Buffer {
  const buffer = buffers.get(index) ?? { end: 0, alignment: 1, strides: new Set() };
  buffers.set(index, buffer);
  return buffer;
}

function capture(
  { type, qualifier: { layout } }: Variable | Member,
  buffers: Map<number, Buffer>,
): void {
  if (layout.xfbOffset === undefined && layout.xfbStride === undefined) return;
  const buffer = bufferAt(buffers, layout.xfbBuffer ?? 0);
  if (layout.xfbStride !== undefined) buffer.strides.add(layout.xfbStride);
  if (layout.xfbOffset === undefined) return;
  const { size, alignment } = extentOf(type, "scalar", false);
  buffer.end = Math.max(buffer.end, layout.xfbOffset + size);
  buffer.alignment = Math.max(buffer.alignment, alignment);
}

function brokenRule(
  { end, alignment, strides }: Buffer,
  stride: number,
  maxBytes: number,
): string | null {
  if (strides.size > 1) return `the same in every declaration, not also ${[...strides][1]}`;
  if (stride < end) return `at least ${end} to hold its outputs`;
  if (stride % alignment !== 0) return `a multiple of ${alignment}`;
  return stride > maxBytes ? `at most ${maxBytes}` : null;
}

export function checkFeedback(
  unit: Unit,
  aliases: Aliases | null,
  limits: Partial<ResourceLimits> | undefined,
  log: LinkLog,
): void {
  if (!unit.modes.transformFeedback) return;
  const buffers = new Map<number, Buffer>();
  for (const variable of [...unit.globals, ...(aliases?.keys() ?? [])]) {
    for (const part of [variable, ...(blockOf(variable)?.members ?? [])]) capture(part, buffers);
  }
  for (const { buffer, stride } of unit.feedbackStrides)
    bufferAt(buffers, buffer).strides.add(stride);
  unit.feedbackStrides = [];
  const components =
    limits?.MaxTransformFeedbackInterleavedComponents ??
    DEFAULT_RESOURCE_LIMITS.MaxTransformFeedbackInterleavedComponents;
  for (const [index, buffer] of buffers) {
    const [stride = roundUp(buffer.end, buffer.alignment)] = buffer.strides;
    unit.feedbackStrides.push({ buffer: index, stride });
    const rule = brokenRule(buffer, stride, components * 4);
    if (rule) log.report(badFeedbackStride, { unit, at: NO_POSITION }, index, stride, rule);
  }
}
