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
import type { Context } from "../context.js";
import { constantEntity } from "../declarations/builtin-constants.js";
import type { QualifiedType, TemplateValue } from "../symbols.js";
import type { Flavor } from "../types/flavors.js";
import { unqualified } from "../types/resolve.js";
import { typeValue, valueKey } from "./arguments.js";

export interface Deduction {
  readonly context: Context;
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
  parameters: readonly syntax.TemplateParameter[],
  explicit: readonly TemplateValue[] = [],
): Deduction {
  return {
    context,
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
  if (!specifier.templateArguments)
    record(deduction, specifier, typeValue({ type, qualifier, precision, flavor }));
  // A constant buffer arrives as the structure that it holds.
  else if (specifier.name === "ConstantBuffer" || specifier.name === "TextureBuffer")
    deduceFromArguments(deduction, specifier.templateArguments, [plainValue(type)]);
  else
    deduceFromArguments(
      deduction,
      specifier.templateArguments,
      argumentsOf(deduction.context, type, flavor),
    );
}

export function deduceFromArguments(
  deduction: Deduction,
  patterns: readonly syntax.TemplateArgument[],
  actual: readonly TemplateValue[],
): void {
  for (const [i, pattern] of patterns.slice(0, actual.length).entries()) {
    const value = actual[i];
    if (pattern.kind === "identifier") record(deduction, pattern, value);
    else if (pattern.kind === "typeId" && value.kind === "type")
      deduceFromType(deduction, pattern, value);
  }
}
