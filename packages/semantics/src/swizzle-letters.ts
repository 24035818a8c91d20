/** The letters of a swizzle, which come from one of three sets. */

export const COMPONENT_NAMES = "xyzwrgbastpq";

export interface SwizzleLetters {
  readonly components: readonly number[];
  /** How many components a vector must have. */
  readonly rows: number;
}

/** Those that have been met. There are 1,020 in all, and every node with one shares its list. */
const swizzles = /* @__PURE__ */ new Map<string, SwizzleLetters>();

function learnSwizzle(letters: string): SwizzleLetters | null {
  if (!/^([xyzw]{1,4}|[rgba]{1,4}|[stpq]{1,4})$/.test(letters)) return null;
  const components = letters.split("").map((letter) => COMPONENT_NAMES.indexOf(letter) & 3);
  const swizzle = { components, rows: Math.max(...components) + 1 };
  swizzles.set(letters, swizzle);
  return swizzle;
}

/** Null unless the letters select from a vector of `rows` components. */
export function swizzleComponents(letters: string, rows: number): readonly number[] | null {
  const swizzle = swizzles.get(letters) ?? learnSwizzle(letters);
  return swizzle && swizzle.rows <= rows ? swizzle.components : null;
}
