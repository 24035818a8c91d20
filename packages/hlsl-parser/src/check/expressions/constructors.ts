/** Casts and constructors. glslang treats `(T)x` as `T(x)`; DXC's casts also flatten. */
import type { Where } from "@x/diagnostics";
import {
  arrayType,
  changed,
  compoundNode,
  constructNode,
  containsType,
  convertNode,
  ERROR,
  isConstantExpression,
  isNumeric,
  sameType,
  scalarOrVectorType,
  VOID,
  type ArrayType,
  type Expression,
  type NumericType,
  type StructType,
  type Type,
} from "@x/intermediate";
import { assemble, buildConstruction, buildSwizzle } from "@x/semantics";
import type { Context } from "../context.js";
import { spellType } from "../types/spell.js";
import { elementOf } from "./access.js";
import { convertByOperator } from "./calls.js";
import { canConvert, canReshape, convertImplicitly, convertKind, reshape } from "./conversions.js";
import { countOf, isOddMatrix, range } from "./matrices.js";
import {
  badConstructorArgument,
  noCast,
  notConstructible,
  wrongComponentCount,
} from "./messages.js";
import { isNumber, isSingle, type Numeric } from "./promotion.js";
import {
  buildValue,
  fitsCopyLimit,
  fromScalars,
  heldType,
  scalarCount,
  scalarsOf,
} from "./scalars.js";
import {
  closeSite,
  invalid,
  isInvalid,
  openSite,
  refuse,
  repeatable,
  type Site,
  spill,
  temporary,
} from "./site.js";

/** Whether it is made of numbers alone, or with `pointers` of those too. */
export function isData(type: Type, pointers = false): boolean {
  const isOther = (part: Type) =>
    !isNumeric(part) &&
    part.kind !== "struct" &&
    !(pointers && part.kind === "reference") &&
    !(part.kind === "array" && part.size > 0);
  return !containsType(type, isOther);
}

function castNumber(site: Site, value: Numeric, type: NumericType): Expression | null {
  const from = value.type;
  const lenient = !site.context.dialect.strictConstructors;
  const resizes =
    lenient &&
    from.kind === "matrix" &&
    type.kind === "matrix" &&
    !isOddMatrix(type) &&
    !isOddMatrix(from);
  const drops = lenient && countOf(type) <= countOf(from) && type.kind !== "matrix";
  if (!resizes && !drops && !canReshape(from, type)) return null;
  const converted = convertKind(site, value, type.scalar);
  if (isOddMatrix(type) || isOddMatrix(from)) return reshape(site, converted, type);
  // DXC's shorter vector is still an l-value.
  if (
    !lenient &&
    from.kind === "vector" &&
    type.kind === "vector" &&
    type.rows > 1 &&
    type.rows < from.rows
  ) {
    return buildSwizzle(
      converted,
      range(type.rows, (i) => i),
      site.at,
    );
  }
  if (type.kind === "matrix" && countOf(from) === 1) {
    return assemble(type, [reshape(site, converted, type)], site.at);
  }
  return converted.type === type ? converted : buildConstruction(type, [converted], site.at);
}

/** `(S)0`: one scalar fills a structure or an array. */
function spreadScalar(site: Site, value: Expression, type: Type): Expression {
  const simple = value.kind === "constant" || value.kind === "symbol";
  const scalar = simple ? value : spill(site, value, "scalarCopy");
  return closeSite(
    site,
    buildValue(site, type, () => scalar),
    "comma",
  );
}

/** Between arrays, glslang converts element by element where their sizes agree. */
function castArray(
  site: Site,
  value: Expression,
  from: ArrayType,
  type: ArrayType,
): Expression | null {
  const [source, element] = [from.element, type.element];
  if (!isNumeric(source) || !isNumeric(element)) return null;
  if (source.kind === "matrix" || element.kind === "matrix") return null;
  const array = repeatable(site, value);
  const scalars = source.rows === element.rows ? null : scalarsOf(site, array);
  const unconverted = scalarOrVectorType(source.scalar, element.rows);
  const elements = range(type.size, (i) => {
    const part = scalars
      ? fromScalars(site, unconverted, scalars.slice(i * element.rows, (i + 1) * element.rows))
      : elementOf(site.context, array, i, site.at);
    return convertImplicitly(site.context, part, element, site.where);
  });
  const node = assemble(type, elements, site.at);
  if (node.kind === "construct") node.heading = "structure";
  return node;
}

function castFlat(site: Site, value: Expression, type: Type): Expression | null {
  const { context } = site;
  const from = heldType(context, value.type);
  if (!isData(type, true) || !isData(from, true)) return null;
  if (!fitsCopyLimit(site, type) || !fitsCopyLimit(site, from)) return invalid(site.at);
  if (isSingle(from)) return spreadScalar(site, value, type);
  if (scalarCount(context, from) < scalarCount(context, type)) return null;
  const array =
    from.kind === "array" && type.kind === "array" && castArray(site, value, from, type);
  return closeSite(site, array || fromScalars(site, type, scalarsOf(site, value)));
}

/** `vk::BufferPointer` to and from its address. */
function castPointer(site: Site, value: Expression, type: Type): Expression | null {
  const address = scalarOrVectorType("uint64", 1);
  if (type.kind === "reference" && isSingle(value.type)) {
    return convertNode(type, convertImplicitly(site.context, value, address, site.where), site.at);
  }
  if (value.type.kind !== "reference" || !isSingle(type)) return null;
  return convertImplicitly(site.context, convertNode(address, value, site.at), type, site.where);
}

export function castTo(context: Context, value: Expression, type: Type, where: Where): Expression {
  const site = openSite(context, where);
  if (isInvalid(value) || type === ERROR) return invalid(site.at);
  if (value.kind === "constant" && value.literal && value.type === type)
    return changed(value, { literal: false });
  if (sameType(value.type, type)) return value;
  if (type === VOID) return compoundNode(VOID, "sequence", [value], site.at);
  let result: Expression | null;
  if (isNumber(value) && isNumeric(type)) result = castNumber(site, value, type);
  else if (canConvert(context, value.type, type))
    result = convertImplicitly(context, value, type, where);
  else
    result =
      convertByOperator(site, value, type) ??
      castPointer(site, value, type) ??
      castFlat(site, value, type);
  return result ?? refuse(site, noCast, spellType(context, value.type), spellType(context, type));
}

function constructFromScalars(site: Site, type: NumericType, args: Expression[]): Expression {
  const scalars = args.flatMap((arg) => scalarsOf(site, arg));
  return closeSite(site, fromScalars(site, type, scalars));
}

function constructNumber(site: Site, type: NumericType, args: Expression[]): Expression {
  const { context } = site;
  const { strictConstructors } = context.dialect;
  let given = 0;
  let last = 1;
  let isDirect = !isOddMatrix(type);
  for (let i = 0; i < args.length; i++) {
    const from = args[i].type;
    if (from.kind === "scalar" || from.kind === "vector") last = from.rows;
    else if (strictConstructors ? isData(from) : isNumeric(from)) {
      last = scalarCount(context, from);
      isDirect = false;
    } else
      return refuse(
        site,
        badConstructorArgument,
        spellType(context, type),
        spellType(context, from),
      );
    given += last;
  }
  const count = countOf(type);
  // glslang lets the last argument have components to spare.
  if (given < count || given - (strictConstructors ? 0 : last - 1) > count)
    return refuse(site, wrongComponentCount, spellType(context, type), count, given);
  if (!isDirect) return constructFromScalars(site, type, args);
  const converted = args.slice();
  for (let i = 0; i < args.length; i++) converted[i] = convertKind(site, args[i], type.scalar);
  // Unlike GLSL's, a constructor passes no precision between its arguments.
  if (converted.every(isConstantExpression)) return buildConstruction(type, converted, site.at);
  return constructNode(type, converted, site.at);
}

function constructAggregate(
  site: Site,
  declared: ArrayType | StructType,
  args: Expression[],
): Expression {
  const { context } = site;
  const type =
    declared.kind === "array" && !declared.size
      ? arrayType(declared.element, args.length)
      : declared;
  const parts =
    type.kind === "array"
      ? range(type.size, () => type.element)
      : type.members.map((member) => member.type);
  if (parts.length !== args.length) {
    return refuse(site, wrongComponentCount, spellType(context, type), parts.length, args.length);
  }
  const converted = args.map((arg, i) => convertImplicitly(context, arg, parts[i], site.where));
  return converted.some(isInvalid) ? invalid(site.at) : assemble(type, converted, site.at);
}

/** `T(a, b)`, with one argument for each element or member of an array or a structure. */
export function construct(
  context: Context,
  type: Type,
  args: Expression[],
  where: Where,
): Expression {
  const site = openSite(context, where);
  if (type === ERROR || args.some(isInvalid)) return invalid(site.at);
  if (type.kind === "rayQuery" && args.length === 0) return temporary("@query", type, site.at);
  if (type.kind === "array" || type.kind === "struct") return constructAggregate(site, type, args);
  if (args.length === 1) {
    const only = args[0];
    // `float2x2(v)` and `float4(m)` take the components in order, whatever their shape.
    const fills =
      isNumeric(type) &&
      isNumber(only) &&
      !canReshape(only.type, type) &&
      countOf(only.type) === countOf(type);
    if (!fills) return castTo(context, only, type, where);
  }
  if (isNumeric(type)) return constructNumber(site, type, args);
  return refuse(site, notConstructible, spellType(context, type));
}
