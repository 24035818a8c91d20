/**
 * Types describe values only: storage, layout and precision stand beside them, on the variable,
 * member or node. Numeric, image and opaque types are interned, so `===` compares them.
 * Tell types apart by `kind`, never with `in`: each has the fields of all kinds.
 */
import type { Position } from "@x/diagnostics";
import type { Expression, Scalar } from "../tree/expression.js";
import type { Precision, Qualifier } from "./qualifier.js";
import type { ScalarKind } from "./scalar.js";

export type Type =
  | NumericType
  | ArrayType
  | StructType
  | ImageType
  | SimpleType
  | ReferenceType
  | ParameterizedType
  | SpirvType;

/** Booleans count as numeric here. HLSL's `float1` is a vector of one row. */
export interface NumericType {
  readonly kind: "scalar" | "vector" | "matrix";
  readonly scalar: ScalarKind;
  /** The components of a vector, or of one column of a matrix; 1 for a scalar. */
  readonly rows: number;
  /** 1 unless this is a matrix. Columns are SPIR-V's, so they are HLSL's rows. */
  readonly columns: number;
}

/**
 * An array declared without a size has its own type object, which its variable and all nodes
 * share, so that a later declaration or the linker can size them all at once.
 */
export interface ArrayType {
  readonly kind: "array";
  readonly element: Type;
  /** 0 while unsized. */
  size: number;
  /** The specialization constant that gives the size; `size` is then its default. */
  sizeExpression: Expression | null;
  /** One more than the largest constant index seen while unsized. */
  implicitSize: number;
  /** Whether it was indexed by a variable, or asked for its length, while unsized. */
  runtimeSized: boolean;
}

export interface Member {
  readonly name: string;
  type: Type;
  qualifier: Qualifier;
  precision: Precision;
  /** A member of a built-in block that a redeclaration left out. It keeps its index. */
  hidden: boolean;
  /** It only keeps the place of a sampler that was moved out of the structure. */
  placeholder: boolean;
  readonly at: Position;
}

/** One object gives one SPIR-V type for each layout that it is used with. */
export interface StructType {
  readonly kind: "struct" | "block";
  readonly name: string;
  readonly members: Member[];
  /** "globals" is the block that gathers HLSL's loose uniforms. */
  role: "none" | "globals";
  readonly at: Position;
}

export const IMAGE_FORMS = ["combined", "texture", "image", "subpass", "attachment"] as const;
export const DIMENSIONS = ["1D", "2D", "3D", "Cube", "Rect", "Buffer"] as const;
export type ImageForm = (typeof IMAGE_FORMS)[number];
export type Dimension = (typeof DIMENSIONS)[number];

export interface ImageType {
  readonly kind: "image";
  /** `sampler2D`, `texture2D`, `image2D`, `subpassInput` or `attachmentEXT`. */
  readonly form: ImageForm;
  readonly scalar: ScalarKind;
  readonly dimension: Dimension;
  readonly arrayed: boolean;
  readonly multisampled: boolean;
  readonly shadow: boolean;
  readonly external: "none" | "oes" | "yuv";
  /** The components of a texel: always 4 in GLSL. */
  readonly components: number;
}

export const SIMPLE_KINDS = [
  "void",
  "sampler",
  "samplerShadow",
  "atomicCounter",
  "accelerationStructure",
  "rayQuery",
  "hitObjectNV",
  "hitObjectEXT",
  "string",
  // The name of a function, passed to a built-in function.
  "function",
  // The type of an expression that has been reported. It fits anywhere and causes no further
  // message. It never leaves a checker in a unit without errors.
  "error",
] as const;

export interface SimpleType {
  readonly kind: (typeof SIMPLE_KINDS)[number];
}

/** A pointer to a `buffer_reference` block. A forward declaration fills in later. */
export interface ReferenceType {
  readonly kind: "reference";
  block: StructType;
  qualifier: Qualifier;
}

export const TYPE_FAMILIES = [
  "coopmatKHR",
  "coopmatNV",
  "coopvecNV",
  "longVector",
  "tensorARM",
  "tensorLayoutNV",
  "tensorViewNV",
] as const;
export type TypeFamily = (typeof TYPE_FAMILIES)[number];

/** An integer in a type, with the specialization constant that gives it, if one does. */
export interface TypeParameter {
  readonly value: number;
  readonly expression: Expression | null;
}

/** A type written with angle brackets. `parameters` are its integers, in source order. */
export interface ParameterizedType {
  readonly kind: "parameterized";
  readonly family: TypeFamily;
  readonly scalar: ScalarKind | null;
  readonly parameters: readonly TypeParameter[];
}

/** GL_EXT_spirv_intrinsics: an instruction named by its opcode. */
export interface SpirvInstruction {
  readonly set: string;
  readonly id: number;
}

export type SpirvOperand =
  | { readonly kind: "literal"; readonly type: Type; readonly value: Scalar }
  | { readonly kind: "id"; readonly expression: Expression }
  | { readonly kind: "type"; readonly type: Type };

export interface SpirvType {
  readonly kind: "spirv";
  readonly instruction: SpirvInstruction;
  readonly operands: readonly SpirvOperand[];
}
