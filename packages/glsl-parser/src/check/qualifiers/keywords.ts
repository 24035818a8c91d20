/** From qualifiers back to the keywords that spell them, for messages. */
import { Flag, type Qualifier, type Storage } from "@x/intermediate";
import { QUALIFIERS, type QualifierRow } from "../../qualifiers.js";

export const INTERPOLATION =
  Flag.smooth | Flag.flat | Flag.noperspective | Flag.explicitInterpolation;
export const PER_VERTEX = Flag.perVertexNV | Flag.perVertexEXT;
export const AUXILIARY = Flag.centroid | Flag.patch | Flag.sample | PER_VERTEX;

function findWord(test: (row: QualifierRow) => unknown): string | undefined {
  return Object.entries(QUALIFIERS).find(([, row]) => test(row))?.[0];
}

/** The keyword of one of these flags. */
export function flagWord(flags: number): string | undefined {
  return flags ? findWord((row) => (row.flag ?? 0) & flags) : undefined;
}

export function memoryWord(memory: number): string | undefined {
  return memory ? findWord((row) => (row.memory ?? 0) & memory) : undefined;
}

export function suitsAnyMember(memory: number): boolean {
  return findWord((row) => row.anyMember && (row.memory ?? 0) & memory) !== undefined;
}

export function storageWord(storage: Storage): string | undefined {
  if (storage === "temporary" || storage === "global") return undefined;
  if (storage === "input") return "in";
  if (storage === "output") return "out";
  return storage in QUALIFIERS ? storage : (findWord((row) => row.storage === storage) ?? storage);
}

/** The first keyword behind a qualifier, apart from `precise` and precisions. */
export function firstQualifierWord({ storage, flags, memory }: Qualifier): string | undefined {
  return storageWord(storage) ?? flagWord(flags & ~Flag.precise) ?? memoryWord(memory);
}
