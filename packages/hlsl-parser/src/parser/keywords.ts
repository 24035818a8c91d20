/** Few of HLSL's keywords are reserved: `sample`, `point` and even `float` may name a variable. */
import type { Token } from "@x/preprocessor/internal";

/** Modifiers that are never names. */
export const RESERVED_MODIFIERS: ReadonlySet<string> = /* @__PURE__ */ new Set([
  "static",
  "const",
  "volatile",
  "extern",
  "uniform",
  "inline",
  "typedef",
  "groupshared",
  "in",
  "out",
  "inout",
  "row_major",
  "column_major",
  "nointerpolation",
  "noperspective",
  "unsigned",
]);

/** Modifiers wherever a type and a name can still follow them. */
export const CONTEXTUAL_MODIFIERS: ReadonlySet<string> = /* @__PURE__ */ new Set([
  "precise",
  "shared",
  "export",
  "globallycoherent",
  "reordercoherent",
  "linear",
  "centroid",
  "center",
  "sample",
  "snorm",
  "unorm",
  "point",
  "line",
  "triangle",
  "lineadj",
  "triangleadj",
  "vertices",
  "indices",
  "primitives",
  "payload",
]);

export const OTHER_RESERVED: ReadonlySet<string> = /* @__PURE__ */ new Set([
  "break",
  "case",
  "cbuffer",
  "class",
  "continue",
  "default",
  "discard",
  "do",
  "else",
  "false",
  "for",
  "if",
  "namespace",
  "return",
  "struct",
  "switch",
  "tbuffer",
  "this",
  "true",
  "while",
]);

const RESERVED: ReadonlySet<string> = /* @__PURE__ */ new Set([
  ...RESERVED_MODIFIERS,
  ...OTHER_RESERVED,
]);

/** Every word that the grammar takes for more than a name somewhere. */
const KEYWORDS: ReadonlySet<string> = /* @__PURE__ */ new Set([
  ...RESERVED,
  ...CONTEXTUAL_MODIFIERS,
  "_Static_assert",
  "enum",
  "interface",
  "layout",
  "operator",
  "sizeof",
  "static_assert",
  "template",
  "typename",
  "using",
]);

/** Most words are no keyword, so a rule asks this first and need not try each of its own. */
export function isPlainName({ kind, text }: Token): boolean {
  return kind === "identifier" && !KEYWORDS.has(text);
}

export function isReserved(word: string): boolean {
  return RESERVED.has(word);
}
