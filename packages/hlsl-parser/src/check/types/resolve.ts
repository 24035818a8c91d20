/** From a type as it is written to a type of the intermediate form. */
import { LIMITS, reportLimit, suggest, type Where } from "@x/diagnostics";
import {
  arrayType,
  ERROR,
  isNumeric,
  isSpecConstant,
  TEMPORARY,
  VOID,
  withLayout,
  withScalar,
  type Type,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import { MAX_INT, wholeValue } from "../constants.js";
import type { Context } from "../context.js";
import { hasKeyword, matrixOrderOf } from "../declarations/traits.js";
import { checkExpression } from "../expressions/index.js";
import { lookupType, spellName } from "../lookup.js";
import { integerRequired, outOfRange } from "../messages.js";
import type { QualifiedType, Scope } from "../symbols.js";
import { builtinType } from "./builtin.js";
import { resolveEnum } from "./enums.js";
import { normalizedFlavor } from "./flavors.js";
import { measure } from "./measure.js";
import { badElementType, unknownType } from "./messages.js";
import { resolveStruct } from "./structs.js";

export function unqualified(type: Type): QualifiedType {
  return { type, qualifier: TEMPORARY, precision: "none", flavor: undefined };
}

export function isUnsized(type: Type): boolean {
  return type.kind === "array" && type.size === 0;
}

export const INVALID_TYPE: QualifiedType = { type: ERROR, qualifier: TEMPORARY, precision: "none" };

function* typeNamesInScope(context: Context): Generator<string> {
  for (let scope: Scope | null = context.scope; scope; scope = scope.parent) {
    for (const [name, { kind }] of scope.entities) if (kind === "type") yield name;
  }
}

export function resolveTypeName(context: Context, name: syntax.TypeName): QualifiedType {
  const entity = lookupType(context, name);
  if (entity?.kind === "type") return entity;
  const builtin = builtinType(context, name);
  if (builtin) return builtin;
  const report = context.log.report(unknownType, name, spellName(name));
  suggest(report, name.name, typeNamesInScope(context));
  return INVALID_TYPE;
}

const UNSIGNED = { int: "uint", int16: "uint16", int64: "uint64" } as const;

const TYPE_MODIFIERS: ReadonlySet<string> = /* @__PURE__ */ new Set([
  "globallycoherent",
  "unorm",
  "snorm",
  "unsigned",
  "row_major",
  "column_major",
]);

const bearsOnType = (modifier: syntax.Modifier): boolean =>
  modifier.kind === "keyword" && TYPE_MODIFIERS.has(modifier.name);

export function resolveSpecifier(
  context: Context,
  specifier: syntax.TypeSpecifier,
  modifiers: readonly syntax.Modifier[],
): QualifiedType {
  if (specifier.kind === "struct") return resolveStruct(context, specifier);
  if (specifier.kind === "enum") return resolveEnum(context, specifier);
  const resolved = resolveTypeName(context, specifier);
  return modifiers.length === 0 ? resolved : withModifiers(context, resolved, modifiers);
}

function withModifiers(
  context: Context,
  resolved: QualifiedType,
  modifiers: readonly syntax.Modifier[],
): QualifiedType {
  const { type } = resolved;
  if (!modifiers.some(bearsOnType)) return resolved;
  if (hasKeyword(modifiers, "globallycoherent")) context.expressions.coherentTypes.add(type);
  if (!isNumeric(type)) return resolved;
  const range = ["unorm", "snorm"].find((word) => hasKeyword(modifiers, word));
  if (range)
    return {
      ...resolved,
      flavor: normalizedFlavor(range, resolved.flavor),
    };
  if (hasKeyword(modifiers, "unsigned") && type.scalar in UNSIGNED) {
    return { ...resolved, type: withScalar(type, UNSIGNED[type.scalar as keyof typeof UNSIGNED]) };
  }
  const word = ["row_major", "column_major"].find((order) => hasKeyword(modifiers, order));
  const matrix = word && type.kind === "matrix" ? matrixOrderOf(word) : null;
  return matrix ? { ...resolved, qualifier: withLayout(resolved.qualifier, { matrix }) } : resolved;
}

/** The type itself, or ERROR if it is beyond a limit. */
export function withinLimits(context: Context, type: Type, where: Where): Type {
  const { depth, components } = measure(type);
  if (depth <= LIMITS.typeDepth.max && components <= LIMITS.typeComponents.max) return type;
  reportLimit(context.log, depth > LIMITS.typeDepth.max ? "typeDepth" : "typeComponents", where);
  return ERROR;
}

function arrayOf(context: Context, element: Type, { size: node }: syntax.Dimension): Type {
  if (!node) return arrayType(element, 0);
  const expression = checkExpression(context, node);
  if (expression.type === ERROR) return ERROR;
  const size = wholeValue(expression);
  if (size !== null && size >= 1 && size <= MAX_INT) {
    return withinLimits(
      context,
      arrayType(element, size, isSpecConstant(expression) ? expression : null),
      node,
    );
  }
  if (size === null) context.log.report(integerRequired, node, "the size of an array");
  else context.log.report(outOfRange, node, "the size of an array", 1, MAX_INT);
  return ERROR;
}

export function withDimensions(
  context: Context,
  element: QualifiedType,
  dimensions: readonly syntax.Dimension[],
): QualifiedType {
  let { type } = element;
  // A typedef's array without a size is sized anew by each of its variables.
  if (type.kind === "array" && type.size === 0) type = arrayType(type.element, 0);
  else if (dimensions.length === 0) return element;
  const isValueless = type === VOID || type.kind === "string";
  if (isValueless || dimensions.length > LIMITS.arrayDimensions.max) {
    if (isValueless) context.log.report(badElementType, dimensions[0], "an array", type.kind);
    else reportLimit(context.log, "arrayDimensions", dimensions[0]);
    return INVALID_TYPE;
  }
  const inner = dimensions.find(({ size }, i) => i > 0 && !size);
  if (inner) {
    context.log.report(integerRequired, inner, "the size of an inner array");
    return INVALID_TYPE;
  }
  for (let i = dimensions.length - 1; i >= 0 && type !== ERROR; i--) {
    type = arrayOf(context, type, dimensions[i]);
  }
  return {
    type,
    qualifier: element.qualifier,
    precision: element.precision,
    flavor: element.flavor,
  };
}

export function resolveTypeId(context: Context, node: syntax.TypeId): QualifiedType {
  const element = resolveSpecifier(context, node.specifier, node.modifiers);
  return withDimensions(context, element, node.dimensions);
}
