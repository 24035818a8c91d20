/** The methods of structured buffers, and their counters. */
import {
  accessRoot,
  builtinNode,
  TEMPORARY,
  UINT,
  unaryNode,
  withStorage,
  type Expression,
  type StructType,
} from "@x/intermediate";
import { buildBinary } from "@x/semantics";
import { elementOf, impliedMember, memberOf, toResourceIndex } from "../expressions/access.js";
import { assign, assignResult } from "../expressions/assignment.js";
import { unsupportedFeature } from "../expressions/messages.js";
import { isInvalid, refuse, repeatable, type Site } from "../expressions/site.js";
import { counterOf } from "../flatten.js";
import { int, like, uint } from "../intrinsics/build.js";
import { fixed, type Row } from "../intrinsics/rows.js";
import type { BufferObject } from "../objects.js";
import { structuredStride } from "../types/buffers.js";
import { noCounter } from "./messages.js";

function contentsOf(site: Site, buffer: Expression): Expression {
  return impliedMember(site.context, buffer, 0, site.at);
}

export function lengthOf(site: Site, buffer: Expression): Expression {
  return unaryNode(UINT, "length", contentsOf(site, buffer), site.at);
}

export function bufferElement(site: Site, buffer: Expression, written: Expression): Expression {
  const index = toResourceIndex(site, written);
  if (isInvalid(index)) return index;
  const contents = contentsOf(site, buffer);
  const element = elementOf(site.context, contents, index, site.at);
  element.qualifier = contents.qualifier;
  return element;
}

/** Steps a buffer's counter, and gives the index of the element that was added or removed. */
function stepCounter(site: Site, name: string, buffer: Expression, step: 1 | -1): Expression {
  const { context, at } = site;
  const block = counterOf(context, buffer, at);
  if (!block) return refuse(site, noCounter, name);
  // A call leaves its result's counter behind, so it must run even where only that is wanted.
  if (accessRoot(buffer).kind === "call" && name.endsWith("Counter")) site.steps.push(buffer);
  const count = memberOf(context, block, 0, at);
  count.qualifier = TEMPORARY;
  const subtracts = step < 0 && !context.dialect.quirks.decrementsByAdding;
  const before = builtinNode(
    count.type,
    subtracts ? "atomicSubtract" : "atomicAdd",
    [count, like(site, count, subtracts ? 1 : step)],
    at,
  );
  return step > 0 ? before : buildBinary(count.type, "add", before, int(site, -1), at);
}

function getDimensions(site: Site, buffer: Expression, [length, stride]: Expression[]): Expression {
  const count = lengthOf(site, buffer);
  count.qualifier = withStorage(TEMPORARY, length.qualifier.storage);
  site.steps.push(assignResult(site, length, count));
  return assignResult(site, stride, uint(site, structuredStride(buffer.type as StructType)));
}

/** Only textures and typed buffers can say whether their memory is resident. */
export function withoutStatus(): Row {
  return fixed("any(any, out uint)", (site) =>
    refuse(site, unsupportedFeature, "the status of a load from this kind of buffer"),
  );
}

export function structuredBufferMethod(
  buffer: Expression,
  object: BufferObject,
  name: string,
): Row | Row[] | null {
  const isStream = /^(Append|Consume)/.test(object.name);
  const next = (site: Site, step: 1 | -1) => {
    const kept = repeatable(site, buffer);
    return bufferElement(site, kept, stepCounter(site, name, kept, step));
  };
  switch (name) {
    case "GetDimensions":
      return fixed("void(out uint, out uint)", (site, args) => getDimensions(site, buffer, args));
    case "Load":
      return [
        fixed("any(any)", (site, [index]) => bufferElement(site, buffer, index)),
        withoutStatus(),
      ];
    case "IncrementCounter":
    case "DecrementCounter":
      if (!object.hasCounter) return null;
      return fixed("uint()", (site) => stepCounter(site, name, buffer, name[0] === "I" ? 1 : -1));
    case "Append":
      return isStream
        ? fixed("void(any)", (site, [value]) =>
            assign(site.context, next(site, 1), value, site.where),
          )
        : null;
    case "Consume":
      return isStream ? fixed("any()", (site) => next(site, -1)) : null;
    default:
      return null;
  }
}
