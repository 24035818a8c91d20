import { describe, expect, test } from "vitest";
import {
  BOOL,
  builtinNode,
  FLOAT,
  INT,
  matrixType,
  UINT,
  vectorType,
  type BinaryOperator,
  type BuiltinOperation,
  type Expression,
  type Scalar,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import {
  buildBinary,
  buildConstruction,
  buildIndex,
  buildSwizzle,
  buildUnary,
  convertValue,
  evaluateConstant,
  evaluateDefault,
  foldBuiltin,
} from "../src/index.js";
import { constant, matrix, specConstant, valuesOf, variable } from "./values.js";

const VEC2 = vectorType("float", 2);
const VEC3 = vectorType("float", 3);
const MAT2 = matrixType("float", 2, 2);

describe("integers", () => {
  test.each<[ScalarKind, Scalar, BinaryOperator, Scalar, Scalar]>([
    ["int", 2147483647, "add", 1, -2147483648],
    ["int", 123456789, "multiply", 987654321, -67153019],
    ["int", -7, "divide", 2, -3],
    ["int", -2147483648, "divide", -1, -2147483648],
    ["int", 1, "divide", 0, 2147483647],
    ["int", -8, "shiftRight", 1, -4],
    ["uint", 0, "subtract", 1, 4294967295],
    ["uint", 4294967295, "shiftRight", 31, 1],
    ["int8", 127, "add", 1, -128],
    ["uint16", 256, "multiply", 256, 0],
    ["int64", 9007199254740993n, "add", 2n, 9007199254740995n],
    ["uint64", 1n, "shiftLeft", 63n, 9223372036854775808n],
  ])("%s: %s %s %s is %s", (kind, a, op, b, result) => {
    const left = constant(kind, a);
    expect(valuesOf(buildBinary(left.type, op, left, constant(kind, b), 0))).toEqual([result]);
  });

  test("negating zero gives no negative zero", () => {
    expect(valuesOf(buildUnary("negate", constant("int", 0), 0))).toEqual([0]);
  });
});

test.each<[Scalar, ScalarKind, Scalar]>([
  [-1.9, "int", -1],
  [-1, "uint", 4294967295],
  [4294967295, "int", -1],
  [300, "uint8", 44],
  [-1, "uint64", 18446744073709551615n],
  [2n ** 32n + 5n, "int", 5],
  [0.5, "bool", true],
  [true, "double", 1],
  [NaN, "int", -2147483648],
])("%s converts to the %s %s", (value, kind, result) => {
  expect(convertValue(value, kind)).toBe(result);
});

describe("matrices", () => {
  const wide = matrix([1, 2], [3, 4], [5, 6]);

  test("multiply a vector on either side", () => {
    const column = buildBinary(VEC2, "matrixTimesVector", wide, constant("float", 1, 10, 100), 0);
    const row = buildBinary(VEC3, "vectorTimesMatrix", constant("float", 1, 10), wide, 0);
    expect(valuesOf(column)).toEqual([531, 642]);
    expect(valuesOf(row)).toEqual([21, 43, 65]);
  });

  test("multiply each other", () => {
    const tall = matrix([1, 0, 1], [0, 2, 0]);
    expect(valuesOf(buildBinary(MAT2, "matrixTimesMatrix", wide, tall, 0))).toEqual([6, 8, 6, 8]);
  });

  test("are made from a scalar, or filled up from the identity", () => {
    expect(valuesOf(buildConstruction(MAT2, [constant("int", 3)], 0))).toEqual([3, 0, 0, 3]);
    const grown = buildConstruction(matrixType("float", 3, 3), [wide], 0);
    expect(valuesOf(grown)).toEqual([1, 2, 0, 3, 4, 0, 5, 6, 1]);
  });

  test("are indexed by column", () => {
    expect(valuesOf(buildSwizzle(buildIndex(wide, constant("int", 2), 0), [1, 0], 0))).toEqual([
      6, 5,
    ]);
  });
});

test("a comparison is of whole values, unless its result is a vector", () => {
  const [a, b] = [constant("int", 1, 2), constant("int", 1, 3)];
  expect(valuesOf(buildBinary(BOOL, "equal", a, b, 0))).toEqual([false]);
  expect(valuesOf(buildBinary(vectorType("bool", 2), "equal", a, b, 0))).toEqual([true, false]);
});

type Case = [BuiltinOperation, Type, Expression[], Scalar[]];

test.each<Case>([
  ["clamp", VEC2, [constant("float", -1, 5), constant("float", 0), constant("float", 2)], [0, 2]],
  ["mod", FLOAT, [constant("float", -1), constant("float", 3)], [2]],
  ["roundEven", VEC2, [constant("float", 2.5, 3.5)], [2, 4]],
  ["cross", VEC3, [constant("float", 1, 0, 0), constant("float", 0, 1, 0)], [0, 0, 1]],
  ["length", FLOAT, [constant("float", 3, 4)], [5]],
  ["floatBitsToUint", UINT, [constant("float", -2)], [0xc0000000]],
  ["outerProduct", MAT2, [constant("float", 1, 2), constant("float", 3, 4)], [3, 6, 4, 8]],
])("%s is always folded", (op, type, args, values) => {
  expect(valuesOf(foldBuiltin(builtinNode(type, op, args, 0)))).toEqual(values);
});

test.each<Case>([
  ["determinant", FLOAT, [matrix([2, 0, 1], [1, 3, 0], [0, 1, 4])], [25]],
  ["inverse", MAT2, [matrix([1, 2], [3, 4])], [-2, 1, 1.5, -0.5]],
  ["transpose", matrixType("float", 2, 3), [matrix([1, 2], [3, 4], [5, 6])], [1, 3, 5, 2, 4, 6]],
  ["packHalf2x16", UINT, [constant("float", 1, -2.5)], [0xc1003c00]],
  ["unpackHalf2x16", VEC2, [constant("uint", 0x7bff0001)], [2 ** -24, 65504]],
  ["packSnorm2x16", UINT, [constant("float", -1, 2)], [0x7fff8001]],
  ["findMSB", vectorType("int", 3), [constant("int", 0, -1, 9)], [-1, -1, 3]],
  ["bitfieldExtract", INT, [0xf0, 4, 4].map((x) => constant("int", x)), [-1]],
])("%s is folded where a constant is required", (op, type, args, values) => {
  const call = builtinNode(type, op, args, 0);
  expect(foldBuiltin(call)).toBeNull();
  expect(valuesOf(evaluateConstant(call))).toEqual(values);
});

test("an expression of specialization constants has a default, but no constant value", () => {
  const sum = buildBinary(INT, "add", specConstant("int", 4), constant("int", 1), 0);
  expect(evaluateConstant(sum)).toBeNull();
  expect(valuesOf(evaluateDefault(sum))).toEqual([5]);
  expect(evaluateDefault(buildBinary(INT, "add", sum, variable(INT), 0))).toBeNull();
});
