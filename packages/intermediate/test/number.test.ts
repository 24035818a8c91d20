import { expect, test } from "vitest";
import { formatFloat } from "../src/dump/number.js";

test.each([
  [0.0078125, "0.007812"],
  [0.0234375, "0.023438"],
  [-0, "-0.000000"],
  [1e12, "1000000000000.000000"],
  [1.5e15, "1.5000000000000e+15"],
  [1e-6, "1.0000000000000e-06"],
  [-Infinity, "-1.#INF"],
  [NaN, "1.#IND"],
])("%d prints as %s", (value, text) => {
  expect(formatFloat(value)).toBe(text);
});
