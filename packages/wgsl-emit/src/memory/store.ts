/** Stores a value part by part, so that padding keeps its bytes and atomic parts stay atomic. */
import { hasMembers, type NumericType } from "@x/intermediate";
import { append, braced, call, nested, range, reusable, temporary } from "../code.js";
import type { Context } from "../context.js";
import { fieldNames } from "../types.js";
import { flatCells, splitComponents } from "./parts.js";
import type { Stored } from "./stored.js";

/** A reference that stays the same while its parts are written, whatever its indexes read. */
function pinned(context: Context, reference: string): string {
  return /\[(?!\d+\])/.test(reference) ? `(*${temporary(context, `&${reference}`)})` : reference;
}

function storeMatrix(
  context: Context,
  stored: Stored & { form: "matrix" },
  reference: string,
  value: string,
): void {
  const turned = stored.transposed ? `transpose(${value})` : value;
  if (!stored.widened) return append(context, [`${reference} = ${turned};`]);
  const { columns, rows } = stored.type as NumericType;
  const [target, source] = [pinned(context, reference), reusable(context, turned)];
  for (const i of range(stored.transposed ? rows : columns))
    append(
      context,
      [".x", ".y"].map((part) => `${target}[${i}]${part} = ${source}[${i}]${part};`),
    );
}

function storeAggregate(context: Context, stored: Stored, reference: string, value: string): void {
  const [target, source] = [pinned(context, reference), reusable(context, value)];
  if (stored.form === "struct" && hasMembers(stored.type)) {
    for (const [i, name] of fieldNames(stored.type).entries())
      storeStored(context, stored.members[i], `${target}.${name}`, `${source}.${name}`);
  } else if (stored.form === "array" && stored.type.kind === "array") {
    const i = context.names.local("i");
    const element = `${target}[${i}]${stored.padded ? ".value" : ""}`;
    const [lines] = nested(context, () =>
      storeStored(context, stored.element, element, `${source}[${i}]`),
    );
    append(context, braced(`for (var ${i} = 0; ${i} < ${stored.type.size}; ${i}++)`, lines));
  }
}

export function storeStored(
  context: Context,
  stored: Stored,
  reference: string,
  value: string,
): void {
  switch (stored.form) {
    case "plain":
      return append(context, [`${reference} = ${value};`]);
    case "atomic":
      return append(context, [`atomicStore(&${reference}, ${value});`]);
    case "bool":
      return append(context, [`${reference} = ${stored.text}(${value});`]);
    case "split": {
      const source = temporary(context, value);
      return append(
        context,
        splitComponents(stored, reference).map((part, i) => `${part} = ${source}[${i}];`),
      );
    }
    case "flat": {
      const source = reusable(context, value);
      const cells = flatCells(stored).sort((a, b) => a.slot - b.slot);
      return append(context, [
        `${reference} = ${call(
          stored.text,
          cells.map(({ path }) => source + path),
        )};`,
      ]);
    }
    case "matrix":
      return storeMatrix(context, stored, reference, value);
    default:
      return storeAggregate(context, stored, reference, value);
  }
}
