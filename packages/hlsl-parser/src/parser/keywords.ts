/** Few of HLSL's keywords are reserved: `sample`, `point` and even `float` may name a variable. */

/** Modifiers that are never names. */
export const RESERVED_MODIFIERS: readonly string[] = [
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
];

/** Modifiers wherever a type and a name can still follow them. */
export const CONTEXTUAL_MODIFIERS: readonly string[] = [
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
];

export const OTHER_RESERVED: readonly string[] = [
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
];

/** The other words that the grammar takes for more than a name somewhere. */
const OTHER_KEYWORDS = [
  "__decltype",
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
];

/** What a token is to the grammar. "none" is anything but a word. */
export type WordClass =
  | "none"
  | "plain"
  | "keyword"
  | "contextualModifier"
  | "reserved"
  | "reservedModifier";

let classes: Map<string, WordClass> | undefined;

function listClasses(): Map<string, WordClass> {
  const table = new Map<string, WordClass>();
  for (const word of OTHER_KEYWORDS) table.set(word, "keyword");
  for (const word of CONTEXTUAL_MODIFIERS) table.set(word, "contextualModifier");
  for (const word of OTHER_RESERVED) table.set(word, "reserved");
  for (const word of RESERVED_MODIFIERS) table.set(word, "reservedModifier");
  return table;
}

export function classOfWord(word: string): WordClass {
  return (classes ??= listClasses()).get(word) ?? "plain";
}

export function isReserved(word: string): boolean {
  return classOfWord(word).startsWith("reserved");
}
