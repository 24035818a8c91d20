/** Finds a template's arguments by matching the types that it spells against actual ones. */
import { INT, isNumeric, scalarOrVectorType, scalarType, type Type } from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { constantEntity } from "../declarations/builtin-constants.js";
import type { QualifiedType, TemplateValue } from "../symbols.js";
import { unqualified } from "../types/resolve.js";
import { typeValue, valueKey } from "./arguments.js";

export interface Deduction {
  readonly context: Context;
  readonly parameters: readonly syntax.TemplateParameter[];
  /** One for each parameter, once it is known. */
  readonly values: (TemplateValue | undefined)[];
  /** The first values were given, and are not deduced. */
  readonly explicitCount: number;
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
    conflict: false,
  };
}

function record(deduction: Deduction, name: syntax.QualifiedName, value: TemplateValue): void {
  const { context, parameters, values } = deduction;
  const index = name.scope ? -1 : parameters.findIndex((parameter) => parameter.name === name.name);
  if (index < deduction.explicitCount) return;
  const known = (values[index] ??= value);
  if (valueKey(context, known) !== valueKey(context, value)) deduction.conflict = true;
}

const sizeValue = (size: number) => constantEntity("", INT, [size]);
const plainValue = (type: Type) => typeValue(unqualified(type));

/** The arguments that the type would have, if it were written with angle brackets. */
function argumentsOf(context: Context, type: Type): TemplateValue[] {
  if (isNumeric(type)) {
    const sizes = type.kind === "matrix" ? [type.columns, type.rows] : [type.rows];
    return [plainValue(scalarType(type.scalar)), ...sizes.map(sizeValue)];
  }
  const object = context.objects.get(type);
  if (object?.kind === "rayQuery") return [sizeValue(object.flags)];
  if (object)
    return [plainValue(object.element), ...(type.kind === "array" ? [sizeValue(type.size)] : [])];
  if (type.kind === "image") return [plainValue(scalarOrVectorType(type.scalar, type.components))];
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
  const { qualifier, precision } = actual;
  if (!specifier.templateArguments)
    record(deduction, specifier, typeValue({ type, qualifier, precision }));
  else
    deduceFromArguments(
      deduction,
      specifier.templateArguments,
      argumentsOf(deduction.context, type),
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
