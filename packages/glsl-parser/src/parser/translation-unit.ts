import type { ExternalDeclaration } from "../syntax/index.js";
import { declaration } from "./declarations.js";
import { startsAttributedFunction, startsDeclaration } from "./lookahead.js";
import { TooDeep, type Parser } from "./parser.js";
import { attributes } from "./qualifiers.js";
import { skipStatement } from "./recovery.js";
import { append, statement } from "./statements.js";

function externalDeclaration(p: Parser): ExternalDeclaration {
  const first = p.token;
  p.statementStart = p.index;
  if (p.accept(";")) return { kind: "empty", start: first.start, end: p.end, at: first.at };
  if (p.language.lenient && !startsDeclaration(p) && !startsAttributedFunction(p))
    return statement(p);
  const leading = attributes(p);
  if (p.token.id >= 0 && (startsDeclaration(p) || p.at("identifier") || p.at("type"))) {
    return declaration(p, first, leading);
  }
  p.fail("a declaration");
  // What follows a stray `}` is the rest of a body, and would give an error for each statement.
  do {
    p.statementStart = p.index;
    skipStatement(p);
  } while (!p.at("end") && !startsDeclaration(p));
  return p.errorNode(first);
}

/** How many items gather before `take` gets them. */
const BATCH_LENGTH = 32;

/** Reads into `items`, from which `take` may remove those that are there so far. */
export function translationUnit(p: Parser, items: ExternalDeclaration[], take?: () => void): void {
  // With casts the grammar depends on earlier names, and a snippet's `if` on what follows it.
  const rule = (): ExternalDeclaration =>
    p.shared && p.terminals.castsFrom === null && !p.language.lenient
      ? p.shared.parseOnce(p, externalDeclaration)
      : externalDeclaration(p);
  try {
    for (p.takeDirectives(items, 0); !p.at("end"); p.takeDirectives(items, p.index)) {
      p.forget();
      append(p, items, rule);
      if (items.length >= BATCH_LENGTH) take?.();
    }
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error;
    const { start, at } = p.tokens[p.statementStart];
    while (p.terminals.readMore());
    items.push({ kind: "error", start, end: p.tokens[p.tokens.length - 1].end, at });
  }
}
