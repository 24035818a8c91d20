/** Says what a word is in one variety of GLSL. */
import { keywordEntries, type KeywordRow, type WordClass } from "./keyword-table.js";
import { isOpen, remedyFor, type ExtensionSet, type Language } from "./language.js";

export interface Keyword {
  readonly wordClass: WordClass;
  readonly spelling: string;
  readonly row: KeywordRow;
  /** The first versions from which it is a keyword for good, which saves most words their row. */
  readonly desktop: number;
  readonly es: number;
}

/**
 * An "optional" word is a keyword in other varieties, and is read as one where no name fits.
 * A "reserved" word is read the same way, after its error.
 */
export type Standing = "keyword" | "optional" | "reserved" | "name";

function expandBraces(head: string, pattern: string, words: string[]): void {
  const open = pattern.indexOf("{");
  if (open < 0) return void words.push(head + pattern);
  const close = pattern.indexOf("}");
  const start = head + pattern.slice(0, open);
  const tail = pattern.slice(close + 1);
  for (const choice of pattern.slice(open + 1, close).split(","))
    expandBraces(start + choice, tail, words);
}

const NEVER = 1000;

let keywords: Map<string, Keyword> | undefined;

export function allKeywords(): ReadonlyMap<string, Keyword> {
  if (!keywords) {
    keywords = new Map();
    for (const [wordClass, words, row] of keywordEntries()) {
      const desktop = (!row.desktopEnd && row.desktop) || NEVER;
      const es = (!row.esEnd && row.es) || NEVER;
      const spellings: string[] = [];
      for (const pattern of words.split(" ")) expandBraces("", pattern, spellings);
      for (const spelling of spellings)
        keywords.set(spelling, { wordClass, spelling, row, desktop, es });
    }
  }
  return keywords;
}

export function findKeyword(word: string): Keyword | undefined {
  return allKeywords().get(word);
}

/** Where a browser reads ESSL 300 in another way than glslang. */
const IN_WEBGL_2: Record<string, Standing> = {
  shared: "name",
  image1DShadow: "reserved",
  image2DShadow: "reserved",
  image1DArrayShadow: "reserved",
  image2DArrayShadow: "reserved",
};

export function standingOf(
  keyword: Keyword,
  language: Language,
  extensions: ExtensionSet,
): Standing {
  const { wordClass, row } = keyword;
  const { version, lenient } = language;
  if (lenient) {
    if (wordClass === "reserved") return "name";
    return row.desktop === 110 && row.es === 100 && !row.esEnd ? "keyword" : "optional";
  }
  if (language.webgl && keyword.spelling in IN_WEBGL_2 && version === 300)
    return IN_WEBGL_2[keyword.spelling];
  const es = language.profile === "es";
  if (version >= (es ? keyword.es : keyword.desktop)) return "keyword";
  const ended = version >= ((es ? row.esEnd : row.desktopEnd) ?? Infinity);
  if (row.vulkan && language.target.api === "vulkan") return "keyword";
  if (!ended && isOpen(row, language, extensions)) return "keyword";
  if (row.extensions && extensions.has("all")) return "optional";
  if (ended && wordClass === "reserved") return "name";
  return version >= ((es ? row.esReserved : row.desktopReserved) ?? Infinity) ? "reserved" : "name";
}

/** For a word that is a keyword elsewhere, what would make it one here; else "". */
export function keywordRemedy(word: string, language: Language): string {
  const row = findKeyword(word)?.row;
  if (!row || isOpen(row, language, new Set())) return "";
  return row.vulkan ? "it is a type when compiling for Vulkan" : remedyFor(row, language);
}
