/** The components of a vector or matrix that is stored as single numbers. */
import type { NumericType } from "@x/intermediate";
import { range } from "../code.js";
import { componentsOf } from "../types.js";
import type { Stored } from "./stored.js";

export function splitComponents(stored: Stored, reference: string): string[] {
  return range(componentsOf(stored.type)).map((i) => `${reference}_${"xyzw"[i]}`);
}

/** Column by column: each component's index in the array, and its path in the value. */
export function flatCells(stored: Stored & { form: "flat" }): { slot: number; path: string }[] {
  const { kind, columns, rows } = stored.type as NumericType;
  return range(columns).flatMap((column) =>
    range(rows).map((row) => ({
      slot: stored.transposed ? row * columns + column : column * rows + row,
      path: kind === "matrix" ? `[${column}][${row}]` : `[${row}]`,
    })),
  );
}
