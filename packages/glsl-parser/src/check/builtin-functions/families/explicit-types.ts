/** Bit casts and packing for the types of other widths than 32 bits. */
import {
  scalarKindOf,
  isNumeric,
  withScalar,
  type BuiltinOperation,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import type { Extension } from "../../../extensions.js";
import { extension } from "../columns.js";
import { reportArgument } from "../operands.js";
import { type CallSite, type Overloads, type Row, sharing } from "../row.js";

const ARITHMETIC = "GL_EXT_shader_explicit_arithmetic_types";

/** The names belong to every extension that gives one of these types. */
function comingWith(...types: (8 | 16 | 64 | "half")[]): Omit<Overloads, "sig"> {
  const sources: Record<(typeof types)[number], Extension[]> = {
    8: [`${ARITHMETIC}_int8`, "GL_EXT_shader_8bit_storage"],
    16: [`${ARITHMETIC}_int16`, "GL_AMD_gpu_shader_int16", "GL_EXT_shader_16bit_storage"],
    64: [`${ARITHMETIC}_int64`, "GL_ARB_gpu_shader_int64"],
    half: [`${ARITHMETIC}_float16`, "GL_AMD_gpu_shader_half_float", "GL_EXT_shader_16bit_storage"],
  };
  return {
    extensions: [ARITHMETIC, ...types.flatMap((type) => sources[type]), "GL_NV_gpu_shader5"],
    comesWithTypes: true,
  };
}

/** A function that packs, and the one that undoes it. */
function packs(suffix: string, whole: string, parts: string): Row[] {
  return [
    { names: `pack${suffix}`, sig: `${whole}(${parts})`, over: undefined },
    { names: `unpack${suffix}`, sig: `${parts}(${whole})`, over: undefined },
  ];
}

/** `pack32`, `unpack8` and their like, which are named after the width of the result. */
function widthPacks(wholeBits: number, partBits: 8 | 16 | 32): Row[] {
  return ["", "u"].flatMap((sign) => {
    const whole = wholeBits === 32 ? `${sign}int` : `${sign}int${wholeBits}_t`;
    const parts = `${sign || "i"}${partBits === 32 ? "" : partBits}vec${wholeBits / partBits}`;
    return sharing(comingWith(partBits === 32 ? 64 : partBits), [
      { names: `pack${wholeBits}`, sig: `${whole}(${parts})` },
      { names: `unpack${partBits}`, sig: `${parts}(${whole})` },
    ]);
  });
}

function standardTypeRows(): Row[] {
  return sharing({ desktopFloor: 150, esFloor: 310 }, [
    ...sharing({ ...comingWith(64), over: ["double"] }, [
      { names: "doubleBitsToInt64", sig: "T<int64>(T)" },
      { names: "doubleBitsToUint64", sig: "T<uint64>(T)" },
      { names: "int64BitsToDouble", sig: "T(T<int64>)" },
      { names: "uint64BitsToDouble", sig: "T(T<uint64>)" },
      ...packs("Int2x32", "int64_t", "ivec2"),
      ...packs("Uint2x32", "uint64_t", "uvec2"),
    ]),
    ...sharing({ ...comingWith(16, "half"), over: ["float16"] }, [
      { names: "float16BitsToInt16 halfBitsToInt16", sig: "T<int16>(T)", op: "float16BitsToInt16" },
      {
        names: "float16BitsToUint16 halfBitsToUint16",
        sig: "T<uint16>(T)",
        op: "float16BitsToUint16",
      },
      { names: "int16BitsToFloat16 int16BitsToHalf", sig: "T(T<int16>)", op: "int16BitsToFloat16" },
      {
        names: "uint16BitsToFloat16 uint16BitsToHalf",
        sig: "T(T<uint16>)",
        op: "uint16BitsToFloat16",
      },
      ...packs("Float2x16", "uint", "f16vec2"),
      ...packs("Int2x16", "int", "i16vec2"),
      ...packs("Uint2x16", "uint", "u16vec2"),
      ...packs("Int4x16", "int64_t", "i16vec4"),
      ...packs("Uint4x16", "uint64_t", "u16vec4"),
    ]),
    ...widthPacks(16, 8),
    ...widthPacks(32, 8),
    ...widthPacks(32, 16),
    ...widthPacks(64, 16),
    ...widthPacks(64, 32),
  ]);
}

/** `spelling` is the type's name where it follows "BitsTo". */
function smallFloatCasts(kind: ScalarKind, spelling: string, name: Extension): Row[] {
  const cast = (names: string, sig: string, op: BuiltinOperation): Row => ({ names, sig, op });
  return sharing({ ...extension(name, 450, 310), over: [kind] }, [
    cast(`${kind}BitsToIntEXT`, "T<signed>(T)", "floatBitsToInt"),
    cast(`${kind}BitsToUintEXT`, "T<unsigned>(T)", "floatBitsToUint"),
    cast(`intBitsTo${spelling}EXT`, "T(T<signed>)", "intBitsToFloat"),
    cast(`uintBitsTo${spelling}EXT`, "T(T<unsigned>)", "uintBitsToFloat"),
  ]);
}

/** The floats of less than a byte. `packed` has the type that holds each count of them. */
function subByteRows(format: "e2m1" | "e2m3" | "e3m2", packed: Record<number, string>): Row[] {
  const columns = extension(`GL_EXT_float_${format}`, 450, 310);
  return sharing({ ...columns, over: [`float${format}`] }, [
    { names: `bitcastExtractf${format}EXT`, sig: "T(T<uint8>, uint)" },
    ...Object.entries(packed).flatMap(([count, whole]) => {
      const parts =
        Number(count) > 4 ? `vector<float${format}>[${count}]` : `f${format}vec${count}`;
      return packs(`Float${count}xf${format}EXT`, whole, parts);
    }),
  ]);
}

function isFloat8(type: Type): boolean {
  const kind = scalarKindOf(type);
  return kind === "floate5m2" || kind === "floate4m3";
}

/** Cooperative matrices may differ in their use, which is their fourth parameter. */
function haveSameShape(a: Type, b: Type): boolean {
  if (isNumeric(a) && isNumeric(b)) return withScalar(a, b.scalar) === b;
  if (a.kind !== "parameterized" || b.kind !== "parameterized") return false;
  return (
    a.family === b.family &&
    a.parameters.slice(0, 3).every(({ value }, i) => value === b.parameters[i].value)
  );
}

function checkSaturatedConversion(site: CallSite): void {
  const [result, value] = site.args.map(({ type }) => type);
  if (!isFloat8(result)) {
    reportArgument(site, 0, "of an 8-bit floating-point type");
  } else if (isFloat8(value) || !haveSameShape(result, value)) {
    reportArgument(site, 1, "of the same shape as argument 1, with wider components");
  }
}

export function explicitTypeRows(): Row[] {
  const sixBits = { 4: "u8vec3", 8: "u16vec3", 16: "uvec3" };
  return [
    ...standardTypeRows(),
    ...smallFloatCasts("bfloat16", "BFloat16", "GL_EXT_bfloat16"),
    ...smallFloatCasts("floate5m2", "Floate5m2", "GL_EXT_float_e5m2"),
    ...smallFloatCasts("floate4m3", "Floate4m3", "GL_EXT_float_e4m3"),
    ...smallFloatCasts("floatue8m0", "Floatue8m0", "GL_EXT_float_ue8m0"),
    ...smallFloatCasts("floatmxint8", "Floatmxint8", "GL_EXT_float_mxint8"),
    ...subByteRows("e2m1", { 2: "uint8_t", 4: "uint16_t", 8: "uint", 16: "uvec2" }),
    ...subByteRows("e2m3", sixBits),
    ...subByteRows("e3m2", sixBits),
    {
      names: "saturatedConvertEXT",
      sig: "void(out any, any)",
      extensions: ["GL_EXT_float_e5m2", "GL_EXT_float_e4m3"],
      desktopFloor: 450,
      esFloor: 310,
      check: checkSaturatedConversion,
    },
  ];
}
