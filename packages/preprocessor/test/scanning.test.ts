import fc from "fast-check";
import { expect, test } from "vitest";
import { floatValue } from "../src/literals.js";
import { Names } from "../src/names.js";

const SEEDED = { seed: 1, numRuns: 500 };

test("a float's value is the one that parsing gives", () => {
  const text = fc.stringMatching(/^\d{1,10}\.\d{0,10}(e-?\d)?$/);
  fc.assert(
    fc.property(text, (float) => {
      expect(floatValue(float)).toBe(Number(float));
    }),
    SEEDED,
  );
});

test("names have the same id only when they are spelled alike", () => {
  // Long names that differ only before their last characters, and enough to grow the table.
  const spellings = fc.array(fc.stringMatching(/^[ab]{1,8}(_position)?$/), {
    maxLength: 300,
    size: "max",
  });
  fc.assert(
    fc.property(spellings, (list) => {
      const names = new Names();
      const distinct = [...new Set(list)];
      const ids = list.map((spelling) => names.read(`(${spelling})`, 1));
      expect(ids).toEqual(list.map((spelling) => distinct.indexOf(spelling)));
      expect(names.spellings).toEqual(distinct);
    }),
    { ...SEEDED, numRuns: 50 },
  );
});
