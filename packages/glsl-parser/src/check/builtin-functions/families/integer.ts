/** Integer functions (8.8), packing (8.4), and the extensions that add integer arithmetic. */
import type { ScalarKind } from "@x/intermediate";
import { extension, GPU_SHADER5, INTS_32, promoted, SIZED_INTS } from "../columns.js";
import { type Row, sharing } from "../row.js";

function bitRows(): Row[] {
  const desktop = promoted(400, GPU_SHADER5, 150);
  const unsigned: ScalarKind[] = ["uint64", "uint16", "uint8"];
  const narrow: ScalarKind[] = ["int16", "uint16", "int8", "uint8"];
  return [
    ...sharing({ ...desktop, es: 310, over: INTS_32 }, [
      { names: "uaddCarry usubBorrow", sig: "T(highp T, highp T, out lowp T)", over: ["uint"] },
      {
        names: "umulExtended",
        sig: "void(highp T, highp T, out highp T, out highp T)",
        over: ["uint"],
      },
      {
        names: "imulExtended",
        sig: "void(highp T, highp T, out highp T, out highp T)",
        over: ["int"],
      },
      { names: "bitfieldExtract", sig: "T(T, int, int)" },
      { names: "bitfieldInsert", sig: "T(T, T, int, int)" },
      { names: "bitfieldReverse", sig: "T(highp T)" },
    ]),
    ...sharing({ desktop: 450, vectors: "onlyLong" }, [
      { names: "uaddCarry usubBorrow", sig: "T(T, T, out T)", over: unsigned },
      { names: "umulExtended", sig: "void(T, T, out T, out T)", over: unsigned },
      { names: "imulExtended", sig: "void(T, T, out T, out T)", over: ["int64", "int16", "int8"] },
      { names: "bitfieldExtract", sig: "T(T, int, int)", over: SIZED_INTS },
      { names: "bitfieldInsert", sig: "T(T, T, int, int)", over: SIZED_INTS },
      { names: "bitfieldReverse", sig: "T(T)", over: ["int64", "uint64"] },
    ]),
    { names: "bitCount findLSB", sig: "T<int>(T)", over: INTS_32, ...desktop },
    { names: "findMSB", sig: "T<int>(highp T)", over: INTS_32, ...desktop },
    { names: "bitCount findLSB", sig: "lowp T<int>(T)", over: INTS_32, es: 310 },
    { names: "findMSB", sig: "lowp T<int>(highp T)", over: INTS_32, es: 310 },
    ...sharing({ desktop: 450, es: 310, over: narrow }, [
      { names: "bitCount findLSB findMSB", sig: "T<signed>(T)", over: SIZED_INTS },
      { names: "bitfieldExtract", sig: "T(T, S<signed>, S<signed>)", vectors: "short" },
      { names: "bitfieldInsert", sig: "T(T, T, S<signed>, S<signed>)", vectors: "short" },
      { names: "bitfieldReverse", sig: "T(highp T)" },
    ]),
  ];
}

function packingRows(): Row[] {
  const packing = "GL_ARB_shading_language_packing";
  const since400 = promoted(400, [packing, ...GPU_SHADER5], 150);
  const fp64 = promoted(
    400,
    ["GL_ARB_gpu_shader_fp64", "GL_ARB_vertex_attrib_64bit", "GL_NV_gpu_shader5"],
    150,
  );
  const since420 = promoted(420, [packing], 150);
  return [
    { names: "packDouble2x32", sig: "double(uvec2)", ...fp64 },
    { names: "unpackDouble2x32", sig: "uvec2(double)", ...fp64 },
    { names: "packUnorm2x16", sig: "highp uint(vec2)", ...since400, es: 300 },
    { names: "unpackUnorm2x16", sig: "vec2(highp uint)", ...since400, es: 300 },
    { names: "packSnorm2x16 packHalf2x16", sig: "highp uint(vec2)", ...since420, es: 300 },
    { names: "unpackSnorm2x16", sig: "vec2(highp uint)", ...since420, es: 300 },
    { names: "unpackHalf2x16", sig: "vec2(highp uint)", ...since420 },
    { names: "unpackHalf2x16", sig: "mediump vec2(highp uint)", es: 300 },
    { names: "packUnorm4x8 packSnorm4x8", sig: "highp uint(vec4)", ...since400, es: 310 },
    { names: "unpackUnorm4x8 unpackSnorm4x8", sig: "vec4(highp uint)", ...since400 },
    { names: "unpackUnorm4x8 unpackSnorm4x8", sig: "mediump vec4(highp uint)", es: 310 },
  ];
}

function dotProductRows(): Row[] {
  const columns = extension("GL_EXT_integer_dot_product", 450, 300);
  const pairs = (left: string): [a: string, b: string, signed: boolean][] => [
    [`${left}<signed>`, `${left}<signed>`, true],
    [`${left}<signed>`, `${left}<unsigned>`, true],
    [`${left}<unsigned>`, `${left}<signed>`, true],
    [`${left}<unsigned>`, `${left}<unsigned>`, false],
  ];
  const forms = (name: string, operand: string, width: string, over: ScalarKind[]): Row[] =>
    pairs(operand).flatMap(([a, b, signed]): Row[] => {
      const sum = `${signed ? "int" : "uint"}${width}`;
      const op = name === "dot" ? "dot" : "dotPacked4x8EXT";
      return [
        { names: `${name}EXT`, sig: `${sum}(${a}, ${b})`, over, op },
        { names: `${name}AccSatEXT`, sig: `${sum}(${a}, ${b}, ${sum})`, over },
      ];
    });
  return sharing({ ...columns, vectors: "short" }, [
    ...forms("dot", "V", "", ["int", "int16", "int8"]),
    ...forms("dot", "V", "64_t", ["int64"]),
    ...forms("dotPacked4x8", "S", "", ["int"]),
  ]);
}

function intelRows(): Row[] {
  const over: ScalarKind[] = ["int", "uint", "int64", "uint64", "int16", "uint16"];
  const columns = extension("GL_INTEL_shader_integer_functions2", 130, 300);
  return sharing({ ...columns, over, vectors: "short" }, [
    { names: "countLeadingZeros countTrailingZeros", sig: "T(T)", over: ["uint"] },
    { names: "absoluteDifference", sig: "T<unsigned>(T, T)" },
    { names: "addSaturate subtractSaturate average averageRounded", sig: "T(T, T)" },
    { names: "multiply32x16", sig: "T(T, T)", over: INTS_32 },
  ]);
}

export function integerRows(): Row[] {
  return [...bitRows(), ...packingRows(), ...dotProductRows(), ...intelRows()];
}
