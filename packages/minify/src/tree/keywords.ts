/** What the builder needs to know of qualifiers and of types' keywords, worked out on first use. */
import { word, type Expression } from "./expression.js";
import { Precision, type Role } from "./nodes.js";

export interface Keyword {
  /** Nothing changes a word, so all uses share it. */
  readonly node: Expression;
  /** Whether it asks for results exactly as written, or for more digits than a float has. */
  readonly exact: boolean;
  /** Of a qualifier: whether it leaves a variable free to go when nothing uses it. */
  readonly plain: boolean;
  /** Of a precision qualifier. */
  readonly precision: number;
  /** Of a storage qualifier: its spelling, and the role that it gives a global. */
  readonly storage: readonly [string, Role] | undefined;
  /** Of a type: the one whose default precision it has, or null if it has no precision. */
  readonly scalar: string | null;
}

const EXACT = /^(?:invariant|precise|double|d(?:vec|mat)[234]|f(?:loat)?64)/;
const PLAIN = /^(?:const|uniform|attribute|in|varying|flat|smooth|centroid|(?:low|medium|high)p)$/;
const STORAGE: readonly (readonly [string, Role])[] = [
  ["const", "global"],
  ["uniform", "input"],
  ["attribute", "input"],
  ["in", "input"],
  ["varying", "shared"],
  ["out", "shared"],
];

export function isExactWord(text: string): boolean {
  return EXACT.test(text);
}

function scalarOf(type: string): string | null {
  if (/^(?:bool|bvec.|void)$/.test(type)) return null;
  if (/^(?:float$|vec|mat)/.test(type)) return "float";
  return /^(?:u?int|[iu]vec.)$/.test(type) ? "int" : type;
}

function describe(text: string): Keyword {
  const isPrecision = text === "lowp" || text === "mediump" || text === "highp";
  return {
    node: word(text),
    exact: isExactWord(text),
    plain: PLAIN.test(text),
    precision: isPrecision ? Precision[text] : Precision.none,
    storage: STORAGE.find(([storage]) => storage === text),
    scalar: scalarOf(text),
  };
}

const keywords = /* @__PURE__ */ new Map<string, Keyword>();

export function keywordOf(text: string): Keyword {
  let keyword = keywords.get(text);
  if (!keyword) keywords.set(text, (keyword = describe(text)));
  return keyword;
}
