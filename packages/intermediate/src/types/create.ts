/** The only way to make a type, so that interned types are never made twice. */
import type { Position } from "@x/diagnostics";
import type { Expression } from "../tree/expression.js";
import type { Precision, Qualifier } from "./qualifier.js";
import { isNumeric } from "./query.js";
import type { ScalarKind } from "./scalar.js";
import {
  SIMPLE_KINDS,
  type ArrayType,
  type ImageType,
  type Member,
  type NumericType,
  type SimpleType,
  type StructType,
  type Type,
} from "./type.js";

type FieldOf<T> = T extends unknown ? keyof T : never;

/**
 * A new type, or a changed copy of one. It has the fields of every kind, those of others undefined:
 * all stages read `kind` all the time, and V8 does that far faster where objects have one shape.
 */
export function createType<T extends Type>(fields: T, changes?: Partial<T>): T {
  const blank: Record<FieldOf<Type>, undefined> = {
    kind: undefined,
    scalar: undefined,
    rows: undefined,
    columns: undefined,
    element: undefined,
    size: undefined,
    sizeExpression: undefined,
    implicitSize: undefined,
    runtimeSized: undefined,
    name: undefined,
    members: undefined,
    role: undefined,
    at: undefined,
    form: undefined,
    dimension: undefined,
    arrayed: undefined,
    multisampled: undefined,
    shadow: undefined,
    external: undefined,
    components: undefined,
    block: undefined,
    qualifier: undefined,
    family: undefined,
    parameters: undefined,
    instruction: undefined,
    operands: undefined,
  };
  return Object.assign(blank as object, fields, changes);
}

interface InternedTypes {
  readonly numericTypes: Map<ScalarKind, NumericType[]>;
  readonly imageTypes: Map<ScalarKind, ImageType[]>;
  readonly simpleTypes: Map<string, SimpleType>;
}

/**
 * Stages are versioned alone, so each may bring its own copy of this package. All copies share
 * these tables, or `===` would tell two `float`s apart. The key changes if their shape does.
 */
function internedTypes(): InternedTypes {
  const realm = globalThis as unknown as Record<symbol, InternedTypes | undefined>;
  return (realm[Symbol.for("@x/intermediate interned types 2")] ??= {
    numericTypes: new Map(),
    imageTypes: new Map(),
    simpleTypes: new Map(),
  });
}

const { numericTypes, imageTypes, simpleTypes } = /* @__PURE__ */ internedTypes();

function numericType(
  kind: NumericType["kind"],
  scalar: ScalarKind,
  rows: number,
  columns: number,
  slot: number,
): NumericType {
  let shapes = numericTypes.get(scalar);
  if (!shapes) numericTypes.set(scalar, (shapes = []));
  return (shapes[slot] ??= createType({ kind, scalar, rows, columns }));
}

export function scalarType(scalar: ScalarKind): NumericType {
  return numericType("scalar", scalar, 1, 1, 0);
}

/** Sizes run from 1 to 4. */
export function vectorType(scalar: ScalarKind, size: number): NumericType {
  return numericType("vector", scalar, size, 1, size);
}

export function matrixType(scalar: ScalarKind, columns: number, rows: number): NumericType {
  return numericType("matrix", scalar, rows, columns, columns * 4 + rows);
}

export function scalarOrVectorType(scalar: ScalarKind, size: number): NumericType {
  return size === 1 ? scalarType(scalar) : vectorType(scalar, size);
}

/** The same shape with other components. */
export function withScalar(type: NumericType, scalar: ScalarKind): NumericType {
  if (type.kind === "matrix") return matrixType(scalar, type.columns, type.rows);
  return type.kind === "vector" ? vectorType(scalar, type.rows) : scalarType(scalar);
}

/** A numeric or parameterized type with other components. */
export function withComponents(type: Type, kind: ScalarKind): Type {
  if (isNumeric(type)) return withScalar(type, kind);
  return type.kind === "parameterized" ? createType(type, { scalar: kind }) : type;
}

export function simpleType(kind: SimpleType["kind"]): SimpleType {
  let type = simpleTypes.get(kind);
  if (!type) simpleTypes.set(kind, (type = createType({ kind })));
  return type;
}

export type ImageDescription = Pick<ImageType, "form" | "scalar" | "dimension"> &
  Partial<ImageType>;

function isSameImage(a: ImageType, b: ImageType): boolean {
  return (
    a.dimension === b.dimension &&
    a.form === b.form &&
    a.arrayed === b.arrayed &&
    a.multisampled === b.multisampled &&
    a.shadow === b.shadow &&
    a.external === b.external &&
    a.components === b.components
  );
}

export function imageType(description: ImageDescription): ImageType {
  const type: ImageType = {
    kind: "image",
    form: description.form,
    scalar: description.scalar,
    dimension: description.dimension,
    arrayed: description.arrayed ?? false,
    multisampled: description.multisampled ?? false,
    shadow: description.shadow ?? false,
    external: description.external ?? "none",
    components: description.components ?? 4,
  };
  let ofScalar = imageTypes.get(type.scalar);
  if (!ofScalar) imageTypes.set(type.scalar, (ofScalar = []));
  let known = ofScalar.find((other) => isSameImage(other, type));
  if (!known) ofScalar.push((known = createType(type)));
  return known;
}

export function arrayType(
  element: Type,
  size: number,
  sizeExpression: Expression | null = null,
): ArrayType {
  return createType({
    kind: "array",
    element,
    size,
    sizeExpression,
    implicitSize: 0,
    runtimeSized: false,
  });
}

export function structType(
  kind: StructType["kind"],
  name: string,
  members: Member[],
  at: Position,
): StructType {
  return createType({ kind, name, members, role: "none", at });
}

export function createMember(
  name: string,
  type: Type,
  qualifier: Qualifier,
  precision: Precision,
  at: Position,
): Member {
  return { name, type, qualifier, precision, hidden: false, placeholder: false, at };
}

function isSimple(type: Type): type is SimpleType {
  return SIMPLE_KINDS.some((kind) => kind === type.kind);
}

/** The one object for a type of the kinds that `===` compares. Null for any other. */
export function internedType(type: Type): Type | null {
  if (isSimple(type)) return simpleType(type.kind);
  switch (type.kind) {
    case "scalar":
      return scalarType(type.scalar);
    case "vector":
      return vectorType(type.scalar, type.rows);
    case "matrix":
      return matrixType(type.scalar, type.columns, type.rows);
    case "image":
      return imageType(type);
    default:
      return null;
  }
}

export const VOID = /* @__PURE__ */ simpleType("void");
export const ERROR = /* @__PURE__ */ simpleType("error");
export const BOOL = /* @__PURE__ */ scalarType("bool");
export const INT = /* @__PURE__ */ scalarType("int");
export const UINT = /* @__PURE__ */ scalarType("uint");
export const FLOAT = /* @__PURE__ */ scalarType("float");
export const DOUBLE = /* @__PURE__ */ scalarType("double");
