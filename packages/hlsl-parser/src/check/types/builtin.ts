/** The built-in types, by name. */
import {
  arrayType,
  createType,
  ERROR,
  imageType,
  matrixType,
  scalarType,
  simpleType,
  TEMPORARY,
  UINT,
  vectorType,
  VOID,
  type Dimension,
  type Precision,
  type ScalarKind,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import {
  numericName,
  TEXTURE_NAME,
  type NumericName,
  type ObjectName,
  type ScalarWord,
} from "../../type-names.js";
import { integerIn } from "../constants.js";
import type { Context } from "../context.js";
import { spirvType } from "../declarations/inline-spirv.js";
import { numberedType } from "../declarations/numbered-types.js";
import { unsupportedFeature } from "../messages.js";
import type { QualifiedType } from "../symbols.js";
import { bufferPointerType, constantBufferType, structuredBufferType } from "./buffers.js";
import { builtinStruct } from "./builtin-structs.js";
import { flavorNamed, narrowFlavor, orderedFlavor } from "./flavors.js";
import { badElementType, badTypeArguments, needs16BitTypes } from "./messages.js";
import { INVALID_TYPE, resolveTypeId, unqualified } from "./resolve.js";
import { spellType } from "./spell.js";
import { textureType } from "./textures.js";

const SCALAR_KINDS: Record<Exclude<ScalarWord, "half">, ScalarKind> = {
  bool: "bool",
  int: "int",
  uint: "uint",
  dword: "uint",
  float: "float",
  double: "double",
  min16float: "float",
  min10float: "float",
  min16int: "int",
  min12int: "int",
  min16uint: "uint",
  int16_t: "int16",
  uint16_t: "uint16",
  int32_t: "int",
  uint32_t: "uint",
  int64_t: "int64",
  uint64_t: "uint64",
  float16_t: "float16",
  float32_t: "float",
  float64_t: "double",
  int8_t4_packed: "uint",
  uint8_t4_packed: "uint",
};

const MAX_PATCH_VERTICES = 32;
const FLOAT4 = /* @__PURE__ */ vectorType("float", 4);

function numericType(context: Context, name: syntax.TypeName, parts: NumericName): QualifiedType {
  const { word, first, second } = parts;
  const { half, enable16BitTypes } = context.dialect;
  let scalar = word === "half" ? half : SCALAR_KINDS[word];
  let precision: Precision = "none";
  if (word.endsWith("16_t") && !enable16BitTypes)
    context.log.report(needs16BitTypes, name, name.name);
  if (word.startsWith("min")) {
    if (enable16BitTypes) scalar = `${scalar as "float" | "int" | "uint"}16`;
    else precision = "mediump";
  }
  const type = second
    ? matrixType(scalar, first, second)
    : first
      ? vectorType(scalar, first)
      : scalarType(scalar);
  return { type, qualifier: TEMPORARY, precision, flavor: narrowFlavor(context, word) };
}

interface Arguments {
  readonly element: QualifiedType;
  readonly numbers: number[];
}

/** Reads `<type, integers...>`, with from `least` to `most` integers. Null once reported. */
function readArguments(
  context: Context,
  name: syntax.TypeName,
  least: number,
  most = least,
): Arguments | null {
  const args = name.templateArguments ?? [];
  if (least === 0 && args.length === 1 && args[0].kind === "typeId") {
    const element = resolveTypeId(context, args[0]);
    return element.type === ERROR ? null : { element, numbers: [] };
  }
  const [first, ...rest] = args;
  const integers = rest.filter((node) => node.kind !== "typeId");
  if (
    first?.kind !== "typeId" ||
    rest.length > Math.min(most, integers.length) ||
    rest.length < least
  ) {
    const expected =
      least === 0 ? "a type" : least === 1 ? "a type and a size" : "a type and two sizes";
    context.log.report(badTypeArguments, name, name.name, expected);
    return null;
  }
  const element = resolveTypeId(context, first);
  const high = /^(vector|matrix)$/.test(name.name)
    ? 4
    : name.name.endsWith("Patch")
      ? MAX_PATCH_VERTICES
      : undefined;
  const numbers = integers.map((node) =>
    integerIn(context, node, `a size of '${name.name}'`, least && 1, high),
  );
  return element.type !== ERROR && numbers.every((value) => value !== null)
    ? { element, numbers }
    : null;
}

export function refuseElement(
  context: Context,
  name: syntax.TypeName,
  element: QualifiedType,
): QualifiedType {
  context.log.report(badElementType, name, name.name, spellType(context, element.type));
  return INVALID_TYPE;
}

function shapedType(context: Context, name: syntax.TypeName, sizes: number): QualifiedType {
  if (!name.templateArguments?.length)
    return unqualified(sizes === 1 ? FLOAT4 : matrixType("float", 4, 4));
  const found = readArguments(context, name, sizes);
  if (!found) return INVALID_TYPE;
  const {
    element,
    numbers: [first, second],
  } = found;
  if (element.type.kind !== "scalar") return refuseElement(context, name, element);
  const { scalar } = element.type;
  const type = second ? matrixType(scalar, first, second) : vectorType(scalar, first);
  return { type, qualifier: TEMPORARY, precision: element.precision, flavor: element.flavor };
}

/** A texture or a buffer has the flavor of its elements, unless it has one of its own. */
function flavoredLike(
  element: QualifiedType,
  { type, qualifier, precision, flavor }: QualifiedType,
): QualifiedType {
  return { type, qualifier, precision, flavor: flavor ?? element.flavor };
}

function texture(context: Context, name: syntax.TypeName): QualifiedType {
  if (!name.templateArguments?.length) return textureType(context, name, unqualified(FLOAT4));
  const found = readArguments(context, name, 0, name.name.includes("MS") ? 1 : 0);
  return found
    ? flavoredLike(found.element, textureType(context, name, found.element))
    : INVALID_TYPE;
}

function patchType(context: Context, name: syntax.TypeName): QualifiedType {
  const found = readArguments(context, name, 1);
  if (!found) return INVALID_TYPE;
  const element = found.element.type;
  const type = arrayType(element, found.numbers[0]);
  const kind = name.name === "InputPatch" ? "inputPatch" : "outputPatch";
  context.objects.set(type, { kind, name: name.name, element });
  return unqualified(type);
}

function rayQueryType(context: Context, name: syntax.TypeName): QualifiedType {
  const node = name.templateArguments?.[0];
  if (!node || node.kind === "typeId") {
    context.log.report(badTypeArguments, name, name.name, "its ray flags");
    return INVALID_TYPE;
  }
  const flags = integerIn(context, node, "the flags of a ray query") ?? 0;
  return internObject(context, `RayQuery<${flags}>`, () => {
    const type = createType(simpleType("rayQuery"));
    context.objects.set(type, { kind: "rayQuery", name: name.name, flags });
    return unqualified(type);
  });
}

export function internObject(
  context: Context,
  key: string,
  create: () => QualifiedType,
): QualifiedType {
  let type = context.objectTypes.get(key);
  if (!type) context.objectTypes.set(key, (type = create()));
  return type;
}

type Maker = (context: Context, name: syntax.TypeName) => QualifiedType;

function ofElement(
  make: (context: Context, name: syntax.TypeName, element: QualifiedType) => QualifiedType,
): Maker {
  return (context, name) => {
    const found = readArguments(context, name, 0);
    return found ? flavoredLike(found.element, make(context, name, found.element)) : INVALID_TYPE;
  };
}

/** Outside the DX9 mode, `sampler2D` and its kin are plain samplers. */
function legacySampler(dimension: Dimension): Maker {
  return ({ dialect }) =>
    unqualified(
      dialect.dx9
        ? imageType({ form: "combined", scalar: "float", dimension })
        : simpleType("sampler"),
    );
}

const unsupported: Maker = (context, name) => {
  context.log.report(unsupportedFeature, name, `the type '${name.name}'`);
  return INVALID_TYPE;
};
const structured = /* @__PURE__ */ ofElement((context, name, element) =>
  structuredBufferType(context, name, element),
);
const constant = /* @__PURE__ */ ofElement((context, name, element) =>
  constantBufferType(context, name, element),
);
const stream = /* @__PURE__ */ ofElement((_, { name }, element) => ({
  ...element,
  flavor: flavorNamed("stream", name),
}));
const byteAddress: Maker = (context, name) =>
  structuredBufferType(context, name, unqualified(UINT));
const enumeration: Maker = () => unqualified(UINT);

const MAKERS: Record<ObjectName, Maker> = {
  void: () => unqualified(VOID),
  string: () => unqualified(simpleType("string")),
  vector: (context, name) => shapedType(context, name, 1),
  matrix: (context, name) => shapedType(context, name, 2),
  sampler: /* @__PURE__ */ legacySampler("2D"),
  sampler1D: /* @__PURE__ */ legacySampler("1D"),
  sampler2D: /* @__PURE__ */ legacySampler("2D"),
  sampler3D: /* @__PURE__ */ legacySampler("3D"),
  samplerCUBE: /* @__PURE__ */ legacySampler("Cube"),
  SamplerState: () => unqualified(simpleType("sampler")),
  SamplerComparisonState: () => unqualified(simpleType("samplerShadow")),
  SubpassInput: texture,
  SubpassInputMS: texture,
  StructuredBuffer: structured,
  RWStructuredBuffer: structured,
  RasterizerOrderedStructuredBuffer: structured,
  AppendStructuredBuffer: structured,
  ConsumeStructuredBuffer: structured,
  ByteAddressBuffer: byteAddress,
  RWByteAddressBuffer: byteAddress,
  RasterizerOrderedByteAddressBuffer: byteAddress,
  ConstantBuffer: constant,
  TextureBuffer: constant,
  InputPatch: patchType,
  OutputPatch: patchType,
  PointStream: stream,
  LineStream: stream,
  TriangleStream: stream,
  RaytracingAccelerationStructure: () => unqualified(simpleType("accelerationStructure")),
  RayQuery: rayQueryType,
  RayDesc: (context) => unqualified(builtinStruct(context, "RayDesc")),
  BuiltInTriangleIntersectionAttributes: (context) =>
    unqualified(builtinStruct(context, "BuiltInTriangleIntersectionAttributes")),
  RAY_FLAG: enumeration,
  MEMORY_TYPE_FLAG: enumeration,
  BARRIER_SEMANTIC_FLAG: enumeration,
  COMMITTED_STATUS: enumeration,
  CANDIDATE_TYPE: enumeration,
  FeedbackTexture2D: unsupported,
  FeedbackTexture2DArray: unsupported,
};

/** It learns the names of textures as they are met. There are a few dozen. */
let makers: Map<string, Maker> | undefined;

function makerOf(name: string): Maker | undefined {
  makers ??= new Map(Object.entries(MAKERS));
  if (!makers.has(name) && TEXTURE_NAME.test(name)) makers.set(name, texture);
  return makers.get(name);
}

function vulkanType(context: Context, name: syntax.TypeName): QualifiedType {
  if (name.name === "SpirvType" || name.name === "SpirvOpaqueType")
    return unqualified(spirvType(context, name));
  if (name.name === "ext_type") return numberedType(context, name);
  // Every value is a result id once the module is legalized.
  if (name.name === "ext_result_id")
    return readArguments(context, name, 0)?.element ?? INVALID_TYPE;
  if (name.name !== "BufferPointer") return unsupported(context, name);
  const found = readArguments(context, name, 0, 1);
  return found
    ? unqualified(bufferPointerType(context, found.element.type, found.numbers[0]))
    : INVALID_TYPE;
}

/** Null if no built-in type has that name. */
export function builtinType(context: Context, name: syntax.TypeName): QualifiedType | null {
  if (name.scope?.name === "vk") return vulkanType(context, name);
  if (name.scope?.name) return null;
  const known = context.objectTypes.get(name.name);
  if (known) return known;
  const maker = makerOf(name.name);
  if (maker) {
    const made = maker(context, name);
    const isOrdered = name.name.startsWith("RasterizerOrdered");
    return isOrdered ? { ...made, flavor: orderedFlavor(made.flavor) } : made;
  }
  const parts = numericName(name.name);
  const type = parts && numericType(context, name, parts);
  if (type) context.objectTypes.set(name.name, type);
  return type;
}
