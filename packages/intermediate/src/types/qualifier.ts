/** Qualifiers are immutable and shared: most nodes point at `TEMPORARY` or `CONSTANT`. */
import type { Fields, FieldTable } from "../fields.js";
import type { BuiltIn } from "./built-ins.js";
import type { SpirvOperand } from "./type.js";

export const PRECISIONS = ["none", "lowp", "mediump", "highp"] as const;
export type Precision = (typeof PRECISIONS)[number];

export const STORAGES = [
  "temporary",
  "global",
  "const",
  // The stage's interface, built-in variables included.
  "input",
  "output",
  "uniform",
  "buffer",
  "shared",
  // Parameters. "readOnly" is `const in`, and a `const` variable whose value is not constant.
  "in",
  "out",
  "inout",
  "readOnly",
  "rayPayload",
  "rayPayloadIn",
  "hitAttribute",
  "callableData",
  "callableDataIn",
  "hitObjectAttributeNV",
  "hitObjectAttributeEXT",
  "taskPayloadShared",
  "tileImage",
  "samplerHeap",
  "resourceHeap",
  "spirvStorageClass",
] as const;
export type Storage = (typeof STORAGES)[number];

/** The bits of `Qualifier.flags`. */
export const Flag = {
  invariant: 0x1,
  precise: 0x2,
  centroid: 0x4,
  smooth: 0x8,
  flat: 0x10,
  noperspective: 0x20,
  explicitInterpolation: 0x40,
  perVertexNV: 0x80,
  perVertexEXT: 0x100,
  perPrimitive: 0x200,
  perView: 0x400,
  perTask: 0x800,
  patch: 0x1000,
  sample: 0x2000,
  specConstant: 0x4000,
  nonUniform: 0x8000,
  nullInitialized: 0x10000,
  spirvByReference: 0x20000,
  spirvLiteral: 0x40000,
  /** A built-in variable that the tree dump gives a storage of its own, as `gl_Position`. */
  specialStorage: 0x80000,
  /** The source names no binding, so the linker may change it to suit the other stages. */
  chosenBinding: 0x100000,
} as const;

/** The bits of `Qualifier.memory`. */
export const Memory = {
  coherent: 0x1,
  deviceCoherent: 0x2,
  queueFamilyCoherent: 0x4,
  workgroupCoherent: 0x8,
  subgroupCoherent: 0x10,
  shaderCallCoherent: 0x20,
  nonPrivate: 0x40,
  volatile: 0x80,
  nonTemporal: 0x100,
  restrict: 0x200,
  readonly: 0x400,
  writeonly: 0x800,
} as const;

/** The bits of `Memory` from `coherent` to `shaderCallCoherent`. */
export const ANY_COHERENT = 0x3f;

export const LAYOUT_FIELDS = {
  location: "number",
  component: "number",
  index: "number",
  set: "number",
  binding: "number",
  stream: "number",
  matrix: ["column_major", "row_major"],
  /** The last four are DXC's: see layout/block-layout.ts. */
  packing: [
    "shared",
    "packed",
    "std140",
    "std430",
    "scalar",
    "relaxed140",
    "relaxed430",
    "registers",
    "natural",
  ],
  offset: "number",
  align: "number",
  /** An image format, spelled as in GLSL. */
  format: "text",
  xfbBuffer: "number",
  xfbOffset: "number",
  xfbStride: "number",
  inputAttachmentIndex: "number",
  constantId: "number",
  pushConstant: "flag",
  bufferReference: "flag",
  bufferReferenceAlign: "number",
  passthrough: "flag",
  viewportRelative: "flag",
  secondaryViewOffset: "number",
  shaderRecord: "flag",
  hitObjectShaderRecordNV: "flag",
  hitObjectShaderRecordEXT: "flag",
  bindlessSampler: "flag",
  bindlessImage: "flag",
  boundSampler: "flag",
  boundImage: "flag",
  bank: "number",
  memberOffset: "number",
  bufferType: "flag",
  tileAttachment: "flag",
  descriptorHeap: "flag",
  descriptorStride: "number",
  descriptorSize: "number",
  spirvStorageClass: "number",
  /** A block that gathers loose uniforms or atomic counters. The linker unites its members. */
  defaultBlock: "flag",
  /** The HLSL semantic. */
  semantic: "text",
  /** What a SPIR-V module calls the variable and its block, where not what the source does. */
  variableName: "text",
  blockName: "text",
} as const satisfies FieldTable;

export type Layout = Readonly<Fields<typeof LAYOUT_FIELDS>>;
export type Packing = NonNullable<Layout["packing"]>;

/** GL_EXT_spirv_intrinsics: `spirv_decorate`, `spirv_decorate_id` or `spirv_decorate_string`. */
export interface SpirvDecoration {
  readonly form: "literal" | "id" | "string";
  readonly decoration: number;
  readonly operands: readonly SpirvOperand[];
}

export interface Qualifier {
  readonly storage: Storage;
  readonly flags: number;
  readonly memory: number;
  readonly builtIn: BuiltIn | null;
  readonly layout: Layout;
  readonly decorations: readonly SpirvDecoration[] | null;
}

export const NO_LAYOUT: Layout = {};

export const TEMPORARY: Qualifier = {
  storage: "temporary",
  flags: 0,
  memory: 0,
  builtIn: null,
  layout: NO_LAYOUT,
  decorations: null,
};

/** A copy with some fields changed. All qualifiers are made in this file, and have one shape. */
export function changeQualifier(base: Qualifier, changes: Partial<Qualifier>): Qualifier {
  return {
    storage: changes.storage ?? base.storage,
    flags: changes.flags ?? base.flags,
    memory: changes.memory ?? base.memory,
    builtIn: changes.builtIn === undefined ? base.builtIn : changes.builtIn,
    layout: changes.layout ?? base.layout,
    decorations: changes.decorations === undefined ? base.decorations : changes.decorations,
  };
}

/** `changeQualifier` for hot paths: V8 reads a record of changes slowly, as it has many shapes. */
export function copyQualifier(
  base: Qualifier,
  storage: Storage,
  flags: number,
  memory = base.memory,
  layout = base.layout,
): Qualifier {
  const same = storage === base.storage && flags === base.flags && memory === base.memory;
  if (same && layout === base.layout) return base;
  return { storage, flags, memory, builtIn: base.builtIn, layout, decorations: base.decorations };
}

export function withStorage(base: Qualifier, storage: Storage): Qualifier {
  return copyQualifier(base, storage, base.flags);
}

export function withFlags(base: Qualifier, flags: number): Qualifier {
  return copyQualifier(base, base.storage, base.flags | flags);
}

export function replaceLayout(base: Qualifier, layout: Layout): Qualifier {
  return copyQualifier(base, base.storage, base.flags, base.memory, layout);
}

/** In V8 this is many times faster than a spread that adds keys. */
export function mergeLayouts(base: Layout, overrides: Layout): Layout {
  return Object.assign({}, base, overrides);
}

/** Adds or replaces layout fields; `undefined` clears one. */
export function withLayout(base: Qualifier, layout: Layout): Qualifier {
  return replaceLayout(base, mergeLayouts(base.layout, layout));
}

export const GLOBAL = /* @__PURE__ */ withStorage(TEMPORARY, "global");
export const CONSTANT = /* @__PURE__ */ withStorage(TEMPORARY, "const");
export const SPEC_CONSTANT = /* @__PURE__ */ withFlags(CONSTANT, 0x4000);
