/** `?:` and `select`. A condition with several components chooses each of them. */
import {
  BOOL,
  builtinNode,
  changed,
  withScalar,
  type Expression,
  type NumericType,
} from "@x/intermediate";
import { buildConditional } from "@x/semantics";
import { gatherFlattened } from "../flatten.js";
import { spellType } from "../types/spell.js";
import {
  canConvert,
  convertImplicitly,
  convertKind,
  convertToCondition,
  reshape,
} from "./conversions.js";
import { isUntyped } from "./literals.js";
import { mapRows } from "./matrices.js";
import { badOperands, shortCircuitNotScalar } from "./messages.js";
import { commonKind, commonShape, isNumber, isSingle, type Numeric } from "./promotion.js";
import { invalid, isInvalid, refuse, type Site } from "./site.js";

function mismatch(site: Site, whenTrue: Expression, whenFalse: Expression): Expression {
  const [first, second] = [whenTrue, whenFalse].map(({ type }) => spellType(site.context, type));
  return refuse(site, badOperands, "?:", first, second);
}

function selectComponents(
  site: Site,
  condition: Expression,
  whenTrue: Expression,
  whenFalse: Expression,
): Expression {
  if (condition.type.kind === "matrix") {
    return mapRows(site, [condition, whenTrue, whenFalse], (row, [test, a, b]) =>
      selectComponents(row, test, a, b),
    );
  }
  if (
    condition.kind === "constant" &&
    whenTrue.kind === "constant" &&
    whenFalse.kind === "constant"
  ) {
    const values = condition.values.map((test, i) => (test ? whenTrue : whenFalse).values[i]);
    return changed(whenTrue, { values, literal: false });
  }
  return builtinNode(whenTrue.type, "mix", [whenFalse, whenTrue, condition], site.at);
}

function chooseComponents(
  site: Site,
  condition: Numeric,
  whenTrue: Expression,
  whenFalse: Expression,
): Expression {
  if (!isNumber(whenTrue) || !isNumber(whenFalse)) return mismatch(site, whenTrue, whenFalse);
  const values = commonShape(whenTrue.type, whenFalse.type);
  const shape = values && commonShape(condition.type, values);
  if (!shape) return mismatch(site, whenTrue, whenFalse);
  const kind = commonKind([whenTrue, whenFalse]);
  const [a, b] = [whenTrue, whenFalse].map((side) =>
    reshape(site, convertKind(site, side, kind), shape),
  );
  return selectComponents(site, reshape(site, convertKind(site, condition, "bool"), shape), a, b);
}

/** Both values in one type. Untyped literals stay untyped. */
function unify(site: Site, whenTrue: Expression, whenFalse: Expression): Expression[] | null {
  if (!isNumber(whenTrue) || !isNumber(whenFalse)) {
    const { context, where, at } = site;
    const { type } = canConvert(context, whenFalse.type, whenTrue.type) ? whenTrue : whenFalse;
    if (!canConvert(context, whenTrue.type, type)) return null;
    return [whenTrue, whenFalse].map((side) =>
      gatherFlattened(context, convertImplicitly(context, side, type, where), at),
    );
  }
  const shape: NumericType | null = commonShape(whenTrue.type, whenFalse.type);
  if (!shape) return null;
  const type = withScalar(shape, commonKind([whenTrue, whenFalse]));
  const [a, b] = [whenTrue, whenFalse].map((side) => convertKind(site, side, type.scalar));
  const untyped = isUntyped(whenTrue) && isUntyped(whenFalse);
  for (const side of [a, b]) if (side.kind === "constant") side.literal = untyped;
  return [reshape(site, a, type, b.qualifier), reshape(site, b, type, a.qualifier)];
}

/** Evaluates both values, unless `shortCircuit` is set. */
export function choose(
  site: Site,
  condition: Expression,
  whenTrue: Expression,
  whenFalse: Expression,
  shortCircuit = false,
): Expression {
  if ([condition, whenTrue, whenFalse].some(isInvalid)) return invalid(site.at);
  if (isNumber(condition) && !isSingle(condition.type)) {
    if (shortCircuit) return refuse(site, shortCircuitNotScalar, "?:", "select");
    return chooseComponents(site, condition, whenTrue, whenFalse);
  }
  const test = convertToCondition(site.context, condition, site.where);
  if (isInvalid(test)) return test;
  const values = unify(site, whenTrue, whenFalse);
  if (!values) return mismatch(site, whenTrue, whenFalse);
  const node = buildConditional(reshape(site, test, BOOL), values[0], values[1], site.at);
  if (node.kind === "conditional") node.shortCircuit = shortCircuit;
  return node;
}
