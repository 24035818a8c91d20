/** Reads one item of `layout(...)`. Where it may stand is for the declaration to check. */
import { suggest } from "@x/diagnostics";
import {
  ERROR,
  isIntegerKind,
  NO_LAYOUT,
  integerValue,
  isConstantExpression,
  Memory,
  type Expression,
} from "@x/intermediate";
import { convertScalars } from "@x/semantics";
import type { Availability } from "../../availability.js";
import type * as syntax from "../../syntax/index.js";
import { isAvailable, isCore, requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { checkExpression } from "../expressions/expression.js";
import type { PlainLayoutId } from "../variety.js";
import {
  ENHANCED_LAYOUTS,
  imageFormatRow,
  LAYOUT_IDS,
  STRUCTURED_HEAP,
  type LayoutRow,
  type ValueRange,
} from "./layout-ids.js";
import { forbiddenInWebGl } from "../webgl/messages.js";
import * as messages from "./messages.js";
import { modeRows, type ModeRow } from "./mode-ids.js";
import type { Draft } from "./read.js";

export interface ModeRequest {
  readonly id: syntax.LayoutId;
  /** The meanings that it has in this stage. */
  readonly rows: readonly ModeRow[];
  readonly value: number | string | true;
}

const LARGEST_VALUE = 2 ** 31 - 1;

function integerOf(context: Context, id: syntax.LayoutId, value: syntax.Expression): number | null {
  const expression = checkExpression(context, value);
  const { type } = expression;
  if (expression.kind !== "constant" || type.kind !== "scalar" || !isIntegerKind(type.scalar)) {
    if (type !== ERROR)
      context.log.report(messages.invalidLayoutValue, id, id.name, "a constant integer");
    return null;
  }
  if (value.kind !== "literal") {
    requireFeature(context, ENHANCED_LAYOUTS, "a layout value that is not a literal", id);
  }
  return Number(expression.values[0]);
}

function numberOf(context: Context, id: syntax.LayoutId, range: ValueRange): number | null {
  if (!id.value) {
    context.log.report(messages.invalidLayoutValue, id, id.name, `a value, as in '${id.name} = 1'`);
    return null;
  }
  const value = integerOf(context, id, id.value);
  if (value === null) return null;
  const { min = 0, max = LARGEST_VALUE } = range;
  const most = typeof max === "number" ? max : max(context.limits);
  if (value < min || value > most) {
    context.log.report(
      messages.invalidLayoutValue,
      id,
      id.name,
      `a value from ${min} to ${most}, not ${value}`,
    );
    // A value above a resource limit still means something, and keeping it avoids further errors.
    if (value > most && typeof max !== "number") return value;
  } else if (range.powerOfTwo && (value & (value - 1)) !== 0) {
    context.log.report(messages.invalidLayoutValue, id, id.name, `a power of 2, not ${value}`);
  } else return value | 0;
  return null;
}

function valueOf(
  context: Context,
  id: syntax.LayoutId,
  row: PlainLayoutId | ModeRow,
): ModeRequest["value"] | null {
  if (row.value === undefined) return numberOf(context, id, row);
  if (!id.value) return row.value;
  context.log.report(messages.invalidLayoutValue, id, id.name, "no value");
  return null;
}

function requireId(context: Context, row: Availability, id: syntax.LayoutId): void {
  requireFeature(context, row, `the layout qualifier '${id.name}'`, id);
}

function requireObjectId(context: Context, id: syntax.LayoutId, row: LayoutRow): PlainLayoutId {
  const { field, value, min, max, powerOfTwo } = row;
  const plain = { field, value, min, max, powerOfTwo };
  // Every version that compiles to SPIR-V can place block members.
  const places = context.target.api !== "none" && (field === "offset" || field === "align");
  const needs = places ? { ...row, desktop: 0, es: 0 } : row;
  // Other spellings are not kept, since there is no end to them.
  if (!isCore(context, needs)) requireId(context, needs, id);
  else if (id.name === id.name.toLowerCase()) context.variety.layoutIds.set(id.name, plain);
  return plain;
}

function readObjectId(
  context: Context,
  draft: Draft,
  id: syntax.LayoutId,
  row: PlainLayoutId,
): void {
  const { field } = row;
  const isRelaxed =
    context.options.relaxSetBindingLimits && (field === "set" || field === "binding");
  const value = valueOf(context, id, isRelaxed ? { ...row, max: LARGEST_VALUE } : row);
  if (value === null) return;
  if (field === "set" && value !== 0 && context.target.api !== "vulkan")
    requireId(context, { api: "vulkan" }, id);
  if (draft.layout === NO_LAYOUT) draft.layout = {};
  (draft.layout as Record<string, unknown>)[field] = value;
  const { modes } = context.unit;
  if (field === "xfbBuffer" || field === "xfbOffset" || field === "xfbStride")
    modes.transformFeedback = true;
  else if (field === "stream" && value !== 0) modes.multiStream = true;
  else if (field === "passthrough") modes.geometryPassthrough = true;
  else if (field === "bufferReference")
    modes.useStorageBuffer = modes.usePhysicalStorageBuffer = true;
}

function readModeId(
  context: Context,
  draft: Draft,
  id: syntax.LayoutId,
  named: readonly ModeRow[],
): void {
  const inStage = named.filter((row) => row.stages?.includes(context.stage) ?? true);
  if (inStage.length === 0) {
    requireId(context, { stages: [...new Set(named.flatMap((row) => row.stages ?? []))] }, id);
    return;
  }
  const available = inStage.filter((row) => isAvailable(context, row));
  const rows = available.length > 0 ? available : inStage;
  requireId(context, rows[0], id);
  const value = valueOf(context, id, rows[0]);
  if (value !== null) draft.modes.push({ id, rows, value });
}

/** A variable or a member that no shader can write. */
function isReadOnly(value: Expression): boolean {
  const { storage, memory } = value.qualifier;
  if (value.kind !== "symbol" && value.kind !== "member") return false;
  return storage === "uniform" || (storage === "buffer" && (memory & Memory.readonly) !== 0);
}

function readHeapOffset(context: Context, draft: Draft, id: syntax.LayoutId): void {
  requireId(context, STRUCTURED_HEAP, id);
  const value = id.value && checkExpression(context, id.value);
  const isInteger = value?.type.kind === "scalar" && isIntegerKind(value.type.scalar);
  const number = value && integerValue(value);
  if (
    !value ||
    !isInteger ||
    (number ?? 0) < 0 ||
    !(isConstantExpression(value) || isReadOnly(value))
  ) {
    const need = "an integer that is a constant of at least 0, or a read-only variable";
    if (value?.type !== ERROR) context.log.report(messages.invalidLayoutValue, id, id.name, need);
  } else if (number !== 0) draft.heapOffset = number ? convertScalars(value, "uint") : value;
}

export function readLayoutId(context: Context, draft: Draft, id: syntax.LayoutId): void {
  if (context.webgl && (id.name === "shared" || id.name === "packed"))
    context.log.report(forbiddenInWebGl, id, `the layout '${id.name}', but only std140`);
  const plain = context.variety.layoutIds.get(id.name);
  if (plain) return readObjectId(context, draft, id, plain);
  const name = id.name.toLowerCase();
  if (name === "heap_offset") return readHeapOffset(context, draft, id);
  const row = Object.hasOwn(LAYOUT_IDS, name) ? LAYOUT_IDS[name] : imageFormatRow(name);
  // Relaxed Vulkan rules ignore the packings that Vulkan lacks.
  if (context.target.relaxed && row?.api === "notSpirv") return;
  if (row) return readObjectId(context, draft, id, requireObjectId(context, id, row));
  const named = modeRows().get(name);
  if (named) return readModeId(context, draft, id, named);
  const known = [...Object.keys(LAYOUT_IDS), ...modeRows().keys()];
  suggest(context.log.report(messages.unknownLayout, id, id.name), name, known);
}
