/** The modules that one file gives: one for each entry point and each permutation. */
import type { CompileOptions, Stage } from "@x/compiler";
import { profileOptions } from "@x/compiler/internal";
import type { Entry, Permutations } from "./config.js";
import { withProfile } from "./settings.js";

/** One value for each macro. */
export type Permutation = Record<string, string | number | null>;

function product(table: Permutations): Permutation[] {
  let permutations: Permutation[] = [{}];
  for (const [name, values] of Object.entries(table))
    permutations = permutations.flatMap((earlier) =>
      values.map((value) => ({ ...earlier, [name]: value })),
    );
  return permutations;
}

/** There is always one, which may be empty. */
export function permutationsOf({ permutations = {} }: Entry): Permutation[] {
  const all = [permutations].flat().flatMap(product);
  const distinct = new Map(
    all.map((each) => [JSON.stringify(each, Object.keys(each).sort()), each]),
  );
  return all.length > 0 ? [...distinct.values()] : [{}];
}

/** The options for each of the entry's `entryPoints`, or `options` alone if it lists none. */
export function entryPointsOf(
  { entryPoints = {} }: Entry,
  options: CompileOptions,
): CompileOptions[] {
  const each = Object.entries(entryPoints).map(([entryPoint, word]) => ({
    ...(profileOptions(word) ? withProfile(options, word) : { ...options, stage: word as Stage }),
    entryPoint,
  }));
  return each.length > 0 ? each : [options];
}
