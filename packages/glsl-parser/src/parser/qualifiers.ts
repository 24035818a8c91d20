/** Qualifiers, attributes, and the argument lists of GL_EXT_spirv_intrinsics. */
import type {
  Attribute,
  Expression,
  Identifier,
  LayoutId,
  Qualifier,
  QualifierKeyword,
  SpirvNamedArgument,
  SpirvQualifier,
  SpirvQualifierKeyword,
} from "../syntax/index.js";
import {
  assignmentExpression,
  conditionalExpression,
  typeOrExpression,
  whole,
} from "./expressions.js";
import { isQualifier, startsAttributes } from "./lookahead.js";
import { NONE, type Parser } from "./parser.js";
import { close, closeHeader } from "./recovery.js";

/** Layout qualifiers and attributes have names of their own, which keywords do not hide. */
function atWord(p: Parser, what: string): boolean {
  if (p.token.id < 0) p.fail(what);
  return !p.lost;
}

function layoutId(p: Parser): LayoutId | null {
  if (!atWord(p, "a layout qualifier")) return null;
  const { text, start, at } = p.advance();
  const value = p.accept("=") ? whole(p, conditionalExpression) : null;
  return { kind: "layout-id", name: text, value, start, end: p.end, at };
}

function parenthesizedList<Item>(p: Parser, item: (p: Parser) => Item | null): Item[] {
  const opening = p.index;
  if (!p.expect("(")) return [];
  const list = p.commaList(item);
  closeHeader(p, opening);
  return list;
}

function spirvNamedArgument(p: Parser): SpirvNamedArgument {
  const { text, start, at } = p.advance();
  p.advance();
  const opening = p.token;
  const bracketed = p.accept("[");
  const values = bracketed ? p.commaList(assignmentExpression) : [conditionalExpression(p)];
  if (bracketed) close(p, "]", opening);
  return { kind: "spirv-argument", name: text, bracketed, values, start, end: p.end, at };
}

export function spirvArguments(p: Parser): Pick<SpirvQualifier, "named" | "operands"> {
  p.descend();
  const named: SpirvNamedArgument[] = [];
  const operands = parenthesizedList(p, () => {
    if (p.token.id < 0 || p.peek(1) !== "=") return typeOrExpression(p, conditionalExpression);
    named.push(spirvNamedArgument(p));
    return null;
  });
  p.ascend();
  return { named, operands };
}

function qualifier(p: Parser): Qualifier {
  const { kind } = p;
  const { text, start, end, at } = p.advance();
  switch (kind) {
    case "layout":
      return { kind: "layout", ids: parenthesizedList(p, layoutId), start, end: p.end, at };
    case "subroutine": {
      const types: Identifier[] = p.at("(") ? parenthesizedList(p, () => p.name()) : [];
      return { kind: "subroutine", types, start, end: p.end, at };
    }
    case "spirv-qualifier": {
      const keyword = text as SpirvQualifierKeyword;
      return { kind: "spirv-qualifier", keyword, ...spirvArguments(p), start, end: p.end, at };
    }
    default:
      return { kind: "qualifier", keyword: text as QualifierKeyword, start, end, at };
  }
}

export function qualifiers(p: Parser): readonly Qualifier[] {
  if (!isQualifier(p.kind) || p.lost) return NONE;
  const list = [qualifier(p)];
  while (isQualifier(p.kind) && !p.lost) list.push(qualifier(p));
  return list;
}

function attribute(p: Parser): Attribute | null {
  if (!atWord(p, "an attribute")) return null;
  const { text, start, at } = p.advance();
  const list: Expression[] = p.at("(")
    ? parenthesizedList(p, () => whole(p, conditionalExpression))
    : [];
  return { kind: "attribute", name: text, arguments: list, start, end: p.end, at };
}

/** Any number of `[[a, b(1)]]`. */
export function attributes(p: Parser): readonly Attribute[] {
  if (!startsAttributes(p)) return NONE;
  const list: Attribute[] = [];
  while (startsAttributes(p) && !p.lost) {
    const opening = p.advance();
    p.advance();
    for (const item of p.commaList(attribute)) list.push(item);
    close(p, "]", opening);
    close(p, "]", opening);
  }
  return list;
}
