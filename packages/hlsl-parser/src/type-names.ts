/** The names of the built-in types. The parser asks whether a name is one; the checker, which. */

export const SCALAR_WORDS = [
  "bool",
  "int",
  "uint",
  "dword",
  "half",
  "float",
  "double",
  "min16float",
  "min10float",
  "min16int",
  "min12int",
  "min16uint",
  "int16_t",
  "uint16_t",
  "int32_t",
  "uint32_t",
  "int64_t",
  "uint64_t",
  "float16_t",
  "float32_t",
  "float64_t",
  "int8_t4_packed",
  "uint8_t4_packed",
] as const;

export type ScalarWord = (typeof SCALAR_WORDS)[number];

/** `float3x4` has the sizes 3 and 4. A size that is not written is 0. */
export interface NumericName {
  readonly word: ScalarWord;
  readonly first: number;
  readonly second: number;
}

const NUMERIC_NAME = /* @__PURE__ */ new RegExp(
  `^(${/* @__PURE__ */ SCALAR_WORDS.join("|")})(?:([1-4])(?:x([1-4]))?)?$`,
);

/** Those that have been met. There are a few hundred in all. */
const numericNames = new Map<string, NumericName>();

export function numericName(name: string): NumericName | null {
  const known = numericNames.get(name);
  if (known) return known;
  const match = NUMERIC_NAME.exec(name);
  if (!match) return null;
  const [, word, first = 0, second = 0] = match;
  const numeric = { word: word as ScalarWord, first: Number(first), second: Number(second) };
  numericNames.set(name, numeric);
  return numeric;
}

/** Its groups are the access, and the shape: "Buffer", or what follows "Texture". */
export const TEXTURE_NAME =
  /^(RW|RasterizerOrdered|)(?:Buffer|Texture(1D|1DArray|2D|2DArray|3D|Cube|CubeArray|2DMS|2DMSArray))$/;

export const TEMPLATE_TYPE_NAMES = [
  "vector",
  "matrix",
  "SubpassInput",
  "SubpassInputMS",
  "StructuredBuffer",
  "RWStructuredBuffer",
  "RasterizerOrderedStructuredBuffer",
  "AppendStructuredBuffer",
  "ConsumeStructuredBuffer",
  "ConstantBuffer",
  "TextureBuffer",
  "InputPatch",
  "OutputPatch",
  "PointStream",
  "LineStream",
  "TriangleStream",
  "RayQuery",
  "FeedbackTexture2D",
  "FeedbackTexture2DArray",
] as const;

export const PLAIN_TYPE_NAMES = [
  "void",
  "string",
  "sampler",
  "sampler1D",
  "sampler2D",
  "sampler3D",
  "samplerCUBE",
  "SamplerState",
  "SamplerComparisonState",
  "ByteAddressBuffer",
  "RWByteAddressBuffer",
  "RasterizerOrderedByteAddressBuffer",
  "RaytracingAccelerationStructure",
  "RayDesc",
  "BuiltInTriangleIntersectionAttributes",
  "RAY_FLAG",
  "MEMORY_TYPE_FLAG",
  "BARRIER_SEMANTIC_FLAG",
  "COMMITTED_STATUS",
  "CANDIDATE_TYPE",
] as const;

export type ObjectName = (typeof TEMPLATE_TYPE_NAMES | typeof PLAIN_TYPE_NAMES)[number];

const BUILT_IN_NAME = /* @__PURE__ */ new RegExp(
  `${NUMERIC_NAME.source}|^(?:${/* @__PURE__ */ PLAIN_TYPE_NAMES.join("|")})$|` +
    `${TEXTURE_NAME.source}|^(?:${/* @__PURE__ */ TEMPLATE_TYPE_NAMES.join("|")})$`,
);

/** Null for a name that is no built-in type's. */
export function builtinTypeForm(name: string): "plain" | "template" | null {
  if (!BUILT_IN_NAME.test(name)) return null;
  const isPlain = numericName(name) || (PLAIN_TYPE_NAMES as readonly string[]).includes(name);
  return isPlain ? "plain" : "template";
}

/** Objects of the effect framework, and Direct3D's state subobjects. Their declarations are ignored. */
export const IGNORED_TYPE_NAME = /* @__PURE__ */ new RegExp(
  "^(technique(10|11)?|texture(1D|2D|3D|CUBE)?|(Blend|DepthStencil|Rasterizer)State" +
    "|(Global|Local)RootSignature|(Triangle|ProceduralPrimitive)HitGroup" +
    "|Raytracing(Shader|Pipeline)Config1?|StateObjectConfig|SubobjectToExportsAssociation)$",
);

/** The type of an expression. In a tree it is a name, whose one template argument is the expression. */
export const DECLTYPE = "__decltype";
