/** Reads what stands before the cursor, from tokens alone: it is seldom whole enough to parse. */
import { withoutBodies } from "./bodies.js";
import { endOf, type Token, tokenize } from "./tokens.js";

/** The name that a probe declares, and the member that it asks for. */
export const PROBE = "xshadeProbe";

export interface Cursor {
  /** The text before the cursor, without the bodies of earlier functions. */
  readonly text: string;
  readonly inDirective: boolean;
  /** The tokens of the unfinished statement. */
  readonly statement: Token[];
  /** The indexes in `statement` of its open brackets, outermost first. */
  readonly brackets: number[];
  /** The number of open braces around the statement. */
  readonly depth: number;
  /** The directives among the statement's tokens. */
  readonly directives: string[];
}

/** What a name is looked up in: `object.name`, `scope::name`, or neither. */
export interface Qualifier {
  readonly object?: string;
  readonly scope?: string;
}

export interface OpenCall extends Qualifier {
  readonly name: string;
  readonly argument: number;
}

const OPENERS = new Set(["(", "[", "{"]);
const CLOSERS = new Set([")", "]", "}"]);
const CONTROL_WORDS = new Set(["if", "else", "for", "while", "do", "switch", "return", "case"]);

function directivesFrom(text: string, tokens: Token[], start: number): string[] {
  const ends = new Map<number, number>();
  for (const token of tokens) if (token.directive >= start) ends.set(token.directive, endOf(token));
  return Array.from(ends, ([from, to]) => text.slice(from, to));
}

function isInText(last: Token | undefined, offset: number): boolean {
  if (!last || endOf(last) < offset) return false;
  return (
    (last.kind === "comment" || last.kind === "string") && !/^\/\*[^]*\*\/$|^".*"$/.test(last.text)
  );
}

/** Null inside a comment or a string. */
export function readCursor(document: string, offset: number): Cursor | null {
  const text = withoutBodies(document.slice(0, offset));
  const tokens = tokenize(text);
  const last = tokens.at(-1);
  if (isInText(last, text.length)) return null;
  let statement: Token[] = [];
  let brackets: number[] = [];
  let depth = 0;
  for (const token of tokens) {
    if (token.kind === "comment" || token.directive >= 0) continue;
    const open = brackets.at(-1) ?? -1;
    const previous = statement.at(-1)?.text;
    const inList = statement[open]?.text === "{";
    const endsStatement =
      (token.text === ";" && statement[open - 1]?.text !== "for") ||
      (token.text === "{" && !inList && previous !== "=") ||
      (token.text === "}" && !inList);
    if (endsStatement) {
      if (token.text !== ";") depth = Math.max(0, depth + (token.text === "{" ? 1 : -1));
      statement = [];
      brackets = [];
      continue;
    }
    if (OPENERS.has(token.text)) brackets.push(statement.length);
    else if (CLOSERS.has(token.text)) brackets.pop();
    statement.push(token);
  }
  const inDirective = !!last && last.directive >= 0 && !/[\r\n]/.test(text.slice(endOf(last)));
  const directives = directivesFrom(text, tokens, statement[0]?.offset ?? text.length);
  return { text, inDirective, statement, brackets, depth, directives };
}

const spell = (tokens: Token[]): string =>
  tokens
    .map(({ text, offset }, i) => (i > 0 && endOf(tokens[i - 1]) < offset ? ` ${text}` : text))
    .join("");

/** The index of the bracket that the one at `close` matches, or -1. */
function openerOf(tokens: Token[], close: number): number {
  for (let index = close, depth = 0; index >= 0; index--) {
    if (CLOSERS.has(tokens[index].text)) depth++;
    else if (OPENERS.has(tokens[index].text) && --depth === 0) return index;
  }
  return -1;
}

/** The index at which the postfix expression that ends before `end` starts. */
function postfixStart(tokens: Token[], end: number): number {
  let start = end;
  while (start > 0) {
    const { kind, text } = tokens[start - 1];
    if (text === ")" || text === "]") {
      const opener = openerOf(tokens, start - 1);
      if (opener < 0 || /^(if|for|while)$/.test(tokens[opener - 1]?.text)) break;
      // Two groups in a row are a cast and its operand.
      if (text === ")" && tokens[start].text === "(") break;
      start = opener;
    } else if (kind === "word" && !CONTROL_WORDS.has(text)) {
      start--;
      if (tokens[start - 1]?.text !== "." && tokens[start - 1]?.text !== "::") break;
      start--;
    } else break;
  }
  return start;
}

function qualifierBefore(tokens: Token[], index: number): Qualifier {
  const mark = tokens[index - 1]?.text;
  if (mark === "::") return { scope: tokens[index - 2]?.text };
  if (mark !== ".") return {};
  return { object: spell(tokens.slice(postfixStart(tokens, index - 1), index - 1)) };
}

/** What qualifies the name that is being typed. Null within a number. */
export function qualifierAt({ statement, text }: Cursor): Qualifier | null {
  const last = statement.at(-1);
  const typed = last && endOf(last) === text.length ? last.kind : null;
  if (typed === "number") return null;
  return qualifierBefore(statement, statement.length - (typed === "word" ? 1 : 0));
}

function countCommas(tokens: Token[]): number {
  let commas = 0;
  let depth = 0;
  for (const { text } of tokens) {
    if (OPENERS.has(text)) depth++;
    else if (CLOSERS.has(text)) depth--;
    else if (text === "," && depth === 0) commas++;
  }
  return commas;
}

/** The calls whose parentheses are open, innermost first. */
export function openCalls({ statement, brackets }: Cursor): OpenCall[] {
  return brackets
    .filter((index) => statement[index].text === "(" && statement[index - 1]?.kind === "word")
    .map((index) => ({
      ...qualifierBefore(statement, index - 1),
      name: statement[index - 1].text,
      argument: countCommas(statement.slice(index + 1)),
    }))
    .reverse();
}

/** The first part of each `for` in an unfinished statement, which may declare a name. */
function loopInitializers(statement: Token[]): string[] {
  return statement.flatMap(({ text }, index) => {
    const end =
      text === "for" ? statement.findIndex((token, i) => i > index && token.text === ";") : -1;
    return end < 0 ? [] : [spell(statement.slice(index + 2, end + 1))];
  });
}

/**
 * Whole text that ends at the cursor. In place of the unfinished statement it declares `PROBE`, and
 * reads that member of `object`, so that the checker learns the scope and the type there.
 */
export function probeText({ text, statement, depth, directives }: Cursor, object?: string): string {
  const loops = loopInitializers(statement);
  return [
    text.slice(0, statement[0]?.offset),
    ...directives,
    // This may be the end of a `do`, which cannot be left out.
    statement[0]?.text === "while" ? "while (false);" : "",
    ...loops.map((initializer) => `{ ${initializer}`),
    object ? `float ${PROBE} = ${object}.${PROBE};` : `float ${PROBE};`,
    "};".repeat(depth + loops.length),
  ].join("\n");
}
