/** Swizzles of scalars, vectors (`.xy`) and matrices (`._m00_m11`, `._11_22`). */
import { compoundNode, scalarType, vectorType, VOID, type Expression } from "@x/intermediate";
import { assemble, buildAssignment, buildSwizzle, swizzleComponents } from "@x/semantics";
import { spellType } from "../types/spell.js";
import { reshape } from "./conversions.js";
import { indexAt } from "./matrices.js";
import { badSwizzle } from "./messages.js";
import { isNumber, type Numeric } from "./promotion.js";
import { closeSite, invalid, openSite, refuse, type Site, stable } from "./site.js";

function componentOf(site: Site, vector: Numeric, index: number): Expression {
  const component = buildSwizzle(vector, [index], site.at);
  if (site.context.dialect.quirks.dropsPrecision) component.precision = "none";
  return component;
}

/** GLSL's third set of letters, `stpq`, which HLSL lacks. */
const isTextureLetter = (letter: string): boolean =>
  letter === "s" || letter === "t" || letter === "p" || letter === "q";

const inFirstRow = (column: number): Element => [0, column];

function swizzleVector(site: Site, base: Numeric, name: string): Expression | null {
  const { rows, scalar, kind } = base.type;
  const components = isTextureLetter(name[0]) ? null : swizzleComponents(name, rows);
  if (!components) return null;
  // The row of a matrix that has no other may be stored as an array, which has no swizzles.
  if (
    name.length > 1 &&
    rows > 1 &&
    base.kind === "index" &&
    isNumber(base.base) &&
    base.base.type.columns === 1
  ) {
    return scatteredElements(site, base.base, components.map(inFirstRow));
  }
  if (kind === "vector" && name.length === 1) return componentOf(site, base, components[0]);
  if (rows > 1) return buildSwizzle(base, components, site.at);
  if (name.length === 1) return base;
  return assemble(
    vectorType(scalar, name.length),
    [reshape(site, base, scalarType(scalar))],
    site.at,
  );
}

type Element = readonly [row: number, column: number];

function parseElements(name: string): Element[] | null {
  if (!/^(_m\d\d){1,4}$|^(_\d\d){1,4}$/.test(name)) return null;
  const first = name[1] === "m" ? 0 : 1;
  const digits = name.match(/\d\d/g) ?? [];
  return digits.map((pair) => [Number(pair[0]) - first, Number(pair[1]) - first]);
}

/** Unlike `m[i]`, these keep the matrix's whole qualifier. */
function partOf(site: Site, base: Expression, index: number): Expression {
  const part = indexAt(base, index, site.at);
  if (part.kind !== "constant") part.qualifier = base.qualifier;
  return part;
}

function elementsOf(site: Site, matrix: Expression, elements: readonly Element[]): Expression[] {
  const kept = elements.length > 1 ? stable(site, matrix) : matrix;
  return elements.map(([row, column]) => partOf(site, partOf(site, kept, row), column));
}

function scatteredElements(outer: Site, matrix: Numeric, elements: readonly Element[]): Expression {
  const type = vectorType(matrix.type.scalar, elements.length);
  const site = openSite(outer.context, outer.where);
  const value = closeSite(site, assemble(type, elementsOf(site, matrix, elements), site.at));
  if (new Set(elements.map(String)).size < elements.length) return value;
  site.context.expressions.places.set(value, {
    holder: matrix,
    pin: (use) => scatteredElements(use, stable(use, matrix) as Numeric, elements),
    open(use) {
      const parts = elementsOf(use, matrix, elements);
      const copy = (vector: Expression) =>
        parts.map((part, i) => buildAssignment("assign", part, indexAt(vector, i, use.at), use.at));
      return {
        load: () => assemble(type, parts, use.at),
        store: (vector) => compoundNode(VOID, "sequence", copy(vector), use.at),
      };
    },
  });
  return value;
}

function swizzleMatrix(site: Site, base: Numeric, name: string): Expression | null {
  const { rows: width, columns: height } = base.type;
  const elements = parseElements(name);
  const inside = ([row, column]: Element) =>
    row >= 0 && row < height && column >= 0 && column < width;
  if (!elements?.every(inside)) return null;
  if (elements.length === 1) return elementsOf(site, base, elements)[0];
  const [[first]] = elements;
  const wholeRow =
    elements.length === width &&
    elements.every(([row, column], i) => row === first && column === i);
  return wholeRow ? partOf(site, base, first) : scatteredElements(site, base, elements);
}

export function checkSwizzle(site: Site, base: Numeric, name: string): Expression {
  if (name === "") return invalid(site.at);
  const swizzle = base.type.kind === "matrix" ? swizzleMatrix : swizzleVector;
  return (
    swizzle(site, base, name) ?? refuse(site, badSwizzle, spellType(site.context, base.type), name)
  );
}
