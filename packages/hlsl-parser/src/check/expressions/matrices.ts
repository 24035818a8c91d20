/**
 * SPIR-V's matrices are of floats, at least two by two, and have few operations. Everything else
 * that HLSL does with a matrix is done a row at a time. A row is a column of the intermediate form.
 */
import type { Position } from "@x/diagnostics";
import {
  isNumeric,
  isSpirvMatrix,
  matrixType,
  type Expression,
  type NumericType,
  type Type,
} from "@x/intermediate";
import { assemble, buildIndex, scalarConstant } from "@x/semantics";
import { closeSite, openSite, type Site, stable } from "./site.js";

/** A matrix that SPIR-V has no type for. */
export function isOddMatrix(type: Type): boolean {
  return type.kind === "matrix" && !isSpirvMatrix(type);
}

export function indexAt(base: Expression, index: number, at: Position): Expression {
  return buildIndex(base, scalarConstant("int", index, at), at);
}

/** A row of one component is given as a scalar. */
export function rowOf(matrix: Expression, row: number, at: Position): Expression {
  const vector = indexAt(matrix, row, at);
  return vector.type.kind === "vector" && vector.type.rows === 1 ? indexAt(vector, 0, at) : vector;
}

export function countOf(type: NumericType): number {
  return type.rows * type.columns;
}

export function range<Item>(length: number, item: (index: number) => Item): Item[] {
  // `Array.from` with a length is several times slower.
  const items: Item[] = [];
  for (let index = 0; index < length; index++) items.push(item(index));
  return items;
}

/**
 * Makes a matrix from what `compute` gives for each row of the operands. Operands that are not
 * matrices go to every row. What only writes results gives no matrix.
 */
export function mapRows(
  outer: Site,
  operands: readonly Expression[],
  compute: (site: Site, rows: Expression[]) => Expression,
  gives: "rows" | "nothing" = "rows",
): Expression {
  const site = openSite(outer.context, outer.where);
  const kept = operands.map((operand) => stable(site, operand));
  const shape = kept.map(({ type }) => type).find((type) => type.kind === "matrix") as NumericType;
  const rows = range(shape.columns, (row) => {
    const rowSite = openSite(site.context, site.where);
    const parts = kept.map((part) =>
      part.type.kind === "matrix" ? rowOf(part, row, site.at) : part,
    );
    return closeSite(rowSite, compute(rowSite, parts));
  });
  const { type } = rows[0];
  if (isNumeric(type) && gives === "rows") {
    return closeSite(
      site,
      assemble(matrixType(type.scalar, rows.length, type.rows), rows, site.at),
    );
  }
  site.steps.push(...rows.slice(0, -1));
  return closeSite(site, rows[rows.length - 1]);
}
