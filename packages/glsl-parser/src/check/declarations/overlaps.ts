/** No two declarations may take the same location, counter offset or feedback offset. */
import type { Where } from "@x/diagnostics";
import {
  containsType,
  elementCount,
  Flag,
  innermostElement,
  isArrayedInterface,
  isFloatKind,
  isNumeric,
  locationCount,
  scalarBits,
  STORAGES,
  uniformLocationCount,
  type Qualifier,
  type Storage,
  type Type,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { AUXILIARY, INTERPOLATION } from "../qualifiers/keywords.js";
import { isUnsized } from "../types/array-sizes.js";
import * as messages from "./messages.js";
import { isInterface } from "./places.js";

/** Above every location that a qualifier can name. */
const LOCATION_END = 4096;
const WHOLE_LOCATION = 0b1111;

/** Incoming and outgoing data share their numbers. */
const SHARED_SPACES: Partial<Record<Storage, Storage>> = {
  rayPayloadIn: "rayPayload",
  callableDataIn: "callableData",
};

/** A tile image reads the color attachment that the output at its location writes. */
const ATTACHMENT_SPACES: Partial<Record<Storage, Storage>> = {
  tileImage: "output",
  output: "tileImage",
};

/** The components that each of a vector's one or two locations holds. */
function componentMasks(type: Type, first: number): number[] {
  const element = innermostElement(type);
  if (element.kind !== "scalar" && element.kind !== "vector") return [WHOLE_LOCATION];
  const width = element.rows * (scalarBits(element.scalar) === 64 ? 2 : 1);
  const mask = ((1 << width) - 1) << first;
  return width > 4 ? [mask & WHOLE_LOCATION, mask >> 4] : [mask & WHOLE_LOCATION];
}

function aliasSignature(type: Type, { flags }: Qualifier): number {
  const element = innermostElement(type);
  const hasKind = isNumeric(element) || element.kind === "image";
  const kind = hasKind ? 2 * scalarBits(element.scalar) + Number(isFloatKind(element.scalar)) : 0;
  return ((flags & (INTERPOLATION | AUXILIARY) & ~Flag.smooth) << 8) | kind;
}

/** The key of a storage's location 0. A fragment output's `index` is 0 or 1. */
function spaceOf(storage: Storage, index: number): number {
  return (2 * STORAGES.indexOf(storage) + index) * LOCATION_END;
}

function countOf(context: Context, type: Type, { storage }: Qualifier): number {
  if (storage === "uniform" || storage === "buffer") return uniformLocationCount(type);
  if (storage === "tileImage") return elementCount(type);
  return isInterface(storage) ? locationCount(type, false) : 1;
}

/** `type` is that of one vertex, where the interface is arrayed. The first `taken` are its own already. */
export function takeLocations(
  context: Context,
  type: Type,
  qualifier: Qualifier,
  where: Where,
  taken = 0,
): void {
  const { storage, layout } = qualifier;
  if (layout.location === undefined) return;
  // Desktop OpenGL lets vertex inputs alias.
  const mayAlias =
    storage === "input" &&
    context.stage === "vertex" &&
    !context.es &&
    context.target.api !== "vulkan";
  if (mayAlias) return;
  const { locations, lateChecks } = context.declarations;
  const masks = isInterface(storage)
    ? componentMasks(type, layout.component ?? 0)
    : [WHOLE_LOCATION];
  const signature = aliasSignature(type, qualifier);
  const space = spaceOf(SHARED_SPACES[storage] ?? storage, layout.index ?? 0);
  const count = countOf(context, type, qualifier);
  if (!taken && containsType(type, isUnsized))
    lateChecks.push(() => takeLocations(context, type, qualifier, where, count));
  const end = Math.min(layout.location + count, LOCATION_END);
  for (let location = layout.location + taken; location < end; location++) {
    const components = masks[(location - layout.location) % masks.length];
    const key = space + location;
    const use = locations.get(key);
    const attachment = ATTACHMENT_SPACES[storage];
    const other = attachment && locations.get(spaceOf(attachment, 0) + location);
    if (other && other.signature !== signature) {
      context.log.report(messages.mismatchedAlias, where, location);
      return;
    }
    if (!use) {
      locations.set(key, { components, signature });
    } else if (use.components & components) {
      context.log.report(messages.overlap, where, `location ${location}`);
      return;
    } else if (use.signature !== signature) {
      context.log.report(messages.mismatchedAlias, where, location);
      return;
    } else {
      use.components |= components;
    }
  }
}

export function perVertexType(context: Context, type: Type, qualifier: Qualifier): Type {
  return type.kind === "array" && isArrayedInterface(qualifier, context.stage)
    ? type.element
    : type;
}

/** `buffer` names it in messages, as in "transform feedback buffer 0". */
export function takeBytes(
  context: Context,
  buffer: string,
  start: number,
  size: number,
  where: Where,
): void {
  const { byteRanges } = context.declarations;
  let ranges = byteRanges.get(buffer);
  if (!ranges) byteRanges.set(buffer, (ranges = []));
  const before = ranges.findLastIndex(([first]) => first < start + size);
  if (before >= 0 && ranges[before][1] > start) {
    context.log.report(
      messages.overlap,
      where,
      `offset ${Math.max(start, ranges[before][0])} of ${buffer}`,
    );
  } else {
    ranges.splice(before + 1, 0, [start, start + size]);
  }
}
