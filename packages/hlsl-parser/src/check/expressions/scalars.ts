/** Takes any value apart into its scalars, and puts one together from scalars. */
import { LIMITS, reportLimit, type Position } from "@x/diagnostics";
import {
  hasMembers,
  isNumeric,
  scalarType,
  vectorType,
  withLayout,
  type Expression,
  type NumericType,
  type StructType,
  type Type,
} from "@x/intermediate";
import { assemble, scalarConstant } from "@x/semantics";
import type { Context } from "../context.js";
import { elementOf, memberOf } from "./access.js";
import { bitFieldsOf, insertBits, readBits } from "./bit-fields.js";
import { convertImplicitly, convertKind } from "./conversions.js";
import { indexAt, range } from "./matrices.js";
import { type Site, stable } from "./site.js";
import { measure } from "../types/measure.js";

/** Each bit-field and each object counts as one. */
export function scalarCount(context: Context, type: Type): number {
  if (isNumeric(type)) return type.rows * type.columns;
  if (type.kind === "array") return type.size * scalarCount(context, type.element);
  if (type.kind !== "struct") return 1;
  return type.members.reduce(
    (sum, member, i) =>
      sum + (bitFieldsOf(context, type, i).length || scalarCount(context, member.type)),
    0,
  );
}

/** Reports a type that is too large to be taken a scalar at a time. */
export function fitsCopyLimit({ context, where }: Site, type: Type): boolean {
  const fits =
    Math.max(scalarCount(context, type), measure(type).components) <= LIMITS.constantComponents.max;
  if (!fits) reportLimit(context.log, "constantComponents", where);
  return fits;
}

function collectScalars(site: Site, value: Expression, scalars: Expression[]): void {
  const { context, at } = site;
  const { type } = value;
  if (type.kind === "vector" || type.kind === "matrix") {
    const length = type.kind === "vector" ? type.rows : type.columns;
    for (let i = 0; i < length; i++) collectScalars(site, indexAt(value, i, at), scalars);
  } else if (type.kind === "array") {
    for (let i = 0; i < type.size; i++) {
      collectScalars(site, elementOf(context, value, i, at), scalars);
    }
  } else if (hasMembers(type) && heldType(context, type).kind === "struct") {
    for (let i = 0; i < type.members.length; i++) {
      const member = memberOf(context, value, i, at);
      const fields = bitFieldsOf(context, type, i);
      if (fields.length === 0) collectScalars(site, member, scalars);
      for (const bits of fields) scalars.push(readBits(site, member, bits));
    }
  } else scalars.push(value);
}

/** The value of a `ConstantBuffer<T>` or a `TextureBuffer<T>` is a T. Other types hold themselves. */
export function heldType(context: Context, type: Type): Type {
  const object = context.objects.get(type);
  return object?.kind === "constantBuffer" || object?.kind === "textureBuffer"
    ? object.element
    : type;
}

/** In the order of an initializer list: matrices row by row. `value` is evaluated once. */
export function scalarsOf(site: Site, value: Expression): Expression[] {
  if (value.type.kind === "scalar") return [value];
  const scalars: Expression[] = [];
  collectScalars(site, stable(site, value), scalars);
  return scalars;
}

function buildNumber(site: Site, type: NumericType, next: () => Expression): Expression {
  const component = () =>
    convertImplicitly(site.context, next(), scalarType(type.scalar), site.where);
  if (type.kind === "scalar") return component();
  if (type.kind === "vector") return assemble(type, range(type.rows, component), site.at);
  const row = () =>
    type.rows === 1 ? component() : buildNumber(site, vectorType(type.scalar, type.rows), next);
  return assemble(type, range(type.columns, row), site.at);
}

function buildStruct(site: Site, type: StructType, next: () => Expression): Expression {
  const members = type.members.map((member, i) => {
    const fields = bitFieldsOf(site.context, type, i);
    if (fields.length === 0) return buildValue(site, member.type, next);
    let word: Expression = scalarConstant((member.type as NumericType).scalar, 0, site.at);
    for (const bits of fields) {
      word = insertBits(site, word, bits, convertKind(site, next(), bits.type.scalar));
    }
    return word;
  });
  return assemble(type, members, site.at);
}

/** An array of images has the format of its elements. */
export function assembleParts(type: Type, parts: Expression[], at: Position): Expression {
  const whole = assemble(type, parts, at);
  const { format } = parts.at(0)?.qualifier.layout ?? {};
  if (format && type.kind === "array") whole.qualifier = withLayout(whole.qualifier, { format });
  return whole;
}

/** Calls `next` for each scalar of `type`, and converts what it gives. */
export function buildValue(site: Site, type: Type, next: () => Expression): Expression {
  if (isNumeric(type)) return buildNumber(site, type, next);
  if (type.kind === "struct") return buildStruct(site, type, next);
  if (type.kind !== "array") return convertImplicitly(site.context, next(), type, site.where);
  const elements = range(type.size, () => buildValue(site, type.element, next));
  return assembleParts(type, elements, site.at);
}

/** There must be enough scalars. Those left over are dropped. */
export function fromScalars(site: Site, type: Type, scalars: readonly Expression[]): Expression {
  let used = 0;
  return buildValue(site, type, () => scalars[used++]);
}
