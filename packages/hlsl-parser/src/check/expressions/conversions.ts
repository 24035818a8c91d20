/** Implicit conversions: of the kind of the components first, then of the shape. */
import type { Where } from "@x/diagnostics";
import {
  BOOL,
  changed,
  changeQualifier,
  ERROR,
  Flag,
  imageType,
  isNumeric,
  sameType,
  scalarType,
  TEMPORARY,
  withScalar,
  type Expression,
  type Member,
  type NumericType,
  type Qualifier,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import { assemble, convertScalars } from "@x/semantics";
import type { Context } from "../context.js";
import { gatherFlattened } from "../flatten.js";
import { pathToBase } from "../symbols.js";
import { spellType } from "../types/spell.js";
import { memberOf } from "./access.js";
import { isHeapElement, readHeap } from "./heaps.js";
import { isUntyped, withOwnDigits } from "./literals.js";
import { countOf, isOddMatrix, mapRows, range } from "./matrices.js";
import { conditionNotScalar, noConversion, truncatedValue } from "./messages.js";
import { isLine, isNumber, isSingle, type Numeric } from "./promotion.js";
import { fromScalars, heldType, scalarsOf } from "./scalars.js";
import {
  closeSite,
  invalid,
  isInvalid,
  openSite,
  positionOf,
  refuse,
  repeatable,
  type Site,
  stable,
} from "./site.js";

/** Changes the components of a number, whatever they are. */
export function convertKind(site: Site, operand: Expression, kind: ScalarKind): Expression {
  const value = withOwnDigits(site.context, operand);
  if (!isNumber(value) || value.type.scalar === kind) return value;
  const type = withScalar(value.type, kind);
  if (value.kind === "conditional" && isUntyped(value)) {
    const whenTrue = convertKind(site, value.whenTrue, kind);
    const whenFalse = convertKind(site, value.whenFalse, kind);
    return changed(value, { type, whenTrue, whenFalse });
  }
  if (value.kind === "constant") return convertScalars(value, kind);
  if (!isOddMatrix(value.type) && !isOddMatrix(type)) {
    const converted = convertScalars(value, kind);
    if (type.kind === "vector" && type.rows === 1) converted.type = scalarType(kind);
    return converted;
  }
  return convertRows(site, value, kind);
}

function convertRows(site: Site, matrix: Expression, kind: ScalarKind): Expression {
  return mapRows(site, [matrix], (_, [row]) => convertScalars(row, kind));
}

/** Whether a number spreads to, or is cut down or rearranged to, another shape. */
export function canReshape(from: NumericType, to: NumericType): boolean {
  if (countOf(from) === 1 || countOf(to) === 1) return true;
  if (from.kind === "matrix" && to.kind === "matrix") {
    return to.rows <= from.rows && to.columns <= from.columns;
  }
  return isLine(from) && isLine(to) ? countOf(to) <= countOf(from) : countOf(to) === countOf(from);
}

function reshapeOddMatrix(site: Site, value: Numeric, type: NumericType): Expression {
  const scalars = scalarsOf(site, value);
  const from = value.type;
  const corner = from.kind === "matrix" && type.kind === "matrix";
  const chosen = range(countOf(type), (i) => {
    if (scalars.length === 1) return scalars[0];
    return scalars[corner ? Math.floor(i / type.rows) * from.rows + (i % type.rows) : i];
  });
  return fromScalars(site, type, chosen);
}

/** Gives a number the shape of `shape`. As in glslang, the node takes its destination's qualifier. */
export function reshape(
  outer: Site,
  value: Expression,
  shape: NumericType,
  qualifier: Qualifier = TEMPORARY,
): Expression {
  if (!isNumber(value)) return value;
  const type = shape.scalar === value.type.scalar ? shape : withScalar(shape, value.type.scalar);
  return value.type === type ? value : changeShape(outer, value, type, qualifier);
}

function changeShape(
  outer: Site,
  value: Numeric,
  type: NumericType,
  qualifier: Qualifier,
): Expression {
  const site = openSite(outer.context, outer.where);
  if (isOddMatrix(type) || isOddMatrix(value.type)) {
    return closeSite(site, reshapeOddMatrix(site, stable(site, value) as Numeric, type));
  }
  const spreads = type.kind === "matrix" && countOf(value.type) === 1;
  const source = spreads ? repeatable(site, value) : value;
  const node = assemble(
    type,
    range(spreads ? countOf(type) : 1, () => source),
    value.at,
  );
  if (node.kind !== "constant" && site.context.dialect.quirks.reshapeTakesQualifier) {
    const flags = qualifier.flags & ~Flag.specConstant;
    node.qualifier = flags === qualifier.flags ? qualifier : changeQualifier(qualifier, { flags });
  }
  return closeSite(site, node);
}

/** The members that lead from a structure to its base `to`, or null if that is none of its bases. */
export function basePath(context: Context, from: Type, to: Type): number[] | null {
  const derived = context.structs.get(heldType(context, from));
  const base = context.structs.get(to);
  return derived && base ? pathToBase(derived, base) : null;
}

export function followPath(site: Site, value: Expression, path: readonly number[]): Expression {
  return path.reduce((holder, index) => memberOf(site.context, holder, index, site.at), value);
}

/** A structure from the members of a `ConstantBuffer<T>`, or of another structure. */
function copyMembers(outer: Site, holder: Expression, type: Type): Expression {
  const site = openSite(outer.context, outer.where);
  const kept = stable(site, holder);
  const count = type.kind === "struct" ? type.members.length : 0;
  const members = range(count, (i) => memberOf(site.context, kept, i, site.at));
  return closeSite(site, assemble(type, members, site.at));
}

/** Whether a texture is the same but for being compared with, which only its uses decide. */
function sameButForShadow(from: Type, to: Type): boolean {
  if (from.kind !== "image" || to.kind !== "image") return false;
  return imageType({ ...from, shadow: to.shadow }) === imageType(to);
}

/** DXC takes two structures with the same members, whatever their names, for one another. */
function isTwin(context: Context, from: Type, to: Type): boolean {
  if (from.kind !== "struct" || to.kind !== "struct" || !context.dialect.twinStructs) return false;
  const matches = ({ type }: Member, i: number) => sameType(type, to.members[i].type);
  return (
    from.members.length > 0 &&
    from.members.length === to.members.length &&
    from.members.every(matches)
  );
}

export function canConvert(context: Context, from: Type, to: Type): boolean {
  if (isNumeric(from) && isNumeric(to)) return canReshape(from, to);
  if (from === ERROR || to === ERROR || sameType(from, to)) return true;
  return (
    basePath(context, from, to) !== null ||
    isTwin(context, from, to) ||
    sameButForShadow(from, to) ||
    isHeapElement(context, from, to)
  );
}

/** The conversion of initializers, assignments, arguments and returned values. */
export function convertImplicitly(
  context: Context,
  value: Expression,
  type: Type,
  where: Where,
  qualifier: Qualifier = TEMPORARY,
): Expression {
  const from = value.type;
  if (from === type || isInvalid(value)) return value;
  if (type === ERROR) return invalid(positionOf(where));
  const site = openSite(context, where);
  if (!canConvert(context, from, type)) {
    return refuse(site, noConversion, spellType(context, from), spellType(context, type));
  }
  if (isNumeric(type)) {
    if (context.dialect.warnsOfTruncation && isNumeric(from) && countOf(type) < countOf(from)) {
      context.log.report(truncatedValue, where, spellType(context, from), spellType(context, type));
    }
    return reshape(site, convertKind(site, value, type.scalar), type, qualifier);
  }
  if (isHeapElement(context, from, type)) return readHeap(site, value, type);
  const path = basePath(context, from, type);
  if (sameType(from, type)) return value;
  if (!path) return isTwin(context, from, type) ? copyMembers(site, value, type) : value;
  if (path.length > 0) return gatherFlattened(context, followPath(site, value, path), site.at);
  return copyMembers(site, value, type);
}

/** For `if` and the loops. */
export function convertToCondition(context: Context, value: Expression, where: Where): Expression {
  if (value.type === BOOL || isInvalid(value)) return value;
  const site = openSite(context, where);
  if (!isSingle(value.type))
    return refuse(site, conditionNotScalar, spellType(context, value.type));
  const condition = convertKind(site, value, "bool");
  return value.type.kind === "matrix" ? reshape(site, condition, BOOL) : condition;
}
