/** What the outcomes of the two compilers on one shader come to. */
import { createHash } from "node:crypto";
import { disassemble } from "@x/spirv";
import type { Outcome } from "./compilers.js";

export const KINDS = [
  "identical",
  "equal up to renumbering",
  "different",
  "only glslang compiles",
  "only xshade compiles",
  "neither compiles",
] as const;

export interface Verdict {
  readonly kind: (typeof KINDS)[number];
  readonly details: readonly string[];
}

/** The header word that names the compiler, in which the two always differ. */
const GENERATOR_WORD = 2;

function firstDifferentWord(theirs: Uint32Array, ours: Uint32Array): number {
  const length = Math.max(theirs.length, ours.length);
  for (let i = 0; i < length; i++) if (i !== GENERATOR_WORD && theirs[i] !== ours[i]) return i;
  return -1;
}

function instructions(words: Uint32Array): string[] {
  const lines = disassemble(words).split("\n");
  return lines
    .map((line) => line.trim())
    .filter((line) => line !== "" && !/^; (Generator|Bound)/.test(line));
}

/** One instruction more renumbers all later ids, so numbers count only if nothing else differs. */
const VIEWS = [(line: string) => line.replace(/%\d+/g, "%"), (line: string) => line];

function firstDifference(theirs: Uint32Array, ours: Uint32Array, word: number): string[] {
  const [left, right] = [instructions(theirs), instructions(ours)];
  for (const view of VIEWS) {
    for (let i = 0; i < Math.max(left.length, right.length); i++) {
      const [a, b] = [left, right].map((lines) => lines.at(i) ?? "(the end)");
      if (view(a) !== view(b)) return [`glslang: ${a}`, `xshade:  ${b}`];
    }
  }
  return [`word ${word} is ${theirs[word]} for glslang and ${ours[word]} for xshade`];
}

/** The code with its ids numbered by first mention, and each declaration spelled by what it declares. */
function canonical(words: Uint32Array): string {
  const lines = instructions(words);
  const names = new Map<string, string>();
  const rename = (text: string): string =>
    text.replace(/%\w+/g, (id) => names.get(id) ?? names.set(id, `%${names.size}`).get(id)!);
  for (const line of lines) {
    const [, id, declared] = /^(%\w+) = Op((?:Type|Constant).*)/.exec(line) ?? [];
    if (id) names.set(id, `(${hash(declared.replace(/%\w+/g, (part) => names.get(part) ?? ""))})`);
  }
  const start = lines.findIndex((line) => line.includes("= OpFunction "));
  const code = lines.slice(start).map(rename);
  return [...code, ...lines.slice(0, start).map(rename).sort()].join("\n");
}

const hash = (text: string): string => createHash("sha1").update(text).digest("hex");

export function judge(theirs: Outcome, ours: Outcome): Verdict {
  if (!ours.spirv) {
    const kind = theirs.spirv ? "only glslang compiles" : "neither compiles";
    return { kind, details: [`xshade: ${ours.error}`] };
  }
  if (!theirs.spirv) return { kind: "only xshade compiles", details: [`glslang: ${theirs.error}`] };
  const word = firstDifferentWord(theirs.spirv, ours.spirv);
  if (word < 0) return { kind: "identical", details: [] };
  const isRenumbered = canonical(theirs.spirv) === canonical(ours.spirv);
  return {
    kind: isRenumbered ? "equal up to renumbering" : "different",
    details: firstDifference(theirs.spirv, ours.spirv, word),
  };
}
