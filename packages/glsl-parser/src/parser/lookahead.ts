/** Tells declarations from expressions by their shape, so that no table of type names is needed. */
import { LIMITS } from "@x/diagnostics";
import type { Terminal } from "../lexical/classify.js";
import { isName, type Parser } from "./parser.js";

const PARAMETERIZED = /^(?:[fiu]?coop(?:mat|vec)|tensor|vector$)/;

export function isTypeKeyword(kind: Terminal): boolean {
  return kind === "type" || kind === "type-or-name";
}

export function isQualifier(kind: Terminal): boolean {
  return (
    kind === "qualifier" || kind === "layout" || kind === "subroutine" || kind === "spirv-qualifier"
  );
}

export function startsAttributes(p: Parser): boolean {
  return p.kind === "[" && p.peek(1) === "[";
}

export function startsAttributedFunction(p: Parser): boolean {
  if (!startsAttributes(p)) return false;
  const next = p.kindAt(skipBrackets(p, p.index, "[", "]"));
  return isName(next) || next === "type" || isQualifier(next);
}

/** Whether the token at `index` is a type's keyword, followed by its parameters. */
export function hasTypeParameters(p: Parser, index: number): boolean {
  if (p.kindAt(index + 1) !== "<" || !isTypeKeyword(p.kinds[index])) return false;
  if (p.kinds[index] === "type") return true;
  const { text } = p.tokens[index];
  return PARAMETERIZED.test(text) && (text !== "vector" || isTypeKeyword(p.kindAt(index + 2)));
}

/** The index after the bracket that closes the one at `index`, or of what cuts it short. */
function skipBrackets(p: Parser, index: number, opening: Terminal, closing: Terminal): number {
  let depth = 0;
  for (; ; index++) {
    const kind = p.kinds[index];
    if (kind === ";" || kind === "{" || kind === "}" || kind === "end") return index;
    if (depth > LIMITS.nesting.max) return index;
    if (kind === opening) depth++;
    else if (kind === closing && --depth === 0) return index + 1;
  }
}

/** The index after the type that would start at `index`, with its parameters and dimensions. */
export function typeEnd(p: Parser, index: number): number {
  index = hasTypeParameters(p, index) ? skipBrackets(p, index + 1, "<", ">") : index + 1;
  while (p.kinds[index] === "[") index = skipBrackets(p, index, "[", "]");
  return index;
}

export function startsDeclaration(p: Parser): boolean {
  switch (p.kind) {
    case "identifier":
    case "type-or-name":
      return isName(p.kindAt(typeEnd(p, p.index)));
    case "type":
      return p.kindAt(typeEnd(p, p.index)) !== "(";
    case "qualifier":
      // `nonuniformEXT(x)` is an expression.
      return p.peek(1) !== "(";
    default:
      return p.at("struct") || p.at("precision") || p.at("spirv_type") || isQualifier(p.kind);
  }
}

/** Whether `type name(...) {` comes next. */
export function startsFunctionDefinition(p: Parser): boolean {
  if (p.peek(2) !== "(" || p.peek(1) !== "identifier") return false;
  if (!isTypeKeyword(p.kind) && p.kind !== "identifier") return false;
  return p.kindAt(skipBrackets(p, p.index + 2, "(", ")")) === "{";
}
