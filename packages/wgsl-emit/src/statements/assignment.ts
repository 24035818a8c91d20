/** Assignments, which are statements in WGSL. */
import { isIntegerKind, type Assignment, type Expression } from "@x/intermediate";
import { add, type Context } from "../context.js";
import { emitAs } from "../expressions/construct.js";
import { emitValue } from "../expressions/expression.js";
import { emitBinary } from "../expressions/operators.js";
import { placeOf } from "../expressions/place.js";
import { load, store } from "../memory/access.js";
import { isPlain } from "../memory/place.js";
import { ignoredPointSize } from "../messages.js";
import type { BinarySymbol } from "../syntax/expression.js";

const COMPOUNDS: readonly BinarySymbol[] = ["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"];

const isOne = (node: Expression): boolean => node.kind === "constant" && node.values[0] === 1;

export function emitAssignment(context: Context, node: Assignment): void {
  const { left, right, op, type, at } = node;
  const place = placeOf(context, left, "write");
  if (
    left.qualifier.builtIn === "PointSize" &&
    left.qualifier.storage === "output" &&
    !(op === "assign" && isOne(right))
  )
    context.log.report(ignoredPointSize, at);
  if (op === "assign") return store(context, place, emitAs(context, right, place.type));
  const current = load(context, place);
  const value = emitBinary(context, { ...node, op }, current, emitValue(context, right));
  if (
    !isPlain(place) ||
    value.kind !== "binary" ||
    value.left !== current ||
    !COMPOUNDS.includes(value.symbol)
  )
    return store(context, place, value);
  const isStep =
    (op === "add" || op === "subtract") &&
    isOne(right) &&
    type.kind === "scalar" &&
    isIntegerKind(type.scalar);
  if (isStep) add(context, { kind: op === "add" ? "increment" : "decrement", target: current });
  else add(context, { kind: "assign", target: current, symbol: value.symbol, value: value.right });
}
