/** From the form in which a value is stored to the value. */
import { hasMembers, type NumericType } from "@x/intermediate";
import { braced, call, infix, range } from "../code.js";
import { helper, lacking, type Context } from "../context.js";
import { fieldNames, typeText } from "../types.js";
import { flatCells, splitComponents } from "./parts.js";
import type { Stored } from "./stored.js";

function matrixValue({ type, transposed, widened }: Stored & { form: "matrix" }): string {
  const { columns, rows } = type as NumericType;
  const count = transposed ? rows : columns;
  const narrow = widened
    ? call(
        `mat${count}x2f`,
        range(count).map((i) => `source[${i}].xy`),
      )
    : "source";
  return transposed ? `transpose(${narrow})` : narrow;
}

/** The statement that copies one element or member, which is `part` in stored form. */
function copyPart(context: Context, part: Stored, path: string, storedPath: string): string {
  if (part.form === "atomic")
    lacking(context, "copies of arrays or structures that hold atomic variables");
  return `result${path} = ${loadStored(context, part, `source${storedPath}`)};`;
}

function aggregateCopy(context: Context, stored: Stored): string[] {
  if (stored.form === "struct" && hasMembers(stored.type)) {
    const paths = fieldNames(stored.type).map((name) => `.${name}`);
    return stored.members.map((member, i) => copyPart(context, member, paths[i], paths[i]));
  }
  if (stored.form !== "array" || stored.type.kind !== "array") return [];
  const copy = copyPart(context, stored.element, "[i]", stored.padded ? "[i].value" : "[i]");
  return braced(`for (var i = 0; i < ${stored.type.size}; i++)`, [copy]);
}

/** Square matrices, and arrays of them, have one text whichever way they lie. */
function isTransposed(stored: Stored): boolean {
  return stored.form === "array"
    ? isTransposed(stored.element)
    : "transposed" in stored && stored.transposed;
}

function loader(context: Context, stored: Stored): string {
  const type = typeText(context, stored.type);
  const body = (): string[] => {
    if (stored.form === "matrix") return [`return ${matrixValue(stored)};`];
    if (stored.form === "flat")
      return [
        `return ${call(
          type,
          flatCells(stored).map(({ slot }) => `source[${slot}]`),
        )};`,
      ];
    return [`var result: ${type};`, ...aggregateCopy(context, stored), "return result;"];
  };
  const key = `load ${stored.text} ${type} ${isTransposed(stored)}`;
  return helper(context, key, `load_${type.replace(/\W+/g, "")}`, () =>
    braced(`(source: ${stored.text}) -> ${type}`, body()).join("\n"),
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
      return call(loader(context, stored), [reference]);
  }
}
