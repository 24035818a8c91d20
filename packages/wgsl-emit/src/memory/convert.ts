/** Between a value and the form in which it is stored. */
import { hasMembers, type NumericType } from "@x/intermediate/internal";
import { braced, call, infix, primary, range } from "../code.js";
import { helper, lacking, type Context } from "../context.js";
import { componentsOf, fieldNames, typeText } from "../types.js";
import type { Stored } from "./stored.js";

type Direction = "load" | "store";

export function splitComponents(stored: Stored, reference: string): string[] {
  return range(componentsOf(stored.type)).map((i) => `${reference}_${"xyzw"[i]}`);
}

function matrixBody(stored: Stored & { form: "matrix" }, direction: Direction): string[] {
  const { columns, rows } = stored.type as NumericType;
  const count = stored.transposed ? rows : columns;
  const turned = (code: string): string => (stored.transposed ? `transpose(${code})` : code);
  if (!stored.widened) return [`return ${turned("source")};`];
  if (direction === "load")
    return [
      `return ${turned(
        call(
          `mat${count}x2f`,
          range(count).map((i) => `source[${i}].xy`),
        ),
      )};`,
    ];
  return [
    `let m = ${turned("source")};`,
    `return ${call(
      stored.text,
      range(count).map((i) => `vec4f(m[${i}], 0, 0)`),
    )};`,
  ];
}

function flatBody(
  context: Context,
  stored: Stored & { form: "flat" },
  direction: Direction,
): string[] {
  const { kind, columns, rows } = stored.type as NumericType;
  const cells = range(columns).flatMap((column) =>
    range(rows).map((row) => ({
      slot: stored.transposed ? row * columns + column : column * rows + row,
      path: kind === "matrix" ? `[${column}][${row}]` : `[${row}]`,
    })),
  );
  if (direction === "load")
    return [
      `return ${call(
        typeText(context, stored.type),
        cells.map(({ slot }) => `source[${slot}]`),
      )};`,
    ];
  return [
    `return ${call(
      stored.text,
      cells.sort((a, b) => a.slot - b.slot).map(({ path }) => `source${path}`),
    )};`,
  ];
}

/** The statements that copy one element or member, which is `part` in stored form. */
function copyPart(
  context: Context,
  part: Stored,
  direction: Direction,
  path: string,
  storedPath: string,
): string[] {
  if (part.form === "atomic")
    lacking(context, "copies of arrays or structures that hold atomic variables");
  if (direction === "load")
    return [`result${path} = ${loadStored(context, part, `source${storedPath}`)};`];
  return storeStatements(context, part, `result${storedPath}`, `source${path}`);
}

function aggregateBody(context: Context, stored: Stored, direction: Direction): string[] {
  if (stored.form === "struct" && hasMembers(stored.type)) {
    const paths = fieldNames(stored.type).map((name) => `.${name}`);
    return stored.members.flatMap((member, i) =>
      copyPart(context, member, direction, paths[i], paths[i]),
    );
  }
  if (stored.form !== "array" || stored.type.kind !== "array") return [];
  const copy = copyPart(
    context,
    stored.element,
    direction,
    "[i]",
    stored.padded ? "[i].value" : "[i]",
  );
  return braced(`for (var i = 0; i < ${stored.type.size}; i++)`, copy);
}

/** Square matrices, and arrays of them, have one text whichever way they lie. */
function isTransposed(stored: Stored): boolean {
  return stored.form === "array"
    ? isTransposed(stored.element)
    : "transposed" in stored && stored.transposed;
}

function converter(context: Context, stored: Stored, direction: Direction): string {
  const value = typeText(context, stored.type);
  const [from, to] = direction === "load" ? [stored.text, value] : [value, stored.text];
  const body = (): string[] => {
    if (stored.form === "matrix") return matrixBody(stored, direction);
    if (stored.form === "flat") return flatBody(context, stored, direction);
    return [`var result: ${to};`, ...aggregateBody(context, stored, direction), "return result;"];
  };
  const key = `${direction} ${from} ${to} ${isTransposed(stored)}`;
  return helper(context, key, `${direction}_${value.replace(/\W+/g, "")}`, () =>
    braced(`(source: ${from}) -> ${to}`, body()).join("\n"),
  );
}

export function loadStored(context: Context, stored: Stored, reference: string): string {
  switch (stored.form) {
    case "plain":
      return reference;
    case "atomic":
      return `atomicLoad(&${reference})`;
    case "bool":
      return infix(reference, "!=", `${stored.text}()`);
    case "split":
      return call(stored.text, splitComponents(stored, reference));
    default:
      return call(converter(context, stored, "load"), [reference]);
  }
}

/** For a split vector, `value` is repeated, so it must have no effects. */
export function storeStatements(
  context: Context,
  stored: Stored,
  reference: string,
  value: string,
): string[] {
  switch (stored.form) {
    case "plain":
      return [`${reference} = ${value};`];
    case "atomic":
      return [`atomicStore(&${reference}, ${value});`];
    case "bool":
      return [`${reference} = ${stored.text}(${value});`];
    case "split":
      return splitComponents(stored, reference).map(
        (component, i) => `${component} = ${primary(value)}[${i}];`,
      );
    default:
      return [`${reference} = ${converter(context, stored, "store")}(${value});`];
  }
}
