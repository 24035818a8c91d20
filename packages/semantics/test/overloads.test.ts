import { expect, test } from "vitest";
import {
  arrayType,
  createMember,
  DOUBLE,
  FLOAT,
  imageType,
  INT,
  matrixType,
  structType,
  TEMPORARY,
  withStorage,
  type Storage,
  type Type,
} from "@x/intermediate";
import {
  firstMisfit,
  mangleName,
  selectOverload,
  WRONG_COUNT,
  type Candidate,
  type Ranking,
} from "../src/index.js";

const WIDENING: Type[] = [INT, FLOAT, DOUBLE];

const ranking: Ranking<Candidate> = {
  convertible: (from, to) => WIDENING.indexOf(from) < WIDENING.indexOf(to),
  better: (_, holder, challenger) => WIDENING.indexOf(challenger) < WIDENING.indexOf(holder),
};

function taking(types: Type[], storage: Storage = "in"): Candidate {
  return {
    parameters: types.map((type) => ({ type, qualifier: withStorage(TEMPORARY, storage) })),
  };
}

test("the nearest conversion wins, in any order", () => {
  const [near, far] = [taking([FLOAT]), taking([DOUBLE])];
  expect(selectOverload([far, near], [INT], ranking)).toEqual({ best: near, ambiguous: false });
  expect(selectOverload([near, far], [INT], ranking)).toEqual({ best: near, ambiguous: false });
});

test("candidates that each win an argument are ambiguous", () => {
  const candidates = [taking([INT, FLOAT]), taking([FLOAT, INT])];
  expect(selectOverload(candidates, [INT, INT], ranking).ambiguous).toBe(true);
});

test("an out parameter converts towards its argument", () => {
  expect(selectOverload([taking([INT], "out")], [FLOAT], ranking).best).not.toBeNull();
  expect(selectOverload([taking([FLOAT], "out")], [INT], ranking).best).toBeNull();
  expect(selectOverload([taking([INT], "inout")], [FLOAT], ranking).best).toBeNull();
});

test("a misfit names its argument", () => {
  expect(firstMisfit(taking([FLOAT, INT]), [INT, FLOAT], ranking)).toBe(1);
  expect(firstMisfit(taking([FLOAT]), [], ranking)).toBe(WRONG_COUNT);
});

test("a mangled name spells every parameter", () => {
  const struct = structType("struct", "S", [createMember("a", INT, TEMPORARY, "none", 0)], 0);
  const shadow = imageType({ form: "combined", scalar: "float", dimension: "2D", shadow: true });
  const types = [arrayType(matrixType("float", 2, 3), 4), struct, shadow];
  expect(mangleName("f", taking(types).parameters)).toBe("f(mf23[4];struct-S-i11;sS21;");
});
