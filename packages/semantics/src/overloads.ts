/** Chooses among overloads (GLSL 6.1). Each language says which conversions exist and are better. */
import { sameType, type Qualifier, type Type } from "@x/intermediate";

export interface Candidate {
  readonly parameters: readonly { readonly type: Type; readonly qualifier: Qualifier }[];
}

export interface Ranking<C extends Candidate> {
  /** Asked only about types that differ. */
  convertible(from: Type, to: Type, candidate: C, index: number): boolean;
  /** Whether converting `from` to `challenger` is strictly better than to `holder`. */
  better(from: Type, holder: Type, challenger: Type): boolean;
  /** How many arguments a candidate needs, where some parameters have defaults. */
  requiredCount?(candidate: C): number;
}

export interface Selection<C> {
  readonly best: C | null;
  /** Whether another candidate is as good as `best`, or better for some argument. */
  readonly ambiguous: boolean;
}

export const FITS = -1;
export const WRONG_COUNT = -2;

/** The index of the first argument that does not fit, or `FITS`, or `WRONG_COUNT`. */
export function firstMisfit<C extends Candidate>(
  candidate: C,
  args: readonly Type[],
  ranking: Ranking<C>,
): number {
  const { parameters } = candidate;
  const required = ranking.requiredCount?.(candidate) ?? parameters.length;
  if (args.length < required || args.length > parameters.length) return WRONG_COUNT;
  for (let i = 0; i < args.length; i++) {
    const { type, qualifier } = parameters[i];
    if (sameType(args[i], type)) continue;
    const { storage } = qualifier;
    if (storage !== "out" && !ranking.convertible(args[i], type, candidate, i)) return i;
    if (storage !== "out" && storage !== "inout") continue;
    if (!ranking.convertible(type, args[i], candidate, i)) return i;
  }
  return FITS;
}

function winsAnArgument<C extends Candidate>(
  challenger: C,
  holder: C,
  args: readonly Type[],
  ranking: Ranking<C>,
): boolean {
  for (let i = 0; i < args.length; i++) {
    const [held, offered] = [holder.parameters[i].type, challenger.parameters[i].type];
    if (ranking.better(args[i], held, offered)) return true;
  }
  return false;
}

/** The best candidate is better than each other one for some argument, and worse for none. */
export function selectOverload<C extends Candidate>(
  candidates: readonly C[],
  args: readonly Type[],
  ranking: Ranking<C>,
): Selection<C> {
  const viable = candidates.filter((candidate) => firstMisfit(candidate, args, ranking) === FITS);
  if (viable.length === 0) return { best: null, ambiguous: false };
  const beats = (a: C, b: C): boolean =>
    winsAnArgument(a, b, args, ranking) && !winsAnArgument(b, a, args, ranking);
  const best = viable.reduce((holder, next) => (beats(next, holder) ? next : holder));
  return { best, ambiguous: viable.some((other) => other !== best && !beats(best, other)) };
}
