/** What each type keyword stands for, and where it exists. Keywords are decoded on first use. */
import {
  imageType,
  matrixType,
  scalarType,
  simpleType,
  vectorType,
  type Dimension,
  type ImageForm,
  type ImageType,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import { NEVER, type Availability } from "../../availability.js";
import type { Extension } from "../../extensions.js";
import { ARITHMETIC_EXTENSIONS, STORAGE_EXTENSIONS, explicitType } from "./small-types.js";

export interface TypeKeyword {
  readonly type: Type;
  /** All must hold. */
  readonly needs: readonly Availability[];
}

const needsAny = (...extensions: Extension[]): Availability => ({ extensions });

const UNSIGNED: Availability = { desktop: 130, es: 300 };
const DOUBLES: Availability = {
  desktop: 400,
  extensions: ["GL_ARB_gpu_shader_fp64", "GL_ARB_vertex_attrib_64bit", "GL_NV_gpu_shader5"],
  esFloor: NEVER,
};

type ScalarRow = readonly [word: string, prefix: string, kind: ScalarKind, needs?: Availability];

function scalarRows(): ScalarRow[] {
  const stored = (kind: keyof typeof STORAGE_EXTENSIONS): Availability =>
    needsAny(...ARITHMETIC_EXTENSIONS[kind], STORAGE_EXTENSIONS[kind]);
  const int32 = needsAny(...explicitType("int32"), "GL_NV_gpu_shader5");
  const int64 = needsAny("GL_ARB_gpu_shader_int64", ...explicitType("int64"), "GL_NV_gpu_shader5");
  return [
    ["float", "", "float"],
    ["int", "i", "int"],
    ["uint", "u", "uint", UNSIGNED],
    ["bool", "b", "bool"],
    ["double", "d", "double", DOUBLES],
    ["int8_t", "i8", "int8", stored("int8")],
    ["uint8_t", "u8", "uint8", stored("uint8")],
    ["int16_t", "i16", "int16", stored("int16")],
    ["uint16_t", "u16", "uint16", stored("uint16")],
    ["int32_t", "i32", "int", int32],
    ["uint32_t", "u32", "uint", int32],
    ["int64_t", "i64", "int64", int64],
    ["uint64_t", "u64", "uint64", int64],
    ["float16_t", "f16", "float16", stored("float16")],
    ["float32_t", "f32", "float", needsAny(...explicitType("float32"), "GL_NV_gpu_shader5")],
    ["float64_t", "f64", "double", needsAny(...explicitType("float64"), "GL_NV_gpu_shader5")],
    ["bfloat16_t", "bf16", "bfloat16", needsAny("GL_EXT_bfloat16")],
    ["floate5m2_t", "fe5m2", "floate5m2", needsAny("GL_EXT_float_e5m2")],
    ["floate4m3_t", "fe4m3", "floate4m3", needsAny("GL_EXT_float_e4m3")],
    ["floate2m1_t", "fe2m1", "floate2m1", needsAny("GL_EXT_float_e2m1")],
    ["floate3m2_t", "fe3m2", "floate3m2", needsAny("GL_EXT_float_e3m2")],
    ["floate2m3_t", "fe2m3", "floate2m3", needsAny("GL_EXT_float_e2m3")],
    ["floatue8m0_t", "fue8m0", "floatue8m0", needsAny("GL_EXT_float_ue8m0")],
    ["floatmxint8_t", "fmxint8", "floatmxint8", needsAny("GL_EXT_float_mxint8")],
  ];
}

function keyword(type: Type, ...needs: (Availability | false | undefined)[]): TypeKeyword {
  return { type, needs: needs.filter((row) => typeof row === "object") };
}

let scalars: ScalarRow[] | undefined;

function numericKeyword(name: string): TypeKeyword | null {
  scalars ??= scalarRows();
  const shape = /^(\w*?)(vec|mat)([234])(?:x([234]))?$/.exec(name);
  const row = scalars.find(([word, prefix]) => (shape ? prefix === shape[1] : word === name));
  if (!row) return null;
  const [, , kind, needs] = row;
  if (!shape) return keyword(scalarType(kind), needs);
  const size = Number(shape[3]);
  if (shape[2] === "vec") return keyword(vectorType(kind, size), needs);
  return keyword(
    matrixType(kind, size, Number(shape[4] ?? size)),
    kind === "float16" ? needsAny(...ARITHMETIC_EXTENSIONS.float16) : needs,
  );
}

const IMAGE_PATTERN =
  /^(i|u|f16|i64|u64)?(sampler|texture|image|subpassInput|attachmentEXT)(1D|2DRect|2D|3D|Cube|Buffer)?(MS)?(Array)?(Shadow)?$/;

const TEXEL_KINDS: Record<string, readonly [ScalarKind, Availability?]> = {
  "": ["float"],
  i: ["int"],
  u: ["uint"],
  f16: ["float16", { extensions: ["GL_AMD_gpu_shader_half_float_fetch"] }],
  i64: ["int64", { extensions: ["GL_EXT_shader_image_int64"] }],
  u64: ["uint64", { extensions: ["GL_EXT_shader_image_int64"] }],
};

const FORMS: Record<string, readonly [ImageForm, Availability?]> = {
  sampler: ["combined"],
  texture: ["texture"],
  image: ["image"],
  subpassInput: ["subpass", { stages: ["fragment"] }],
  attachmentEXT: ["attachment", { stages: ["fragment"] }],
};

/** The shapes whose keywords are also active in versions that need an extension for them. */
function shapeNeeds(type: ImageType): Availability | undefined {
  if (type.dimension === "Rect") return { desktop: 140, extensions: ["GL_ARB_texture_rectangle"] };
  if (type.dimension !== "3D") return undefined;
  return { desktop: 110, es: 300, extensions: ["GL_OES_texture_3D"] };
}

function imageKeyword(name: string): TypeKeyword | null {
  const match = IMAGE_PATTERN.exec(name);
  if (!match) return null;
  const [, prefix = "", stem, shape = "2D", multisampled, arrayed, shadow] = match;
  const [scalar, texelNeeds] = TEXEL_KINDS[prefix];
  const [form, formNeeds] = FORMS[stem];
  const type = imageType({
    form,
    scalar,
    dimension: shape === "2DRect" ? "Rect" : (shape as Dimension),
    multisampled: multisampled !== undefined,
    arrayed: arrayed !== undefined,
    shadow: shadow !== undefined,
  });
  return keyword(type, texelNeeds, formNeeds, shapeNeeds(type));
}

function externalSampler(external: "oes" | "yuv", ...extensions: Extension[]): TypeKeyword {
  const type = imageType({ form: "combined", scalar: "float", dimension: "2D", external });
  return keyword(type, { extensions });
}

function otherKeyword(name: string): TypeKeyword | null {
  switch (name) {
    case "void":
    case "sampler":
    case "samplerShadow":
    case "hitObjectNV":
    case "hitObjectEXT":
      return keyword(simpleType(name));
    case "atomic_uint":
      return keyword(simpleType("atomicCounter"));
    case "accelerationStructureNV":
    case "accelerationStructureEXT":
      return keyword(simpleType("accelerationStructure"));
    case "rayQueryEXT":
      return keyword(simpleType("rayQuery"));
    case "samplerExternalOES":
      return externalSampler("oes", "GL_OES_EGL_image_external", "GL_OES_EGL_image_external_essl3");
    case "__samplerExternal2DY2YEXT":
      return externalSampler("yuv", "GL_EXT_YUV_target");
    default:
      return null;
  }
}

const keywords = new Map<string, TypeKeyword>();

/** Null for a name that is no type, and for the types that take parameters. */
export function typeKeyword(name: string): TypeKeyword | null {
  const known = keywords.get(name);
  if (known) return known;
  const decoded = otherKeyword(name) ?? numericKeyword(name) ?? imageKeyword(name);
  if (decoded) keywords.set(name, decoded);
  return decoded;
}

/** The type that a keyword names, in any version. */
export function builtinType(name: string): Type | null {
  return typeKeyword(name)?.type ?? null;
}
