/**
 * An expression becomes text, and statements before it for whatever WGSL has no expression for:
 * assignments, increments, `?:` with effects, `out` arguments.
 */
import {
  isExpression,
  type Binary,
  type Call,
  type Compound,
  type Conditional,
  type Expression,
} from "@x/intermediate";
import { hasEffects, isIncrement } from "../analysis/usage.js";
import { emitBuiltin } from "../builtins/builtin.js";
import {
  append,
  braced,
  call,
  indented,
  infix,
  isLiteral,
  nested,
  primary,
  temporary,
} from "../code.js";
import { sharedConstant } from "../constants.js";
import type { Context } from "../context.js";
import { emitStatement } from "../statements/statement.js";
import { componentsOf, typeText } from "../types.js";
import { emitAssignment, emitIncrement } from "./assignment.js";
import { emitCall } from "./call.js";
import { emitConstruction, emitConversion } from "./construct.js";
import { emitDispatch } from "./dispatch.js";
import { binaryText, emitUnary } from "./operators.js";
import { loadPlace, placeOf } from "./place.js";

/** WGSL limits the depth of an expression, so a long sum is cut into pieces. */
const OPERATORS_PER_PIECE = 32;

/** Runs `emit`. If that adds statements, the `earlier` values are first fixed as they are now. */
export function keeping(context: Context, earlier: string[], emit: () => string): string {
  const start = context.block.length;
  const code = emit();
  if (context.block.length === start) return code;
  const later = context.block.splice(start);
  earlier.forEach(
    (value, i) =>
      (earlier[i] =
        isLiteral(value) || /^(tmp(_\d+)?|&.*)$/.test(value) ? value : temporary(context, value)),
  );
  append(context, later);
  return code;
}

/** In order, from left to right. */
export function emitValues(context: Context, nodes: readonly Expression[]): string[] {
  const values: string[] = [];
  for (const node of nodes) {
    const value = keeping(context, values, () => emitValue(context, node));
    values.push(value);
  }
  return values;
}

function emitLogical(context: Context, left: string, node: Binary): string {
  const isAnd = node.op === "logicalAnd";
  const [lines, right] = nested(context, () => emitValue(context, node.right));
  if (lines.length === 0) return infix(left, isAnd ? "&&" : "||", right);
  const result = temporary(context, left, "var");
  append(context, braced(`if ${isAnd ? "" : "!"}${result}`, [...lines, `${result} = ${right};`]));
  return result;
}

function discard(context: Context, code: string): void {
  if (code.includes("(")) context.block.push(`_ = ${code};`);
}

function emitRight(context: Context, left: string, node: Binary): string {
  if (node.op === "comma") {
    discard(context, left);
    return emitValue(context, node.right);
  }
  // HLSL's own && and || evaluate both sides; where they do not, the tree has a conditional.
  const isLogical =
    (node.op === "logicalAnd" || node.op === "logicalOr") && componentsOf(node.type) === 1;
  if (isLogical && (context.unit.language === "glsl" || !hasEffects(node.right)))
    return emitLogical(context, left, node);
  const earlier = [left];
  const right = keeping(context, earlier, () => emitValue(context, node.right));
  return binaryText(context, node, earlier[0], right);
}

function emitBinary(context: Context, root: Binary): string {
  const spine: Binary[] = [];
  let node: Expression = root;
  for (; node.kind === "binary"; node = node.left) spine.push(node);
  let code = emitValue(context, node);
  spine.reverse().forEach((step, i) => {
    code = emitRight(
      context,
      i > 0 && i % OPERATORS_PER_PIECE === 0 && code ? temporary(context, code) : code,
      step,
    );
  });
  return code;
}

function emitConditional(context: Context, node: Conditional): string {
  const { type, whenTrue, whenFalse } = node;
  const canSelect = type.kind === "scalar" || type.kind === "vector";
  if (
    canSelect &&
    (!node.shortCircuit ||
      !(hasEffects(node.condition) || hasEffects(whenTrue) || hasEffects(whenFalse)))
  ) {
    return call("select", emitValues(context, [node.condition, whenTrue, whenFalse]).reverse());
  }
  const condition = emitValue(context, node.condition);
  const result = type.kind === "void" ? "" : context.names.local("tmp");
  if (result) context.block.push(`var ${result}: ${typeText(context, type)};`);
  const [first, second] = [whenTrue, whenFalse].map((side) => {
    const [lines, value] = nested(context, () => emitValue(context, side));
    return indented(result ? [...lines, `${result} = ${value};`] : lines);
  });
  append(context, [`if ${condition} {`, ...first, "} else {", ...second, "}"]);
  return result;
}

function emitCompound(context: Context, { steps, type }: Compound): string {
  const last = steps.at(-1);
  const hasValue = type.kind !== "void" && last !== undefined && isExpression(last);
  for (const step of hasValue ? steps.slice(0, -1) : steps) emitStatement(context, step);
  return hasValue ? emitValue(context, last) : "";
}

/** The text is empty where the type is void. */
export function emitValue(context: Context, node: Expression): string {
  if (node.at >= 0) context.at = node.at;
  switch (node.kind) {
    case "constant":
      return sharedConstant(context, node.type, node.values, "table");
    case "unary":
      return isIncrement(node) ? emitIncrement(context, node, true) : emitUnary(context, node);
    case "binary":
      return emitBinary(context, node);
    case "assign":
      return emitAssignment(context, node, true);
    case "convert":
      return emitConversion(context, node);
    case "construct":
      return emitConstruction(context, node);
    case "conditional":
      return emitConditional(context, node);
    case "call":
      return emitDispatch(context, node) ?? emitCall(context, node, true);
    case "builtin":
      return emitDispatch(context, node) ?? emitBuiltin(context, node);
    case "compound":
      return emitCompound(context, node);
    default:
      return loadPlace(context, placeOf(context, node, "read"));
  }
}

/** Evaluates an expression whose value nothing uses. */
export function emitEffects(context: Context, node: Expression): void {
  if (node.kind === "assign") emitAssignment(context, node, false);
  else if (node.kind === "unary" && isIncrement(node)) emitIncrement(context, node, false);
  else if (node.kind === "call") emitCallEffects(context, node);
  else if (node.kind === "compound") for (const step of node.steps) emitStatement(context, step);
  else if (node.kind === "binary" && node.op === "comma") emitCommaEffects(context, node);
  else if (hasEffects(node) || node.type.kind === "void")
    discard(context, emitValue(context, node));
}

function emitCallEffects(context: Context, node: Call): void {
  if (emitDispatch(context, node) === null) emitCall(context, node, false);
}

function emitCommaEffects(context: Context, root: Binary): void {
  const parts: Expression[] = [];
  let node: Expression = root;
  for (; node.kind === "binary" && node.op === "comma"; node = node.left) parts.push(node.right);
  for (const part of [node, ...parts.reverse()]) emitEffects(context, part);
}

export function negated(condition: string): string {
  return `!${primary(condition)}`;
}
