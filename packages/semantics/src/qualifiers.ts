/** What the result of an operation keeps of its operands' qualifiers. */
import {
  Flag,
  SPEC_CONSTANT,
  TEMPORARY,
  withFlags,
  scalarKindOf,
  isFloatKind,
  isConstantExpression,
  isNonUniform,
  type Expression,
  type Qualifier,
} from "@x/intermediate";

const NON_UNIFORM = /* @__PURE__ */ withFlags(TEMPORARY, 0x8000 satisfies typeof Flag.nonUniform);

export function isFloating(expression: Expression): boolean {
  const kind = scalarKindOf(expression.type);
  return kind !== null && isFloatKind(kind);
}

/**
 * The qualifier of a result that was not folded. `specializable` says whether OpSpecConstantOp
 * can compute it. For one operand, pass it twice.
 */
export function resultQualifier(a: Expression, b: Expression, specializable: boolean): Qualifier {
  if ((a.qualifier.flags | b.qualifier.flags) === 0) return TEMPORARY;
  if (specializable && isConstantExpression(a) && isConstantExpression(b)) return SPEC_CONSTANT;
  return isNonUniform(a) || isNonUniform(b) ? NON_UNIFORM : TEMPORARY;
}
