/** The places where a lost parser goes on: closing brackets, and the ends of statements. */
import { locate } from "@x/diagnostics";
import type { Token } from "@x/preprocessor/internal";
import type { Terminal } from "../lexical/classify.js";
import { startsDeclaration } from "./lookahead.js";
import * as messages from "./messages.js";
import type { Parser } from "./parser.js";

// prettier-ignore
const STATEMENT_KEYWORDS: readonly Terminal[] = [
  "if", "for", "while", "do", "switch", "case", "default", "return", "jump", "precision", "struct",
];

export function startsLine(p: Parser): boolean {
  if (p.index === 0) return true;
  const last = locate(p.log.sources, p.tokens[p.index - 1].at);
  const next = locate(p.log.sources, p.token.at);
  return last?.file !== next?.file || last?.line !== next?.line;
}

export function startsColumn(p: Parser): boolean {
  return locate(p.log.sources, p.token.start)?.column === 1;
}

function startsStatementLine(p: Parser): boolean {
  return (
    p.token.id >= 0 &&
    startsLine(p) &&
    (STATEMENT_KEYWORDS.includes(p.kind) || startsDeclaration(p))
  );
}

/** Skips to the start of the next statement, past any braces that open on the way. */
export function skipStatement(p: Parser): void {
  let braces = 0;
  while (!p.at("end")) {
    const moved = p.index > p.statementStart;
    if (braces === 0 && moved && (p.at("}") || startsStatementLine(p))) break;
    const { kind } = p.advance();
    if (kind === "{") braces++;
    else if (kind === "}") braces--;
    if (braces < 0 || (braces === 0 && kind === ";")) break;
    if (braces === 0 && kind === "}" && startsLine(p) && !p.at(";")) break;
  }
  p.lost = false;
}

/** Takes the `;` of a statement. Where only that is missing, the next line is read as usual. */
export function endStatement(p: Parser): void {
  if (p.accept(";")) return;
  if (!p.lost && (p.at("}") || p.at("end") || (p.token.id >= 0 && startsLine(p)))) {
    const last = p.tokens[p.index - 1];
    const where = { start: last.end, end: last.end, at: p.token.at };
    if (p.claimError()) p.log.report(messages.missingSemicolon, where, last.text.slice(0, 60));
    return;
  }
  p.fail("';'");
  skipStatement(p);
}

/** Takes the bracket that closes `opening`, or reports that it is missing. */
export function close(p: Parser, closing: Terminal, opening: Token): void {
  if (p.accept(closing)) return;
  p.fail(`'${closing}'`)?.note(`to close this '${opening.text}'`, opening);
}

/**
 * Ends the parentheses of a function's header, an `if` or a loop, whose `(` is at `opening`. After
 * a mistake in them it skips to their end, so that the body is still read.
 */
export function closeHeader(p: Parser, opening: number, semicolons = false): void {
  if (p.kinds[opening] === "(") close(p, ")", p.tokens[opening]);
  if (!p.lost) return;
  let depth = 0;
  for (let index = opening; index < p.index; index++) {
    if (p.kinds[index] === "(") depth++;
    else if (p.kinds[index] === ")") depth--;
  }
  while (!p.at("{") && !p.at("}") && !p.at("end") && (semicolons || !p.at(";"))) {
    const { kind } = p.advance();
    if (kind === "(") depth++;
    else if (kind === ")" && --depth <= 0) break;
  }
  p.lost = p.at("}") || p.at("end");
}
