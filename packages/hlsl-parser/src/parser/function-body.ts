/** A function's body, which the permutations of a shader parse once if it reads alike in them. */
import type { Block } from "../syntax/index.js";
import { meaningOf } from "./names.js";
import type { Parser } from "./parser.js";
import { parseBlock } from "./statements.js";

interface Body {
  /** Each name in it, and how the grammar took it outside the body. */
  readonly names: readonly string[];
  readonly roles: readonly number[];
  readonly depth: number;
  readonly node: Block;
}

/** With these a body may look into other scopes, or add to them. */
const SCOPE_WORDS = new Set([
  "::",
  "using",
  "namespace",
  "template",
  "struct",
  "class",
  "interface",
]);

function roleOf(parser: Parser, name: string): number {
  const { isType, isTemplate } = meaningOf(parser.names, name);
  return Number(isType) + 2 * Number(isTemplate) + 4 * Number(parser.isMemberTemplate(name));
}

export function parseFunctionBody(parser: Parser): Block {
  const { shared, index, log, depth, pragmasTaken } = parser;
  if (!shared || log.errorCount > 0) return parseBlock(parser);
  const known = shared.findParsed<Body>(parser.tokens, index, () => parser.readMore());
  if (known?.result.depth === depth) {
    const { names, roles, node } = known.result;
    const end = index + known.tokens.length;
    if (parser.nextPragmaIndex < end || names.some((name, i) => roleOf(parser, name) !== roles[i]))
      return parseBlock(parser);
    parser.skipTo(end);
    return node;
  }
  const { warningCount } = log;
  const node = parseBlock(parser);
  const tokens = parser.tokens.slice(index, parser.index);
  const isClean = log.errorCount === 0 && log.warningCount === warningCount;
  if (
    !isClean ||
    parser.pragmasTaken > pragmasTaken ||
    parser.nextPragmaIndex < parser.index ||
    tokens.some(({ text }) => SCOPE_WORDS.has(text))
  )
    return node;
  const names = [...new Set(tokens.filter(({ id }) => id >= 0).map(({ text }) => text))];
  const roles = names.map((name) => roleOf(parser, name));
  shared.keepParsed<Body>({ tokens, result: { names, roles, depth, node } });
  return node;
}
