/** Trigonometric, exponential, common, geometric, matrix and relational functions (8.1 to 8.7). */
import {
  ES_GPU_SHADER5,
  extension,
  FLOAT,
  FLOATS,
  GPU_SHADER5,
  INTS,
  promoted,
  SIZED_INTS,
} from "../columns.js";
import { type Row, sharing } from "../row.js";

const SINCE_130 = { desktop: 130, es: 300 };

function transcendentalRows(): Row[] {
  return sharing({ over: ["float", "float16"] }, [
    { names: "radians degrees sin cos tan asin acos exp2 log2", sig: "T(T)" },
    { names: "atan exp log", sig: "T(T)", vectors: "cooperative" },
    { names: "atan pow", sig: "T(T, T)" },
    { names: "sinh cosh asinh acosh atanh", sig: "T(T)", ...SINCE_130 },
    { names: "tanh", sig: "T(T)", vectors: "cooperative", ...SINCE_130 },
  ]);
}

function commonRows(): Row[] {
  const gpuShader5 = { ...promoted(400, GPU_SHADER5, 150), es: 310 };
  return sharing({ over: FLOATS }, [
    { names: "sqrt inversesqrt abs sign floor ceil fract", sig: "T(T)" },
    { names: "abs sign", sig: "T(T)", over: ["int", "int64", "int16", "int8"], ...SINCE_130 },
    { names: "trunc round roundEven", sig: "T(T)", ...SINCE_130 },
    { names: "modf", sig: "T(T, out T)", ...SINCE_130 },
    { names: "mod", sig: "T(T, T)" },
    { names: "min max step", sig: "T(T, T)", vectors: "cooperative" },
    { names: "mod min max", sig: "V(V, S)" },
    { names: "min max", sig: "T(T, T)", over: INTS, vectors: "cooperative", ...SINCE_130 },
    { names: "min max", sig: "V(V, S)", over: INTS, ...SINCE_130 },
    { names: "clamp", sig: "T(T, T, T)", vectors: "cooperative" },
    { names: "clamp", sig: "V(V, S, S)" },
    { names: "clamp", sig: "T(T, T, T)", over: INTS, vectors: "cooperative", ...SINCE_130 },
    { names: "clamp", sig: "V(V, S, S)", over: INTS, ...SINCE_130 },
    { names: "mix smoothstep", sig: "T(T, T, T)" },
    { names: "mix", sig: "V(V, V, S)" },
    { names: "mix", sig: "T(T, T, T<bool>)", over: [...FLOATS, ...SIZED_INTS], ...SINCE_130 },
    {
      names: "mix",
      sig: "T(T, T, T<bool>)",
      over: ["int", "uint", "bool"],
      ...extension("GL_EXT_shader_integer_mix", 130, 300),
      desktop: 450,
      es: 310,
    },
    { names: "step", sig: "V(S, V)" },
    { names: "smoothstep", sig: "V(S, S, V)" },
    { names: "isnan isinf", sig: "T<bool>(T)", ...SINCE_130 },
    {
      names: "fma",
      sig: "T(T, T, T)",
      vectors: "cooperative",
      over: ["float", "float16"],
      ...promoted(400, [...GPU_SHADER5, ...ES_GPU_SHADER5], 150),
      es: 320,
      esFloor: 310,
    },
    { names: "frexp", sig: "T(highp T, out highp T<int>)", over: FLOAT, ...gpuShader5 },
    { names: "ldexp", sig: "T(highp T, highp T<int>)", over: FLOAT, ...gpuShader5 },
    ...sharing({ desktop: 150, es: 310 }, [
      { names: "fma", sig: "T(T, T, T)", over: ["double"], vectors: "cooperative" },
      { names: "frexp", sig: "T(T, out T<int>)", over: ["double", "float16"] },
      { names: "ldexp", sig: "T(T, T<int>)", over: ["double", "float16"] },
      { names: "frexp", sig: "T(T, out T<int16>)", over: ["float16"] },
      { names: "ldexp", sig: "T(T, T<int16>)", over: ["float16"] },
    ]),
    {
      names: "min3 max3 mid3",
      sig: "T(T, T, T)",
      over: ["float", "int", "uint", "float16", "int16", "uint16"],
      vectors: "short",
      ...extension("GL_AMD_shader_trinary_minmax", 430),
    },
  ]);
}

function bitEncodingRows(): Row[] {
  const columns = promoted(330, ["GL_ARB_shader_bit_encoding", ...GPU_SHADER5], 130);
  return sharing({ ...columns, es: 300, over: FLOAT }, [
    { names: "floatBitsToInt", sig: "T<int>(highp T)" },
    { names: "floatBitsToUint", sig: "T<uint>(highp T)" },
    { names: "intBitsToFloat", sig: "T(highp T<int>)" },
    { names: "uintBitsToFloat", sig: "T(highp T<uint>)" },
  ]);
}

function geometricRows(): Row[] {
  return sharing({ over: FLOATS }, [
    { names: "length", sig: "S(T)" },
    { names: "distance", sig: "S(T, T)" },
    { names: "dot", sig: "S(T, T)", over: [...FLOATS, "bfloat16"] },
    { names: "cross", sig: "vec3(vec3, vec3)", over: FLOAT },
    { names: "cross", sig: "dvec3(dvec3, dvec3)", over: ["double"] },
    { names: "cross", sig: "f16vec3(f16vec3, f16vec3)", over: ["float16"] },
    { names: "normalize", sig: "T(T)" },
    { names: "faceforward", sig: "T(T, T, T)" },
    { names: "reflect", sig: "T(T, T)" },
    { names: "refract", sig: "T(T, T, S)" },
    { names: "matrixCompMult", sig: "M(M, M)" },
    { names: "outerProduct", sig: "M(C, R)", desktop: 120, es: 300 },
    { names: "transpose", sig: "N(M)", desktop: 120, es: 300 },
    { names: "determinant", sig: "S(Q)", desktop: 150, es: 300 },
    { names: "inverse", sig: "Q(Q)", desktop: 140, es: 300 },
  ]);
}

function relationalRows(): Row[] {
  return [
    {
      names: "lessThan lessThanEqual greaterThan greaterThanEqual",
      sig: "V<bool>(V, V)",
      over: [...FLOATS, ...INTS],
    },
    { names: "equal notEqual", sig: "V<bool>(V, V)", over: [...FLOATS, ...INTS, "bool"] },
    { names: "any all", sig: "bool(V)", over: ["bool"] },
    { names: "not", sig: "V(V)", over: ["bool"] },
  ];
}

export function mathRows(): Row[] {
  return [
    ...transcendentalRows(),
    ...commonRows(),
    ...bitEncodingRows(),
    ...geometricRows(),
    ...relationalRows(),
  ];
}
