/** Assignments and increments, which are statements in WGSL. */
import {
  innermostElement,
  isNumeric,
  isOpaque,
  scalarKindOf,
  scalarType,
  type Assignment,
  type Unary,
} from "@x/intermediate";
import { hasEffects } from "../analysis/usage.js";
import { infix, temporary } from "../code.js";
import { scalarLiteral } from "../constants.js";
import { lacking, type Context } from "../context.js";
import { aliasOpaque } from "../globals/opaque.js";
import { emitValue } from "./expression.js";
import { binaryText } from "./operators.js";
import { isPlain, loadPlace, placeOf, storePlace, type Place } from "./place.js";

/** WebGPU draws every point one pixel wide, so saying just that is harmless. */
function isUnitPointSize(context: Context, { left, right, op }: Assignment): boolean {
  if (left.qualifier.builtIn !== "PointSize") return false;
  return (
    (op === "assign" && right.kind === "constant" && right.values[0] === 1) ||
    lacking(context, "point size other than 1")
  );
}

/** Writes `x = x + y` as `x += y`. */
function store(context: Context, place: Place, value: string, right: string): void {
  const operator = ["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"].find(
    (candidate) => value === infix(place.text, candidate, right),
  );
  if (operator && isPlain(place)) context.block.push(`${place.text} ${operator}= ${right};`);
  else storePlace(context, place, value);
}

export function emitAssignment(context: Context, node: Assignment, isUsed: boolean): string {
  const { left, right, op } = node;
  if (isUnitPointSize(context, node)) return "1.0f";
  if (isOpaque(innermostElement(left.type))) {
    aliasOpaque(context, left, right);
    return "";
  }
  const place = placeOf(
    context,
    left,
    hasEffects(left) || hasEffects(right) ? "write-later" : "write",
  );
  const operand = emitValue(context, right);
  const value =
    op === "assign"
      ? operand
      : binaryText(context, { ...node, op }, loadPlace(context, place), operand);
  const result = isUsed ? temporary(context, value) : value;
  store(context, place, result, operand);
  return result;
}

export function emitIncrement(context: Context, node: Unary, isUsed: boolean): string {
  const { operand, type } = node;
  const place = placeOf(context, operand, hasEffects(operand) ? "write-later" : "write");
  const isUp = node.op.endsWith("Increment");
  const scalar = scalarKindOf(type) ?? "int";
  if (!isUsed && isPlain(place) && scalar !== "float" && isNumeric(type) && type.rows === 1) {
    context.block.push(`${place.text}${isUp ? "++" : "--"};`);
    return "";
  }
  const current = loadPlace(context, place);
  const before = isUsed ? temporary(context, current) : current;
  const one = scalarLiteral(context, scalar, 1);
  const step = {
    op: isUp ? "add" : "subtract",
    type,
    left: operand,
    right: { type: scalarType(scalar) },
  } as const;
  const after = binaryText(context, step, before, one);
  store(context, place, after, one);
  return node.op.startsWith("post") ? before : after;
}
