/**
 * Finds uses of macros that the text does not define, as an engine's chunks have them. They are
 * known by their capitals, and by standing where no name or call could.
 */
import type { Outline, Range, Token } from "@x/preprocessor/internal";
import { looksLikeMacro } from "../text/lexemes.js";
import { useEnd } from "./suspects.js";

const QUALIFIER = /^(?:const|in|out|inout|uniform|static|inline|(?:low|medium|high)p)$/;

/** In a parameter list: `TAKES_MAP(map)` with its comma, or the `BEST` of `BEST in vec2 at`. */
function inParameters(tokens: readonly Token[], index: number): [number, number] | null {
  const last = useEnd(tokens, index, true);
  const next = tokens[last + 1];
  if (last > index && next.kind === ",") return [index, last + 1];
  if (last > index) return [tokens[index - 1].kind === "," ? index - 1 : index, last];
  const hasType = next.kind === "identifier" && tokens[index + 2].kind === "identifier";
  return hasType ? [index, index] : null;
}

/** A line of its own among declarations: `CBUFFER_START(Material)`, `INSTANCE_ID`. */
function asLine(
  text: string,
  tokens: readonly Token[],
  index: number,
  inCode: boolean,
): [number, number] | null {
  const last = useEnd(tokens, index, true);
  const breaksAfter = (at: number): boolean =>
    at < 0 ||
    tokens[at + 1].kind === "end" ||
    /[\r\n]/.test(text.slice(tokens[at].end, tokens[at + 1].start));
  const next = tokens[last + 1];
  if (next.kind === ";") return !inCode && last > index ? [index, last + 1] : null;
  // `RESULT` on one line and `f(` on the next are a type and its function.
  const isType =
    last === index &&
    !/^(?:identifier|<)$/.test(tokens[last + 2]?.kind ?? "") &&
    next.kind === "identifier" &&
    !looksLikeMacro(next.text) &&
    !/^(?:if|for|while|switch)$/.test(next.text);
  const isBeforeType = next.kind === "identifier" && tokens[last + 2].kind === "identifier";
  const endsHere = /^(?:identifier|}|\[|end|directive)$/.test(next.kind) && !isType;
  return (breaksAfter(index - 1) && breaksAfter(last) && endsHere) ||
    (last === index && (QUALIFIER.test(next.text) || isBeforeType))
    ? [index, last]
    : null;
}

export function unknownMacroUses(
  text: string,
  tokens: readonly Token[],
  outline: Outline,
): Range[] {
  const ranges: Range[] = [];
  // Without an `#include`, a whole shader has no macro that it does not define.
  const includes = outline.directives.some(({ name }) => name === "include");
  /** For each open brace, whether statements stand in it. */
  const braces: boolean[] = [];
  let parentheses = 0;
  let isHeader = false;
  let startsItem = true;
  let isRecord = false;
  for (let index = 0; tokens[index].kind !== "end"; index++) {
    const { kind, text: word } = tokens[index];
    const inCode = braces.at(-1) ?? false;
    if (kind === "identifier" && looksLikeMacro(word)) {
      const isParameter =
        isHeader &&
        parentheses === 1 &&
        tokens[index - 1].kind !== "=" &&
        tokens[index - 1].kind !== ":";
      const isLine = includes && startsItem && parentheses === 0 && !outline.macros.has(word);
      const use = isParameter
        ? inParameters(tokens, index)
        : isLine
          ? asLine(text, tokens, index, inCode)
          : null;
      if (use) {
        ranges.push({
          start: Math.max(tokens[use[0]].start, ranges.at(-1)?.end ?? 0),
          end: tokens[use[1]].end,
        });
        [, index] = use;
        continue;
      }
    }
    if (kind === "(" && parentheses++ === 0)
      isHeader =
        !inCode &&
        tokens[index - 1]?.kind === "identifier" &&
        /^(?:identifier|>|\])$/.test(tokens[index - 2]?.kind ?? "") &&
        !startsStatement(tokens[index - 2]);
    else if (kind === ")") parentheses = Math.max(parentheses - 1, 0);
    else if (kind === "{") braces.push(!isRecord);
    else if (kind === "}") braces.pop();
    startsItem =
      kind === ";" || kind === "{" || kind === "}" || (kind === "directive" && startsItem);
    isRecord = !startsItem && (isRecord || /^(?:struct|class|[ct]buffer|namespace)$/.test(word));
  }
  return ranges;
}

function startsStatement({ text }: Token): boolean {
  return text === "return" || text === "else";
}
