/** Implicit conversions (GLSL 4.1.10), and what the extensions for sized types add to them. */
import {
  isNumeric,
  sameType,
  scalarKindOf,
  type Expression,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import { convertScalars } from "@x/semantics";
import type { Availability } from "../../availability.js";
import { isAnyExtensionOn, isAvailable, isExtensionOn } from "../availability.js";
import type { Context } from "../context.js";
import { isLongVector, sameVectorShape } from "./cooperative-types.js";

type ConversionTable = Partial<Record<ScalarKind, readonly ScalarKind[]>>;

interface ConversionRow extends Availability {
  readonly conversions: ConversionTable;
}

const EXPLICIT_TYPES = [
  "GL_EXT_shader_explicit_arithmetic_types",
  "GL_EXT_shader_explicit_arithmetic_types_int8",
  "GL_EXT_shader_explicit_arithmetic_types_int16",
  "GL_EXT_shader_explicit_arithmetic_types_int32",
  "GL_EXT_shader_explicit_arithmetic_types_int64",
  "GL_EXT_shader_explicit_arithmetic_types_float16",
  "GL_EXT_shader_explicit_arithmetic_types_float32",
  "GL_EXT_shader_explicit_arithmetic_types_float64",
] as const;

const CONVERSIONS: readonly ConversionRow[] = [
  {
    desktop: 120,
    extensions: ["GL_EXT_shader_implicit_conversions", ...EXPLICIT_TYPES],
    esFloor: 310,
    conversions: { int: ["float"], uint: ["float"] },
  },
  {
    desktop: 400,
    extensions: ["GL_EXT_shader_implicit_conversions", "GL_ARB_gpu_shader5", "GL_NV_gpu_shader5"],
    esFloor: 310,
    conversions: { int: ["uint"] },
  },
  {
    desktop: 120,
    conversions: {
      int: ["int64", "uint64", "double"],
      uint: ["uint64", "double"],
      int64: ["uint64", "double"],
      uint64: ["double"],
      float: ["double"],
    },
  },
  {
    extensions: EXPLICIT_TYPES,
    esFloor: 310,
    conversions: {
      int8: [
        "uint8",
        "int16",
        "uint16",
        "int",
        "uint",
        "int64",
        "uint64",
        "float16",
        "float",
        "double",
      ],
      uint8: ["int16", "uint16", "int", "uint", "int64", "uint64", "float16", "float", "double"],
      int16: ["uint16", "int", "uint", "int64", "uint64", "float16", "float", "double"],
      uint16: ["int", "uint", "int64", "uint64", "float16", "float", "double"],
      int: ["int64", "uint64", "double"],
      uint: ["int64", "uint64", "double"],
      int64: ["uint64", "double"],
      uint64: ["double"],
      float16: ["float", "double"],
      float: ["double"],
    },
  },
  {
    extensions: ["GL_AMD_gpu_shader_int16"],
    conversions: {
      int16: ["uint16", "int", "uint", "int64", "uint64", "float16", "float", "double"],
      uint16: ["uint", "uint64", "float16", "float", "double"],
    },
  },
  { extensions: ["GL_AMD_gpu_shader_half_float"], conversions: { float16: ["float", "double"] } },
  {
    extensions: ["GL_NV_gpu_shader5"],
    conversions: {
      int8: ["int", "uint", "int64", "uint64", "float", "double"],
      uint8: ["uint", "uint64", "float", "double"],
      int16: ["int", "uint", "int64", "uint64", "float", "double"],
      uint16: ["uint", "uint64", "float", "double"],
      float16: ["float", "double"],
    },
  },
];

/** The floats that have no arithmetic, each with the wider ones that hold all of its values. */
const SMALL_FLOATS: ConversionTable = {
  bfloat16: ["float", "double"],
  floate5m2: ["bfloat16", "float16", "float", "double"],
  floate4m3: ["bfloat16", "float16", "float", "double"],
  floate2m1: ["floate5m2", "floate4m3", "bfloat16", "float16", "float", "double"],
  floate3m2: ["floate5m2", "floate4m3", "bfloat16", "float16", "float", "double"],
  floate2m3: ["floate4m3", "bfloat16", "float16", "float", "double"],
  floatmxint8: ["bfloat16", "float16", "float", "double"],
  floatue8m0: [],
};

export function hasNoArithmetic(kind: ScalarKind): boolean {
  return kind !== "float" && kind !== "int" && SMALL_FLOATS[kind] !== undefined;
}

export function usesExplicitTypes(context: Context): boolean {
  return isAnyExtensionOn(context, EXPLICIT_TYPES);
}

export function convertsKind(context: Context, from: ScalarKind, to: ScalarKind): boolean {
  if (from === to || SMALL_FLOATS[from]?.includes(to)) return true;
  for (const row of CONVERSIONS) {
    if (row.conversions[from]?.includes(to) && isAvailable(context, row)) return true;
  }
  return false;
}

/** The kind that two operands are both converted to. */
export function commonKind(context: Context, a: ScalarKind, b: ScalarKind): ScalarKind | null {
  if (a === b) return a;
  if (hasNoArithmetic(a) || hasNoArithmetic(b)) return null;
  if (context.es && !isExtensionOn(context, "GL_EXT_shader_implicit_conversions")) return null;
  if (convertsKind(context, a, b)) return b;
  return convertsKind(context, b, a) ? a : null;
}

export function convertsType(context: Context, from: Type, to: Type): boolean {
  if (isNumeric(from) && isNumeric(to)) {
    if (from.rows !== to.rows || from.columns !== to.columns) return false;
    return convertsKind(context, from.scalar, to.scalar);
  }
  if (!isLongVector(from) && !isLongVector(to)) return sameType(from, to);
  const [source, target] = [scalarKindOf(from), scalarKindOf(to)];
  return !!source && !!target && sameVectorShape(from, to) && convertsKind(context, source, target);
}

/** Null when no implicit conversion exists. An expression that was reported fits any type. */
export function convertImplicitly(
  context: Context,
  value: Expression,
  type: Type,
): Expression | null {
  if (value.type === type || value.type.kind === "error" || type.kind === "error") return value;
  if (!convertsType(context, value.type, type)) return null;
  const scalar = scalarKindOf(type);
  return scalar ? convertScalars(value, scalar) : value;
}
