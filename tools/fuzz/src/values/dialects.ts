/** The languages that a program is written in, and the rules in which they differ. */
import type { Layout } from "./layout.js";

export interface Dialect {
  readonly name: string;
  readonly options: { language: "glsl" | "hlsl"; hlslVersion?: "2021" };
  /** Whether `&&`, `||` and `?:` skip the operand that they do not need. */
  readonly shortCircuits: boolean;
  /** Of GLSL's storage buffer. */
  readonly qualifiers?: string;
  readonly directive?: string;
  readonly storage: Layout;
  readonly uniforms: Layout;
}

const glsl = (qualifiers: string, storage: Layout): Dialect => ({
  name: "GLSL",
  options: { language: "glsl" },
  shortCircuits: true,
  qualifiers,
  storage,
  uniforms: { std140: true },
});

const HLSL_PACKING = { packsVectors: true, transposed: true };

const GLSLANG: Dialect = {
  name: "HLSL in glslang's dialect",
  options: { language: "hlsl" },
  shortCircuits: false,
  storage: { ...HLSL_PACKING, plainSizes: true },
  uniforms: { ...HLSL_PACKING, plainSizes: true, std140: true, packsEnds: true },
};

const DXC: Dialect = {
  name: "HLSL 2021",
  options: { language: "hlsl", hlslVersion: "2021" },
  shortCircuits: true,
  storage: HLSL_PACKING,
  uniforms: { ...HLSL_PACKING, std140: true },
};

const rowMajor = (dialect: Dialect): Dialect => ({
  ...dialect,
  directive: "#pragma pack_matrix(row_major)",
  storage: { ...dialect.storage, transposed: false },
  uniforms: { ...dialect.uniforms, transposed: false },
});

const SCALAR: Dialect = {
  ...glsl("scalar", { scalar: true }),
  directive: "#extension GL_EXT_scalar_block_layout : require",
};

/** Programs take turns at these. */
export const TURNS: readonly Dialect[][] = [
  [glsl("std430", {})],
  [GLSLANG, DXC],
  [glsl("std140, row_major", { std140: true, transposed: true })],
  [rowMajor(GLSLANG), rowMajor(DXC)],
  [SCALAR],
];
