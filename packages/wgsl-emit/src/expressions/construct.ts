/** Conversions and constructors. */
import {
  isNumeric,
  type Construction,
  type Conversion,
  type NumericType,
  type Type,
} from "@x/intermediate";
import { call, primary, range, reusable, swizzled } from "../code.js";
import type { Context } from "../context.js";
import { typeText, vectorText } from "../types.js";
import { emitValue, emitValues } from "./expression.js";

export function emitConversion(context: Context, { type, operand }: Conversion): string {
  const [text, code] = [typeText(context, type), emitValue(context, operand)];
  return text === typeText(context, operand.type) ? code : `${text}(${code})`;
}

function componentTexts(
  context: Context,
  code: string,
  { kind, rows, columns }: NumericType,
): string[] {
  if (rows * columns === 1) return [code];
  const name = reusable(context, code);
  if (kind !== "matrix") return range(rows).map((row) => swizzled(name, [row]));
  return range(columns).flatMap((column) => range(rows).map((row) => `${name}[${column}][${row}]`));
}

/** A matrix from a matrix, or from a scalar on its diagonal; the rest is as in the identity. */
function resizedMatrix(
  context: Context,
  type: NumericType,
  code: string,
  from: NumericType,
): string[] {
  const name = primary(reusable(context, code));
  return range(type.columns).map((column) => {
    const isCopied = from.kind === "matrix" && column < from.columns;
    const kept = isCopied ? Math.min(from.rows, type.rows) : 0;
    const source =
      kept === from.rows ? `${name}[${column}]` : swizzled(`${name}[${column}]`, range(kept));
    const diagonal = from.kind === "matrix" ? "1.0f" : name;
    const rest = range(type.rows)
      .slice(kept)
      .map((row) => (row === column ? diagonal : "0.0f"));
    return rest.length === 0
      ? source
      : call(`vec${type.rows}f`, isCopied ? [source, ...rest] : rest);
  });
}

function numericArguments(
  context: Context,
  type: NumericType,
  codes: string[],
  types: NumericType[],
): string[] {
  const [first] = types;
  const count = type.rows * type.columns;
  const given = types.reduce((sum, { rows, columns }) => sum + rows * columns, 0);
  if (type.kind === "matrix") {
    if (types.length === 1 && (first.kind === "matrix" || given === 1))
      return resizedMatrix(context, type, codes[0], first);
    if (given === count && types.every(({ kind, rows }) => kind === "vector" && rows === type.rows))
      return codes;
  } else if (types.every(({ kind }) => kind !== "matrix")) {
    if (given === count || given === 1) return codes;
    if (types.length === 1) return [swizzled(codes[0], range(count))];
  }
  return codes.flatMap((code, i) => componentTexts(context, code, types[i])).slice(0, count);
}

export function emitConstruction(context: Context, { type, args }: Construction): string {
  const text = typeText(context, type);
  const codes = emitValues(context, args);
  const types: Type[] = args.map((argument) => argument.type);
  if (types.length === 1 && typeText(context, types[0]) === text) return codes[0];
  if (!isNumeric(type) || !types.every(isNumeric)) return call(text, codes);
  const converted = codes.map((code, i) => {
    const { kind, scalar, rows } = types[i];
    return scalar === type.scalar || kind === "matrix"
      ? code
      : `${vectorText(context, type.scalar, rows)}(${code})`;
  });
  const parts = numericArguments(context, type, converted, types);
  const hasFloats = type.scalar !== "float" && types.some(({ kind }) => kind === "matrix");
  return call(
    text,
    hasFloats ? parts.map((part) => `${vectorText(context, type.scalar, 1)}(${part})`) : parts,
  );
}
