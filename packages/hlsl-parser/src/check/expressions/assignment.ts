/** Assignments, compound assignments, increments and decrements. */
import type { Position, Where } from "@x/diagnostics";
import {
  isFloatKind,
  isUnsignedKind,
  withScalar,
  type AssignmentOperator,
  type Expression,
  type UnaryOperator,
} from "@x/intermediate";
import { buildAssignment, buildUnary, productOperator, scalarConstant } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { assignFlattened } from "../flatten.js";
import { spellType } from "../types/spell.js";
import { convertImplicitly } from "./conversions.js";
import { isOddMatrix } from "./matrices.js";
import { badOperand } from "./messages.js";
import { isMatrixOperation, operandKind, operate, OPERATORS } from "./operators.js";
import { placeRoot, replaceRoot, writable } from "./places.js";
import { isNumber, type Numeric } from "./promotion.js";
import {
  closeSite,
  invalid,
  isInvalid,
  openSite,
  positionOf,
  refuse,
  spill,
  stable,
  temporary,
  type Site,
} from "./site.js";

function coversRoot(target: Expression, root: Expression): boolean {
  if (target.kind !== "swizzle" || target.base !== root) return target === root;
  return root.type.kind === "vector" && root.type.rows === target.components.length;
}

/**
 * Applies `change` to an l-value. One of `ExpressionState.places` is changed in a copy, which is then
 * stored. `use` says whether its old value is overwritten, updated, or also the result.
 */
function modify(
  outer: Site,
  target: Expression,
  use: "overwrite" | "update" | "postfix",
  change: (target: Expression) => Expression,
): Expression {
  const { context, at } = outer;
  const root = placeRoot(context, target);
  const place = root && context.expressions.places.get(root);
  if (!root || !place) return change(target);
  const site = openSite(context, outer.where);
  const covered = coversRoot(target, root);
  const loads = use !== "overwrite" || !covered;
  const accessor = place.open(site, loads);
  const before = loads
    ? spill(site, accessor.load(), use === "postfix" ? "storeTempPre" : "storeTemp")
    : temporary("storeTemp", root.type, at);
  const after = use === "postfix" ? spill(site, before, "storeTempPost") : before;
  const changed = change(replaceRoot(target, root, after));
  if (isInvalid(changed)) return changed;
  site.steps.push(changed, accessor.store(after));
  // A bit-field keeps only the low bits of what it is given.
  if (place.narrows && use !== "postfix") return closeSite(site, accessor.load());
  const whole = covered && context.dialect.quirks.unswizzledStores;
  return closeSite(site, whole ? before : replaceRoot(target, root, before));
}

/** `left = right`, converted. It does not ask whether the source may write to `left`. */
export function assign(
  context: Context,
  left: Expression,
  right: Expression,
  where: Where,
): Expression {
  const at = positionOf(where);
  if (!placeRoot(context, left)) return store(context, left, right, where, at);
  return assignPlace(openSite(context, where), left, right);
}

function store(
  context: Context,
  target: Expression,
  given: Expression,
  where: Where,
  at: Position,
): Expression {
  const value = convertImplicitly(context, given, target.type, where, target.qualifier);
  if (isInvalid(value)) return value;
  return (
    assignFlattened(context, target, value, at) ?? buildAssignment("assign", target, value, at)
  );
}

function assignPlace(site: Site, left: Expression, right: Expression): Expression {
  const { context, where, at } = site;
  const place = context.expressions.places.get(left);
  if (place && !place.narrows && right.kind === "symbol" && right.type === left.type) {
    site.steps.push(place.open(site, false).store(right));
    return closeSite(site, right);
  }
  return modify(site, left, "overwrite", (target) => store(context, target, right, where, at));
}

/** Writes a result of an intrinsic or a method to one of its arguments. */
export function assignResult(site: Site, target: Expression, value: Expression): Expression {
  const checked = writable(site, target);
  return isInvalid(checked) ? checked : assign(site.context, checked, value, site.where);
}

/** Whether one node of the intermediate form computes `left operator= right`. */
function isDirectUpdate(
  site: Site,
  operator: syntax.ArithmeticOperator,
  left: Numeric,
  right: Numeric,
): boolean {
  const group = OPERATORS[operator][1];
  const { scalar, kind } = left.type;
  if (group !== "arithmetic" && (isFloatKind(scalar) || isFloatKind(right.type.scalar)))
    return false;
  if (scalar === "bool") return false;
  if (kind === "matrix" && !isMatrixOperation(site, operator, left.type, right.type)) return false;
  if (operator === "%" && !isUnsignedKind(scalar)) return false;
  const { dialect } = site.context;
  if (group === "shift") return !dialect.masksShiftCounts;
  const common = operandKind(operator, left, right);
  // Integers wrap, so only their quotients depend on the kind that they are computed in.
  const wraps = !isFloatKind(common) && operator !== "/" && operator !== "%";
  return common === scalar || (wraps && dialect.quirks.directUpdates);
}

function update(
  outer: Site,
  operator: syntax.ArithmeticOperator,
  left: Expression,
  right: Expression,
): Expression {
  const { context, where, at } = outer;
  if (!isNumber(left) || !isNumber(right) || !isDirectUpdate(outer, operator, left, right)) {
    const site = openSite(context, where);
    const target = stable(site, left);
    return closeSite(site, assign(context, target, operate(site, operator, target, right), where));
  }
  const [op, group] = OPERATORS[operator];
  const keepsKind = group === "shift" && right.type.scalar !== "bool";
  const shape = right.type.kind !== "matrix" && right.type.rows === 1 ? right.type : left.type;
  const type = withScalar(shape, (keepsKind ? right : left).type.scalar);
  const value = convertImplicitly(context, right, type, where, left.qualifier);
  if (!isNumber(value)) return value;
  const precise = op === "multiply" ? productOperator(left.type, value.type) : op;
  return buildAssignment(precise as AssignmentOperator, left, value, at);
}

export function checkAssignment(
  site: Site,
  operator: syntax.AssignmentOperator,
  left: Expression,
  right: Expression,
): Expression {
  const target = isInvalid(left) ? left : writable(site, left);
  if (isInvalid(target) || isInvalid(right)) return invalid(site.at);
  if (operator === "=") return closeSite(site, assign(site.context, target, right, site.where));
  const arithmetic = operator.slice(0, -1) as syntax.ArithmeticOperator;
  return closeSite(
    site,
    modify(site, target, "update", (place) => update(site, arithmetic, place, right)),
  );
}

function stepOddMatrix(
  outer: Site,
  operator: "++" | "--",
  postfix: boolean,
  matrix: Expression,
): Expression {
  const site = openSite(outer.context, outer.where);
  const target = stable(site, matrix);
  const stepped = update(
    site,
    operator === "++" ? "+" : "-",
    target,
    scalarConstant("int", 1, site.at),
  );
  if (!postfix) return closeSite(site, stepped);
  const before = spill(site, target);
  site.steps.push(stepped);
  return closeSite(site, before);
}

export function checkIncrement(
  site: Site,
  operator: "++" | "--",
  postfix: boolean,
  operand: Expression,
): Expression {
  if (isInvalid(operand)) return operand;
  if (!isNumber(operand) || operand.type.scalar === "bool") {
    return refuse(site, badOperand, operator, spellType(site.context, operand.type));
  }
  const target = writable(site, operand);
  if (isInvalid(target)) return target;
  if (isOddMatrix(target.type))
    return closeSite(site, stepOddMatrix(site, operator, postfix, target));
  const op: UnaryOperator = `${postfix ? "post" : "pre"}${operator === "++" ? "Increment" : "Decrement"}`;
  const result = modify(site, target, postfix ? "postfix" : "update", (place) =>
    buildUnary(op, place, site.at),
  );
  return closeSite(site, result);
}
