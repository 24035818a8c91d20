/** Constant nodes, and the two kinds of constant expression: folded, and specialized later. */
import type { Position } from "@x/diagnostics";
import { constantNode } from "../tree/create.js";
import type { Constant, Expression, Scalar } from "../tree/expression.js";
import { scalarType } from "../types/create.js";
import { Flag } from "../types/qualifier.js";
import { isIntegerKind, type ScalarKind } from "../types/scalar.js";
import { convertValue } from "./fold/scalars.js";

export function scalarConstant(kind: ScalarKind, value: Scalar, at: Position): Constant {
  return constantNode(scalarType(kind), [convertValue(value, kind)], at);
}

export function isSpecConstant(expression: Expression): boolean {
  return (expression.qualifier.flags & Flag.specConstant) !== 0;
}

/** A folded constant or a specialization constant. */
export function isConstantExpression(expression: Expression): boolean {
  return expression.kind === "constant" || isSpecConstant(expression);
}

export function isNonUniform(expression: Expression): boolean {
  return (expression.qualifier.flags & Flag.nonUniform) !== 0;
}

export function allFolded(expressions: readonly Expression[]): expressions is Constant[] {
  for (const expression of expressions) if (expression.kind !== "constant") return false;
  return true;
}

/** The value of a folded integer scalar. */
export function integerValue(expression: Expression): number | null {
  if (expression.kind !== "constant") return null;
  const { type, values } = expression;
  return type.kind === "scalar" && isIntegerKind(type.scalar) ? Number(values[0]) : null;
}
