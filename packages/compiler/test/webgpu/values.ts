import { expect } from "vitest";

/** Matchers for numbers within `tolerance` of these, relative to those that are larger than 1. */
export function closeTo(numbers, tolerance) {
  return numbers.map((number) => {
    if (!Number.isFinite(number)) return number;
    const allowed = tolerance * Math.max(1, Math.abs(number));
    return expect.closeTo(number, -Math.log10(2 * allowed));
  });
}
