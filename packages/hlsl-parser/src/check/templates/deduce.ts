/** Finds a template's arguments by matching the types that it spells against actual ones. */
import {
  FLOAT,
  INT,
  isFloatKind,
  isNumeric,
  scalarOrVectorType,
  scalarType,
  type Type,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import { inScope, type Context } from "../context.js";
import { constantEntity } from "../declarations/builtin-constants.js";
import { lookupTemplate } from "../lookup.js";
import type {
  QualifiedType,
  Scope,
  StructInfo,
  TemplateValue,
  TypeTemplateEntity,
} from "../symbols.js";
import type { Flavor } from "../types/flavors.js";
import { unqualified } from "../types/resolve.js";
import { typeValue, valueKey } from "./arguments.js";

export interface Deduction {
  readonly context: Context;
  /** Where the template is declared. */
  readonly scope: Scope;
  /** How many aliases have been followed. */
  depth: number;
  readonly parameters: readonly syntax.TemplateParameter[];
  /** One for each parameter, once it is known. */
  readonly values: (TemplateValue | undefined)[];
  /** The first values were given, and are not deduced. */
  readonly explicitCount: number;
  /** Whether the argument at hand is a literal without a type, which fits any number. */
  isLiteral: boolean;
  conflict: boolean;
}

export function startDeduction(
  context: Context,
  scope: Scope,
  parameters: readonly syntax.TemplateParameter[],
  explicit: readonly TemplateValue[] = [],
): Deduction {
  return {
    context,
    scope,
    depth: 0,
    parameters,
    values: [...explicit],
    explicitCount: explicit.length,
    isLiteral: false,
    conflict: false,
  };
}

function record(deduction: Deduction, name: syntax.QualifiedName, value: TemplateValue): void {
  const { context, parameters, values } = deduction;
  const index = name.scope ? -1 : parameters.findIndex((parameter) => parameter.name === name.name);
  if (index < deduction.explicitCount) return;
  const known = (values[index] ??= value);
  if (valueKey(context, known) === valueKey(context, value)) return;
  // A narrow number and a plain one meet in the plain one, and a literal must keep its fraction.
  if (known.kind !== "type" || value.kind !== "type" || !isNumeric(known.type))
    deduction.conflict = true;
  else if (deduction.isLiteral)
    deduction.conflict ||= value.type === FLOAT && !isFloatKind(known.type.scalar);
  else if (known.type === value.type) values[index] = plainValue(known.type);
  else deduction.conflict = true;
}

const sizeValue = (size: number) => constantEntity("", INT, [size]);
const plainValue = (type: Type, flavor?: Flavor) => typeValue({ ...unqualified(type), flavor });

/** The arguments that the type would have, if it were written with angle brackets. */
function argumentsOf(context: Context, type: Type, flavor: Flavor | undefined): TemplateValue[] {
  if (flavor?.kind === "ordered") return argumentsOf(context, type, flavor.plain);
  if (flavor?.kind === "stream") return [plainValue(type)];
  if (isNumeric(type)) {
    const sizes = type.kind === "matrix" ? [type.columns, type.rows] : [type.rows];
    return [plainValue(scalarType(type.scalar), flavor), ...sizes.map(sizeValue)];
  }
  const object = context.objects.get(type);
  if (object?.kind === "rayQuery") return [sizeValue(object.flags)];
  if (object)
    return [
      plainValue(object.element, flavor),
      ...(type.kind === "array" ? [sizeValue(type.size)] : []),
    ];
  if (type.kind === "image")
    return [plainValue(scalarOrVectorType(type.scalar, type.components), flavor)];
  return context.structs.get(type)?.origin?.values ?? [];
}

export function deduceFromType(
  deduction: Deduction,
  { specifier, dimensions }: Pick<syntax.TypeId, "specifier" | "dimensions">,
  actual: QualifiedType,
): void {
  let { type } = actual;
  for (const { size } of dimensions) {
    if (type.kind !== "array") return;
    if (size?.kind === "identifier") record(deduction, size, sizeValue(type.size));
    type = type.element;
  }
  if (specifier.kind !== "typeName") return;
  const { qualifier, precision, flavor } = actual;
  const patterns = specifier.templateArguments;
  if (!patterns) record(deduction, specifier, typeValue({ type, qualifier, precision, flavor }));
  else
    deduceFromArguments(
      deduction,
      patterns,
      argumentsFor(deduction, specifier, { ...actual, type }),
    );
}

const MOST_ALIASES = 8;

/** The structure itself or the nearest of its bases. */
function instanceOf(template: TypeTemplateEntity, info: StructInfo): StructInfo | undefined {
  const all = new Set([info]);
  for (const each of all) {
    if (each.origin?.template === template) return each;
    for (const base of each.bases) all.add(base);
  }
  return undefined;
}

/** The arguments with which the template that `pattern` names would give the actual type. */
function argumentsFor(
  deduction: Deduction,
  pattern: syntax.TypeName,
  actual: QualifiedType,
): readonly (TemplateValue | undefined)[] {
  const { context, scope, parameters, depth } = deduction;
  const { type, flavor } = actual;
  const info = context.structs.get(type);
  // Nothing is deduced through `A<T>::B`, whose meaning is not known yet.
  for (let outer = pattern.scope; outer; outer = outer.scope)
    if (outer.templateArguments || isParameter(parameters, outer)) return [];
  if (isParameter(parameters, pattern)) {
    const template = info?.origin?.template;
    if (template && "kind" in template) record(deduction, pattern, template);
    return argumentsOf(context, type, flavor);
  }
  const named = inScope(context, scope, () => lookupTemplate(context, pattern));
  if (named?.kind !== "typeTemplate") {
    // A constant buffer arrives as the structure that it holds.
    const isBuffer = pattern.name === "ConstantBuffer" || pattern.name === "TextureBuffer";
    return isBuffer ? [plainValue(type)] : argumentsOf(context, type, flavor);
  }
  const { declaration } = named.template;
  if (declaration.kind !== "alias") return (info && instanceOf(named, info))?.origin?.values ?? [];
  const inner = startDeduction(context, named.scope, named.template.parameters);
  inner.depth = depth + 1;
  if (depth < MOST_ALIASES) deduceFromType(inner, declaration.type, actual);
  return inner.values;
}

const isParameter = (
  parameters: Deduction["parameters"],
  { scope, name }: syntax.QualifiedName,
): boolean => !scope && parameters.some((parameter) => parameter.name === name);

export function deduceFromArguments(
  deduction: Deduction,
  patterns: readonly syntax.TemplateArgument[],
  actual: readonly (TemplateValue | undefined)[],
): void {
  for (const [i, pattern] of patterns.slice(0, actual.length).entries()) {
    const value = actual[i];
    if (!value) continue;
    if (pattern.kind === "identifier") record(deduction, pattern, value);
    else if (pattern.kind === "typeId" && value.kind === "type")
      deduceFromType(deduction, pattern, value);
  }
}
