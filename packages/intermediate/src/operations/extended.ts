/** Functions of the extensions that add number types, arithmetic and small utilities. */
import { pure, reading, writing } from "./operation.js";
import { named, product } from "./spelling.js";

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
    ...pure("void(out float, value)", named(["saturatedConvertEXT"])),
    ...writing("void(bool)", named(["assumeEXT"])),
    ...writing("void(int, int, int, any?)", named(["EmitMeshTasksEXT"])),
    ...writing("void(int, int)", named(["SetMeshOutputsEXT", "writePackedPrimitiveIndices4x8NV"])),
    ...writing("void(string, ...)", { debugPrintfEXT: "Debug printf" }),
    ...writing("void(string?, ...)", { abortEXT: "Abort" }),
  };
}

export function extendedOperations() {
  return {
    ...extendedActions(),
    ...pure(
      "int(number)",
      named([
        "doubleBitsToInt64",
        "doubleBitsToUint64",
        "float16BitsToInt16",
        "float16BitsToUint16",
      ]),
    ),
    ...pure(
      "float(number)",
      named([
        "int64BitsToDouble",
        "uint64BitsToDouble",
        "int16BitsToFloat16",
        "uint16BitsToFloat16",
      ]),
    ),
    ...pure("int(float)", named(product("pack", PACKED_FLOATS, [""]))),
    ...pure("float(int)", named(product("unpack", PACKED_FLOATS, [""]))),
    ...pure("int(int)", named(product("", ["pack", "unpack"], PACKED_INTEGERS))),
    ...pure("int(int)", named(["pack64", "unpack8", "countLeadingZeros", "countTrailingZeros"])),
    ...pure(
      "float(int, int)",
      named(product("bitcastExtract", ["fe2m1", "fe2m3", "fe3m2"], ["EXT"])),
    ),
    ...pure("=(number, =, =)", named(["min3", "max3", "mid3"])),
    ...pure(
      "int(int, int)",
      named([
        "absoluteDifference",
        "addSaturate",
        "subtractSaturate",
        "average",
        "averageRounded",
        "multiply32x16",
      ]),
    ),
    ...pure("int(int, int)", { dotPacked4x8EXT: "dot-product-packed" }),
    ...pure("int(int, int, int)", {
      dotAccSatEXT: "dot-product-accumulate-saturate",
      dotPacked4x8AccSatEXT: "dot-product-packed-accumulate-saturate",
    }),
    ...pure("=(value, =)", named(["expectEXT"])),
    ...pure("float(float)", {
      cubeFaceIndexAMD: "cubeFaceIndex",
      cubeFaceCoordAMD: "cubeFaceCoord",
    }),
    ...pure("=(number, int)", { interpolateAtVertexAMD: "interpolateAtVertex" }),
    ...reading("int()", named(["clockARB", "clockRealtimeEXT"])),
    ...reading("int()", { timeAMD: "time" }),
    ...reading("bool()", { helperInvocationEXT: "IsHelperInvocation" }),
  };
}
