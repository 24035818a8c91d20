/** Evaluates an expression, to a value or to a place. */
import { Flag, isExpression, type Compound, type Expression } from "@x/intermediate";
import { emitBuiltin } from "../builtins/index.js";
import { type Context, markPosition } from "../context.js";
import { emitCall } from "../functions/call.js";
import { type Id } from "../module/index.js";
import { emitStatement } from "../statements/statement.js";
import { lowerType } from "../types/lower.js";
import { emitConstant } from "../variables/constants.js";
import { accessPlace, symbolPlace } from "./access.js";
import { emitAssignment } from "./assignment.js";
import { emitBinary, startsSpecializing } from "./binary-chain.js";
import { conditionalPlace } from "./conditional.js";
import { emitConstruction } from "./construction.js";
import { emitConversion } from "./conversion.js";
import { loadPlace, type Place, placeOfValue } from "./place.js";
import { emitUnary } from "./unary.js";

export function isSpecialized(node: Expression): boolean {
  return (node.qualifier.flags & Flag.specConstant) !== 0;
}

/**
 * Runs `evaluate` with every operation becoming a specialization constant. It takes no closure,
 * which would cost its callers an allocation even where they make none.
 */
export function specialize<Operand, Result>(
  context: Context,
  evaluate: (context: Context, operand: Operand) => Result,
  operand: Operand,
): Result {
  const outer = context.specializing;
  context.specializing = true;
  const result = evaluate(context, operand);
  context.specializing = outer;
  return result;
}

/** The value of an expression that must be a constant, such as the size of an array. */
export function specConstantValue(context: Context, node: Expression): Id {
  return specialize(context, emitValue, node);
}

function compoundPlace(context: Context, { steps }: Compound): Place {
  for (let i = 0; i < steps.length - 1; i++) emitStatement(context, steps[i]);
  const last = steps.at(-1);
  if (last && isExpression(last)) return emitPlace(context, last);
  if (last) emitStatement(context, last);
  return placeOfValue(context, 0);
}

export function emitPlace(context: Context, node: Expression): Place {
  if (startsSpecializing(context, node)) return specialize(context, emitPlace, node);
  switch (node.kind) {
    case "symbol":
      return symbolPlace(context, node);
    case "index":
    case "member":
    case "swizzle":
      return accessPlace(context, node);
    case "conditional":
      return conditionalPlace(context, node);
    case "compound":
      return compoundPlace(context, node);
    case "binary":
      if (node.op !== "comma") break;
      emitStatement(context, node.left);
      return emitPlace(context, node.right);
  }
  return placeOfValue(context, emitValue(context, node));
}

function emitOperation(context: Context, node: Expression): Id {
  switch (node.kind) {
    case "constant":
      return emitConstant(context, node.type, node.values);
    case "binary":
      return emitBinary(context, node);
    case "assign":
      return emitAssignment(context, node);
    case "unary":
      return emitUnary(context, node);
    case "convert": {
      markPosition(context, node.at);
      const operand = emitValue(context, node.operand);
      return emitConversion(context, node, operand, lowerType(context, node.type));
    }
    case "construct":
      return emitConstruction(context, node);
    case "call":
      return emitCall(context, node);
    case "builtin":
      return emitBuiltin(context, node);
    default:
      return 0;
  }
}

/** 0 for an expression of type void. */
export function emitValue(context: Context, node: Expression): Id {
  switch (node.kind) {
    case "symbol":
    case "index":
    case "member":
    case "swizzle":
    case "conditional":
    case "compound": {
      const place = emitPlace(context, node);
      return place.base && loadPlace(context, place, node);
    }
    default:
      return startsSpecializing(context, node)
        ? specialize(context, emitOperation, node)
        : emitOperation(context, node);
  }
}

/** Whether both just read one variable, so that the second can take the first one's value. */
export function isSameVariable(a: Expression | undefined, b: Expression): boolean {
  return a?.kind === "symbol" && b.kind === "symbol" && a.variable === b.variable;
}

/** The values of a list of arguments. A variable that is repeated at once is loaded once. */
export function emitValues(context: Context, nodes: readonly Expression[]): Id[] {
  const values: Id[] = [];
  for (let i = 0; i < nodes.length; i++) {
    const isRepeated = i > 0 && isSameVariable(nodes[i - 1], nodes[i]);
    values.push(isRepeated ? values[i - 1] : emitValue(context, nodes[i]));
  }
  return values;
}
