/** Initializers, which may be lists in braces (GLSL 4.1.11). */
import type { Position } from "@x/diagnostics";
import {
  containsType,
  ERROR,
  hasMembers,
  indexedType,
  type Expression,
  type Type,
} from "@x/intermediate";
import { buildConstruction, indexedLength, propagatePrecision } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import {
  buildArray,
  buildStruct,
  convertPart,
  hasCount,
  specializeComposite,
  type Parts,
} from "./aggregates.js";
import { errorExpression, isError } from "./error.js";
import { checkExpression } from "./expression.js";
import { PACK_420 } from "./features.js";
import * as messages from "./messages.js";
import { isSpecializedArray } from "./whole-values.js";

function partType(type: Type, index: number): Type {
  return (hasMembers(type) ? type.members[index]?.type : indexedType(type)) ?? ERROR;
}

function buildVectorOrMatrix(context: Context, type: Type, parts: Parts, at: Position): Expression {
  const part = type.kind === "matrix" ? "column" : "component";
  const fits =
    hasCount(context, type, part, indexedLength(type), parts) &&
    parts.values.every((_, i) =>
      convertPart(context, parts, i, partType(type, i), `a ${part}`, parts.whole),
    );
  if (!fits) return errorExpression(at);
  return specializeComposite(context, buildConstruction(type, parts.values, at));
}

function checkPart(
  context: Context,
  node: syntax.Initializer,
  type: Type,
  at: Position,
): Expression {
  if (node.kind !== "initializer-list") return checkExpression(context, node);
  const values = node.elements.map((element, i) =>
    checkPart(context, element, partType(type, i), at),
  );
  if (type === ERROR || values.some(isError)) return errorExpression(at);
  const parts = { values, spans: node.elements, whole: { start: node.start, end: node.end, at } };
  if (type.kind === "array") {
    const array = buildArray(context, type, parts);
    // Unlike a constructor, a list of one element takes that element's precision.
    if (array.kind === "construct") propagatePrecision(array, values[0].precision);
    return array;
  }
  if (hasMembers(type)) return buildStruct(context, type, parts);
  if (indexedLength(type) > 0) return buildVectorOrMatrix(context, type, parts, at);
  context.log.report(messages.listForSimpleType, parts.whole, type);
  return errorExpression(at);
}

/**
 * A list takes its form from `type`, whose arrays may lack sizes; a plain expression is not yet
 * converted to it. `at` is the declarator's name.
 */
export function checkInitializer(
  context: Context,
  node: syntax.Initializer,
  type: Type,
  at: Position = node.at,
): Expression {
  if (node.kind === "initializer-list")
    requireFeature(context, PACK_420, "an initializer list", node);
  if (containsType(type, isSpecializedArray)) {
    const what = "an array sized by a specialization constant";
    context.log.report(messages.wholeValue, { ...node, at }, "=", what);
  }
  return checkPart(context, node, type, at);
}
