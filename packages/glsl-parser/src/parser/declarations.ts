/** Declarations, inside and outside functions, and function definitions. */
import type { Token } from "@x/preprocessor/internal";
import type {
  Attribute,
  BlockDeclaration,
  Declaration,
  Declarator,
  ErrorNode,
  FunctionDefinition,
  FunctionPrototype,
  Parameter,
  PrecisionDeclaration,
  PrecisionKeyword,
  Qualifier,
  QualifierDeclaration,
  TypeSpecifier,
  VariableDeclaration,
} from "../syntax/index.js";
import { initializer, whole } from "./expressions.js";
import { isName, NONE, type Parser } from "./parser.js";
import { attributes, qualifiers } from "./qualifiers.js";
import { closeHeader, endStatement } from "./recovery.js";
import { compound } from "./statements.js";
import { dimensions, members, typeSpecifier } from "./types.js";

const PRECISIONS = ["lowp", "mediump", "highp"];

function precisionDeclaration(p: Parser): PrecisionDeclaration | ErrorNode {
  const first = p.advance();
  if (!PRECISIONS.includes(p.token.text)) p.fail("'lowp', 'mediump' or 'highp'");
  const precision = p.lost ? "highp" : (p.advance().text as PrecisionKeyword);
  const type = typeSpecifier(p);
  const { lost } = p;
  endStatement(p);
  if (lost) return p.errorNode(first);
  return {
    kind: "precision-declaration",
    precision,
    type,
    start: first.start,
    end: p.end,
    at: first.at,
  };
}

function qualifierDeclaration(
  p: Parser,
  first: Token,
  list: readonly Qualifier[],
): QualifierDeclaration {
  const names = p.at(";") ? [] : p.commaList(() => p.name());
  endStatement(p);
  return {
    kind: "qualifier-declaration",
    qualifiers: list,
    names,
    start: first.start,
    end: p.end,
    at: first.at,
  };
}

function blockDeclaration(
  p: Parser,
  { start }: Token,
  list: readonly Qualifier[],
): BlockDeclaration {
  const name = p.identifier();
  p.typeNames.push(name.name);
  const memberList = members(p);
  const instance = isName(p.kind) && !p.lost ? p.identifier() : null;
  const sizes = instance ? dimensions(p) : NONE;
  endStatement(p);
  return {
    kind: "block-declaration",
    qualifiers: list,
    name,
    members: memberList,
    instance,
    dimensions: sizes,
    start,
    end: p.end,
    at: name.at,
  };
}

function declarator(p: Parser): Declarator | null {
  const { start } = p.token;
  const name = p.name();
  if (!name) return null;
  const sizes = dimensions(p);
  const equals = p.token;
  const value = p.accept("=") ? whole(p, initializer) : null;
  const { at } = value ? equals : name;
  return { kind: "declarator", name, dimensions: sizes, initializer: value, start, end: p.end, at };
}

function variables(
  p: Parser,
  { start }: Token,
  list: readonly Qualifier[],
  type: TypeSpecifier,
): VariableDeclaration {
  // The grammar also allows `float, a;`.
  const unnamed =
    p.at(";") || p.at(",") || (type.base.kind === "struct" && p.token.id >= 0 && !isName(p.kind));
  const declarators = !unnamed || p.accept(",") ? p.commaList(declarator) : [];
  endStatement(p);
  return {
    kind: "variable-declaration",
    qualifiers: list,
    type,
    declarators,
    start,
    end: p.end,
    at: type.at,
  };
}

/** The `bool b = f()` of a loop's test. */
export function conditionDeclaration(p: Parser): VariableDeclaration | ErrorNode {
  const first = p.token;
  const list = qualifiers(p);
  const type = typeSpecifier(p);
  if (p.peek(1) !== "=" && p.name()) p.fail("'='");
  const node = declarator(p);
  if (!node) return p.errorNode(first);
  return {
    kind: "variable-declaration",
    qualifiers: list,
    type,
    declarators: [node],
    start: first.start,
    end: p.end,
    at: type.at,
  };
}

function parameter(p: Parser): Parameter | null {
  if (p.kind === "...") return null;
  const first = p.token;
  const list = qualifiers(p);
  const type = typeSpecifier(p);
  const name = p.token.id >= 0 ? p.name() : null;
  const sizes = name ? dimensions(p) : NONE;
  const defaultValue = name && p.accept("=") ? whole(p, initializer) : null;
  const start = first === p.token ? p.end : first.start;
  return {
    kind: "parameter",
    qualifiers: list,
    type,
    name,
    dimensions: sizes,
    defaultValue,
    start,
    end: p.end,
    at: (name ?? type).at,
  };
}

function prototype(
  p: Parser,
  { start }: Token,
  leading: readonly Attribute[],
  list: readonly Qualifier[],
  returnType: TypeSpecifier,
): FunctionPrototype {
  const name = p.identifier();
  const opening = p.index;
  p.advance();
  if (p.peek(1) === ")" && p.token.text === "void") p.advance();
  const parameters = p.kind === ")" ? [] : p.commaList(parameter);
  const variadic = (p.index === opening + 1 || p.peek(-1) === ",") && p.accept("...");
  const { at } = p.token;
  closeHeader(p, opening);
  const trailing = attributes(p);
  const all = trailing.length > 0 ? leading.concat(trailing) : leading;
  return {
    kind: "function-prototype",
    attributes: all,
    qualifiers: list,
    returnType,
    name,
    parameters,
    variadic,
    start,
    end: p.end,
    at,
  };
}

/** `first` is the declaration's first token, which is an attribute's if there are `leading` ones. */
export function declaration(
  p: Parser,
  first: Token,
  leading: readonly Attribute[],
): Declaration | FunctionDefinition | ErrorNode {
  if (p.kind === "precision") return precisionDeclaration(p);
  const list = qualifiers(p);
  if (list.length > 0 && leading.length === 0 && !p.lost) {
    const next = p.at("identifier") ? p.peek(1) : null;
    if (next === "{") return blockDeclaration(p, first, list);
    if (p.at(";") || next === ";" || next === ",") return qualifierDeclaration(p, first, list);
  }
  const type = typeSpecifier(p);
  if (isName(p.kind) && p.peek(1) === "(" && !p.lost) {
    const header = prototype(p, first, leading, list, type);
    if (p.at("{") && !p.lost) {
      const body = compound(p);
      return {
        kind: "function-definition",
        prototype: header,
        body,
        start: first.start,
        end: p.end,
        at: header.at,
      };
    }
    endStatement(p);
    return { ...header, end: p.end };
  }
  if (leading.length > 0) p.fail("a function after its attributes");
  const node = variables(p, first, list, type);
  return type.base.kind === "error" ? p.errorNode(first) : node;
}
