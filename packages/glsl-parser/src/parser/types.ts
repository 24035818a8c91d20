/** Type specifiers, and the members of structs and blocks. */
import { LIMITS, reportLimit } from "@x/diagnostics";
import { writtenSpan, type Token } from "@x/preprocessor/internal";
import type {
  ArrayDimension,
  Declarator,
  Expression,
  MemberDeclaration,
  StructSpecifier,
  TypeSpecifier,
} from "../syntax/index.js";
import { conditionalExpression, shiftExpression, typeOrExpression, whole } from "./expressions.js";
import { hasTypeParameters, isTypeKeyword } from "./lookahead.js";
import { isName, NONE, TooDeep, type Parser } from "./parser.js";
import { qualifiers, spirvArguments } from "./qualifiers.js";
import { close, endStatement } from "./recovery.js";

export function dimensions(p: Parser): readonly ArrayDimension[] {
  if (p.kind !== "[" || p.lost) return NONE;
  const list: ArrayDimension[] = [];
  while (p.at("[") && p.peek(1) !== "[" && !p.lost) {
    const opening = p.advance();
    const size = p.at("]") ? null : whole(p, conditionalExpression);
    close(p, "]", opening);
    list.push({ kind: "dimension", size, start: opening.start, end: p.end, at: opening.at });
    if (list.length > LIMITS.arrayDimensions.max) {
      reportLimit(p.log, "arrayDimensions", opening);
      throw new TooDeep();
    }
  }
  return list;
}

function typeBase(p: Parser): TypeSpecifier["base"] {
  const { token } = p;
  if (p.lost) return p.errorNode();
  if (isTypeKeyword(p.kind)) {
    const { start, end, at } = writtenSpan(p.advance());
    return { kind: "built-in-type", name: token.text, start, end, at };
  }
  if (p.at("identifier")) return p.identifier();
  if (p.accept("struct")) return structSpecifier(p, token);
  if (p.accept("spirv_type")) {
    return {
      kind: "spirv-type",
      ...spirvArguments(p),
      start: token.start,
      end: p.end,
      at: token.at,
    };
  }
  p.fail("a type");
  return p.errorNode();
}

function typeParameters(p: Parser): (TypeSpecifier | Expression)[] {
  const opening = p.advance();
  p.descend();
  const parameters = p.commaList(() => typeOrExpression(p, shiftExpression));
  p.ascend();
  close(p, ">", opening);
  return parameters;
}

export function typeSpecifier(p: Parser): TypeSpecifier {
  const first = p.token;
  const parameterized = !p.lost && hasTypeParameters(p, p.index);
  const base = typeBase(p);
  const parameters = parameterized ? typeParameters(p) : null;
  const sizes = dimensions(p);
  const start = base.kind === "error" ? base.start : first.start;
  return { kind: "type", base, parameters, dimensions: sizes, start, end: p.end, at: base.at };
}

function structSpecifier(p: Parser, first: Token): StructSpecifier {
  const name = isName(p.kind) ? p.identifier() : null;
  if (name) p.typeNames.push(name.name);
  const list = members(p);
  return { kind: "struct", name, members: list, start: first.start, end: p.end, at: first.at };
}

/** The type of `buffer { ... } name;`. */
function inlineBlock(p: Parser): TypeSpecifier {
  const base = structSpecifier(p, p.token);
  const { start, end, at } = base;
  return { kind: "type", base, parameters: null, dimensions: NONE, start, end, at };
}

function memberDeclarator(p: Parser): Declarator | null {
  const { start } = p.token;
  const name = p.name();
  if (!name) return null;
  const sizes = dimensions(p);
  const { at } = name;
  return { kind: "declarator", name, dimensions: sizes, initializer: null, start, end: p.end, at };
}

function member(p: Parser): MemberDeclaration | null {
  const { start } = p.token;
  p.statementStart = p.index;
  const qualifierList = qualifiers(p);
  const inline = p.at("{") && p.tokens[p.index - 1].text === "buffer";
  const type = inline ? inlineBlock(p) : typeSpecifier(p);
  const declarators = p.commaList(memberDeclarator);
  endStatement(p);
  if (declarators.length === 0) return null;
  return {
    kind: "member-declaration",
    qualifiers: qualifierList,
    type,
    declarators,
    start,
    end: p.end,
    at: type.at,
  };
}

/** `{ ... }`, with at least one member. */
export function members(p: Parser): MemberDeclaration[] {
  const opening = p.token;
  const list: MemberDeclaration[] = [];
  if (!p.expect("{")) return list;
  const { statementStart } = p;
  p.descend();
  if (p.at("}")) p.fail("a member");
  p.lost = false;
  while (!p.at("}") && !p.at("end")) {
    const declaration = member(p);
    if (declaration) list.push(declaration);
  }
  p.ascend();
  p.statementStart = statementStart;
  close(p, "}", opening);
  return list;
}
