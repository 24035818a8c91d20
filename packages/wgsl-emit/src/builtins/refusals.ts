/** The built-in functions that WebGPU has nothing for. */
import {
  cooperativeOperations,
  productOfNames as names,
  rayTracingOperations,
} from "@x/intermediate";
import { refused } from "./emitter.js";

const keysOf = <Key extends string>(table: Record<Key, unknown>): Key[] =>
  Object.keys(table) as Key[];

const ARITHMETIC = ["Add", "Mul", "Min", "Max", "And", "Or", "Xor"] as const;

// prettier-ignore
export function refusals() {
  return {
    ...refused("ray tracing", [...keysOf(rayTracingOperations()), "traceRay", "callShader"]),
    ...refused("cooperative matrices, cooperative vectors or tensors", keysOf(cooperativeOperations())),
    ...refused("geometry or mesh shaders", [
      "EmitVertex", "EndPrimitive", "EmitStreamVertex", "EndStreamPrimitive",
      "EmitMeshTasksEXT", "SetMeshOutputsEXT", "writePackedPrimitiveIndices4x8NV",
    ]),
    ...refused("fixed-function state", ["noise", "ftransform"]),
    ...refused("way to interpolate an input anew", names("interpolateAt", ["Centroid", "Sample", "Offset", "VertexAMD"], [""])),
    ...refused("way to ask which level a lookup would use", ["textureQueryLod", "levelsOfDetail"]),
    ...refused("way to clamp one lookup's level", names("texture", ["", "Offset", "Grad", "GradOffset"], ["ClampARB"])),
    ...refused("gathers or storage textures with a level", [
      ...names("textureGatherLod", ["", "Offset", "Offsets"], ["AMD"]), "imageLoadLodAMD", "imageStoreLodAMD",
    ]),
    ...refused("sparse textures", [
      ...names("sparseTexture", ["", "Offset", "Grad", "GradOffset"], ["ARB", "ClampARB"]),
      ...names("sparse", ["TextureLod", "TexelFetch"], ["ARB", "OffsetARB"]),
      ...names("sparseTextureGather", ["", "Offset", "Offsets"], ["ARB"]),
      ...names("sparseTextureGatherLod", ["", "Offset", "Offsets"], ["AMD"]),
      "sparseTexelsResidentARB", "sparseImageLoadARB", "sparseImageLoadLodAMD",
    ]),
    ...refused("way to read an attachment while drawing to it", names("", ["color", "depth", "stencil"], ["AttachmentReadEXT"])),
    ...refused("vendors' texture functions", [
      ...names("textureGather", ["4x1", "V2", "H2", "D"], ["QCOM", "OffsetQCOM"]),
      ...names("textureBlockMatch", ["", "Window", "Gather"], ["SADQCOM", "SSDQCOM"]),
      ...names("textureFootprint", ["", "Clamp", "Lod", "Grad", "GradClamp"], ["NV"]),
      "textureWeightedQCOM", "textureBoxFilterQCOM", "fragmentMaskFetchAMD", "fragmentFetchAMD",
      "cubeFaceIndexAMD", "cubeFaceCoordAMD",
    ]),
    ...refused("atomic counters", names("atomicCounter", [
      "", "Increment", "Decrement", "Add", "Subtract", "Min", "Max", "And", "Or", "Xor", "Exchange", "CompSwap",
    ], [""])),
    ...refused("fragment shader interlock", ["beginInvocationInterlockARB", "endInvocationInterlockARB"]),
    ...refused("barriers in two halves", ["controlBarrierArrive", "controlBarrierWait"]),
    ...refused("vendors' subgroup functions", [
      ...names("subgroupPartitioned", names("", ["", "Inclusive", "Exclusive"], ARITHMETIC), ["NV"]),
      ...names("", names("", ["add", "min", "max"], ["Invocations"]),
        names("", ["", "InclusiveScan", "ExclusiveScan"], ["AMD", "NonUniformAMD"])),
      "subgroupPartitionNV", "swizzleInvocationsAMD", "swizzleInvocationsMaskedAMD", "writeInvocationAMD", "mbcntAMD",
    ]),
    ...refused("64-bit types", [
      ...names("", ["pack", "unpack"], ["Double2x32", "Int2x32", "Uint2x32", "Int4x16", "Uint4x16"]),
      "doubleBitsToInt64", "doubleBitsToUint64", "int64BitsToDouble", "uint64BitsToDouble", "pack64", "ballotARB",
    ]),
    ...refused("integers of 8 or 16 bits", [
      ...names("", ["pack", "unpack"], ["16", "32", "Int2x16", "Uint2x16"]),
      "float16BitsToInt16", "float16BitsToUint16", "int16BitsToFloat16", "uint16BitsToFloat16", "unpack8",
    ]),
    ...refused("floats of fewer than 16 bits", [
      ...names("", ["packFloat", "unpackFloat"], names("", ["4x", "8x", "16x"], ["fe2m1EXT", "fe2m3EXT", "fe3m2EXT"])),
      ...names("bitcastExtract", ["fe2m1", "fe2m3", "fe3m2"], ["EXT"]),
      "packFloat2xfe2m1EXT", "unpackFloat2xfe2m1EXT", "saturatedConvertEXT",
    ]),
    ...refused("saturating or halving integer functions", [
      "addSaturate", "subtractSaturate", "average", "averageRounded", "multiply32x16", "dotAccSatEXT", "dotPacked4x8AccSatEXT",
    ]),
    ...refused("clocks", ["clockARB", "clockRealtimeEXT", "timeAMD"]),
    ...refused("way to tell a helper invocation", ["helperInvocationEXT"]),
    ...refused("way to abort", ["abortEXT"]),
  };
}
