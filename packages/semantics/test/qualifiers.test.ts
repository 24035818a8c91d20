import { describe, expect, test } from "vitest";
import {
  Flag,
  FLOAT,
  INT,
  isSpecConstant,
  symbolNode,
  TEMPORARY,
  withFlags,
  type Expression,
  type Unit,
} from "@x/intermediate";
import { buildAssignment, buildBinary, convertScalars, propagatePrecise } from "../src/index.js";
import { constant, specConstant, variable } from "./values.js";

const add = (a: Expression, b: Expression) => buildBinary(a.type, "add", a, b, 0);

describe("precision", () => {
  test("is the higher of the operands'", () => {
    expect(add(variable(FLOAT, "lowp"), variable(FLOAT, "mediump")).precision).toBe("mediump");
  });

  test("of a shift is the left operand's", () => {
    const shift = buildBinary(INT, "shiftLeft", variable(INT, "lowp"), variable(INT, "highp"), 0);
    expect(shift.precision).toBe("lowp");
  });

  test("reaches the first of 50,000 terms that have none", () => {
    const first = variable(FLOAT);
    let sum: Expression = first;
    for (let i = 0; i < 50_000; i++) sum = add(sum, constant("float", 1));
    buildAssignment("assign", variable(FLOAT, "mediump"), sum, 0);
    expect(first.precision).toBe("mediump");
  });
});

test("only what OpSpecConstantOp computes stays a specialization constant", () => {
  expect(isSpecConstant(add(specConstant("int", 1), constant("int", 1)))).toBe(true);
  expect(isSpecConstant(convertScalars(specConstant("float", 1), "double"))).toBe(true);
  expect(isSpecConstant(add(specConstant("float", 1), constant("float", 1)))).toBe(false);
  expect(isSpecConstant(convertScalars(specConstant("int", 1), "float"))).toBe(false);
  expect(isSpecConstant(add(specConstant("int", 1), variable(INT)))).toBe(false);
});

test("precise reaches the operations that feed a value, and no others", () => {
  const [feeding, unrelated] = [0, 1].map(() => add(variable(FLOAT), variable(FLOAT)));
  const middle = variable(FLOAT);
  const result = variable(FLOAT, "none", withFlags(TEMPORARY, Flag.precise));
  const items = [
    buildAssignment("assign", middle, feeding, 0),
    buildAssignment("assign", variable(FLOAT), unrelated, 0),
    buildAssignment("assign", result, symbolNode(middle.variable, 0), 0),
  ];
  propagatePrecise({ items } as Unit);
  expect(feeding.qualifier.flags).toBe(Flag.precise);
  expect(unrelated.qualifier.flags).toBe(0);
});
