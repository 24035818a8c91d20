/** Assignments. The target's indexes are evaluated first, and its pointer is made last. */
import { scalarKindOf, type Assignment } from "@x/intermediate";
import { type Context, markPosition } from "../context.js";
import { isNonUniform, setNonUniform } from "../decorations/results.js";
import type { Id } from "../module/index.js";
import { lowerType } from "../types/lower.js";
import { emitBinaryOperation } from "./binary.js";
import { storeAcrossLayouts } from "./copy.js";
import { emitPlace, emitValue } from "./expression.js";
import { copyPlace, loadPlace } from "./place.js";

export function emitAssignment(context: Context, node: Assignment): Id {
  const { op, left, right } = node;
  markPosition(context, node.at);
  const place = emitPlace(context, left);
  const source = op === "assign" ? null : emitPlace(context, right);
  let value = source ? loadPlace(context, source, right) : emitValue(context, right);
  markPosition(context, node.at);
  if (op !== "assign") {
    const old = loadPlace(context, copyPlace(place), left);
    const type = lowerType(context, node.type);
    value = emitBinaryOperation(context, node, op, type, old, value, scalarKindOf(node.type));
    if (place.nonUniform || source?.nonUniform || isNonUniform(left) || isNonUniform(right))
      setNonUniform(context, value);
  }
  storeAcrossLayouts(context, place, value);
  return value;
}
