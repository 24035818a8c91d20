/** Functions of the extensions that add number types, arithmetic and small utilities. */
import { pure, reading, writing } from "./operation.js";
import { product } from "./product.js";

const PACKED_INTEGERS = [
  "16",
  "32",
  "Int2x32",
  "Uint2x32",
  "Int2x16",
  "Uint2x16",
  "Int4x16",
  "Uint4x16",
] as const;

const PACKED_FLOATS = [
  "Float2x16",
  "Float2xfe2m1EXT",
  "Float4xfe2m1EXT",
  "Float4xfe2m3EXT",
  "Float4xfe3m2EXT",
  "Float8xfe2m1EXT",
  "Float8xfe2m3EXT",
  "Float8xfe3m2EXT",
  "Float16xfe2m1EXT",
  "Float16xfe2m3EXT",
  "Float16xfe3m2EXT",
] as const;

export function extendedActions() {
  return {
    ...pure("void(out float, value)", ["saturatedConvertEXT"]),
    ...writing("void(bool)", ["assumeEXT"]),
    ...writing("void(int, int, int, any?)", ["EmitMeshTasksEXT"]),
    ...writing("void(int, int)", ["SetMeshOutputsEXT", "writePackedPrimitiveIndices4x8NV"]),
    ...writing("void(string, ...)", ["debugPrintfEXT"]),
    ...writing("void(string?, ...)", ["abortEXT"]),
  };
}

export function extendedOperations() {
  return {
    ...extendedActions(),
    ...pure("int(number)", [
      "doubleBitsToInt64",
      "doubleBitsToUint64",
      "float16BitsToInt16",
      "float16BitsToUint16",
    ]),
    ...pure("float(number)", [
      "int64BitsToDouble",
      "uint64BitsToDouble",
      "int16BitsToFloat16",
      "uint16BitsToFloat16",
    ]),
    ...pure("int(float)", product("pack", PACKED_FLOATS, [""])),
    ...pure("float(int)", product("unpack", PACKED_FLOATS, [""])),
    ...pure("int(int)", product("", ["pack", "unpack"], PACKED_INTEGERS)),
    ...pure("int(int)", ["pack64", "unpack8", "countLeadingZeros", "countTrailingZeros"]),
    ...pure("float(int, int)", product("bitcastExtract", ["fe2m1", "fe2m3", "fe3m2"], ["EXT"])),
    ...pure("=(number, =, =)", ["min3", "max3", "mid3"]),
    ...pure("int(int, int)", [
      "absoluteDifference",
      "addSaturate",
      "subtractSaturate",
      "average",
      "averageRounded",
      "multiply32x16",
      "dotPacked4x8EXT",
    ]),
    ...pure("int(int, int, int)", ["dotAccSatEXT", "dotPacked4x8AccSatEXT"]),
    ...pure("=(value, =)", ["expectEXT"]),
    ...pure("float(float)", ["cubeFaceIndexAMD", "cubeFaceCoordAMD"]),
    ...pure("=(number, int)", ["interpolateAtVertexAMD"]),
    ...reading("int()", ["clockARB", "clockRealtimeEXT", "timeAMD"]),
    ...reading("bool()", ["helperInvocationEXT"]),
  };
}
