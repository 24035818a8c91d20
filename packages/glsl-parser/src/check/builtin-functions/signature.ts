/**
 * Expands a signature such as `T<bool>(T, out highp S, int?)` into overloads.
 *
 * - `S` is a scalar of one of the row's component types; `T` is that, or a vector of them, and `V`
 *   a vector only. `M` is a matrix, `Q` a square one, `N` the transpose of `M`, `C` its column and
 *   `R` its row. `T<int>` has the shape of `T` with other components; `T<signed>` and
 *   `T<unsigned>` keep their width.
 * - `vector<int>[8]` is a long vector.
 * - Any other type is spelled as in GLSL, or is one of the generic types in `generic-types.ts`.
 * - Before a type stand `out`, `inout`, a precision, and `const` or `literal` for an argument that
 *   must be constant.
 * - A call may end before a parameter marked `?`. A last `...` stands for any further arguments.
 */
import {
  arrayType,
  createType,
  matrixType,
  PRECISIONS,
  scalarBits,
  scalarOrVectorType,
  scalarType,
  TEMPORARY,
  vectorType,
  withStorage,
  type BuiltinOperation,
  type ParameterizedType,
  type Precision,
  type Qualifier,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import { builtinType } from "../types/keywords.js";
import { genericType, longVectorOf } from "./generic-types.js";
import type { BuiltinFunction, BuiltinParameter, Overloads } from "./row.js";

export const IN = /* @__PURE__ */ withStorage(TEMPORARY, "in");
const OUT = /* @__PURE__ */ withStorage(TEMPORARY, "out");
const INOUT = /* @__PURE__ */ withStorage(TEMPORARY, "inout");

/** A parameter or the result, before the variables have values. */
interface Slot {
  readonly name: string;
  /** What stands in angle brackets. */
  readonly component: string | undefined;
  /** What stands in square brackets. */
  readonly size: number;
  readonly qualifier: Qualifier;
  readonly precision: Precision;
  readonly constant: BuiltinParameter["constant"];
  readonly optional: boolean;
}

interface Template {
  readonly result: Slot;
  readonly parameters: readonly Slot[];
  readonly variadic: boolean;
  /** The columns and rows that its variables range over. */
  readonly shapes: readonly (readonly [columns: number, rows: number])[];
}

/** The values of a signature's variables. `vector` is set where `T` is a long or cooperative one. */
interface Binding {
  readonly scalar: ScalarKind;
  readonly columns: number;
  readonly rows: number;
  readonly vector: ParameterizedType | null;
}

function parseSlot(text: string): Slot {
  const words = text.split(" ");
  const [, name, component, size, optional] = /^(\w+)(?:<(\w+)>)?(?:\[(\d+)\])?(\?)?$/.exec(
    words[words.length - 1],
  )!;
  return {
    name,
    component,
    size: size ? Number(size) : 0,
    qualifier: words.includes("out") ? OUT : words.includes("inout") ? INOUT : IN,
    precision: PRECISIONS.find((precision) => words.includes(precision)) ?? "none",
    constant: words.includes("const") ? "const" : words.includes("literal") ? "literal" : null,
    optional: optional !== undefined,
  };
}

function shapesOf(slots: readonly Slot[]): Template["shapes"] {
  const uses = (variable: string): boolean => slots.some(({ name }) => name === variable);
  const sizes = [2, 3, 4];
  if (uses("M")) return sizes.flatMap((columns) => sizes.map((rows) => [columns, rows] as const));
  if (uses("Q")) return sizes.map((size) => [size, size]);
  return (uses("V") ? sizes : uses("T") ? [1, ...sizes] : [1]).map((size) => [1, size]);
}

const templates = new Map<string, Template>();

function templateOf(sig: string): Template {
  let template = templates.get(sig);
  if (!template) {
    const open = sig.indexOf("(");
    const texts = sig.slice(open + 1, -1).split(", ");
    const parameters = texts.filter((text) => text !== "" && text !== "...").map(parseSlot);
    const result = parseSlot(sig.slice(0, open));
    const shapes = shapesOf([result, ...parameters]);
    template = { result, parameters, variadic: texts.includes("..."), shapes };
    templates.set(sig, template);
  }
  return template;
}

function componentKind(component: string | undefined, scalar: ScalarKind): ScalarKind {
  if (component !== "signed" && component !== "unsigned")
    return (component as ScalarKind) ?? scalar;
  const bits = scalarBits(scalar);
  return `${component === "signed" ? "int" : "uint"}${bits === 32 ? "" : bits}` as ScalarKind;
}

function elementType({ name, component, size }: Slot, binding: Binding): Type {
  const { columns, rows, vector } = binding;
  const scalar = componentKind(component, binding.scalar);
  switch (name) {
    case "S":
      return scalarType(scalar);
    case "T":
    case "V":
      return vector ? createType(vector, { scalar }) : scalarOrVectorType(scalar, rows);
    case "M":
    case "Q":
      return matrixType(scalar, columns, rows);
    case "N":
      return matrixType(scalar, rows, columns);
    case "C":
      return vectorType(scalar, rows);
    case "R":
      return vectorType(scalar, columns);
    case "vector":
      return longVectorOf(scalar, size);
    default:
      return genericType(name)?.placeholder ?? builtinType(name)!;
  }
}

function slotType(slot: Slot, binding: Binding): Type {
  const element = elementType(slot, binding);
  return slot.size > 0 && slot.name !== "vector" ? arrayType(element, slot.size) : element;
}

function addOverloads(
  overloads: BuiltinFunction[],
  name: string,
  row: Overloads,
  binding: Binding,
): void {
  const template = templateOf(row.sig);
  const add = (parameters: BuiltinParameter[], variadic: boolean): void => {
    overloads.push({
      name,
      op: row.op ?? (name as BuiltinOperation),
      parameters,
      variadic,
      generic: variadic || parameters.some(({ covers }) => covers),
      returnType: slotType(template.result, binding),
      returnPrecision: template.result.precision,
      row,
      texel: row.texel ?? false,
      plain:
        !(row.extensions || row.check || row.lower || row.result) &&
        !parameters.some(({ constant }) => constant),
    });
  };
  const parameters: BuiltinParameter[] = [];
  for (const slot of template.parameters) {
    const { qualifier, constant } = slot;
    const precision = binding.vector ? "none" : slot.precision;
    if (slot.optional) add(parameters.slice(), false);
    const covers = genericType(slot.name)?.covers ?? null;
    parameters.push({ type: slotType(slot, binding), qualifier, precision, constant, covers });
  }
  add(parameters, template.variadic);
}

export function expandSignature(
  name: string,
  row: Overloads,
  scalar: ScalarKind,
): BuiltinFunction[] {
  const overloads: BuiltinFunction[] = [];
  for (const [columns, rows] of templateOf(row.sig).shapes) {
    addOverloads(overloads, name, row, { scalar, columns, rows, vector: null });
  }
  return overloads;
}

/** The overloads in which `T` has the shape of a long or cooperative vector. */
export function expandForVector(
  name: string,
  row: Overloads,
  vector: ParameterizedType,
): BuiltinFunction[] {
  const overloads: BuiltinFunction[] = [];
  const covered =
    vector.family === "longVector" ? row.vectors !== "short" : row.vectors === "cooperative";
  if (!covered || !/\b[TV]\b/.test(row.sig)) return overloads;
  for (const scalar of row.over ?? []) {
    addOverloads(overloads, name, row, { scalar, columns: 1, rows: 1, vector });
  }
  return overloads;
}
