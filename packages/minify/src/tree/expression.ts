/** Expressions. Each sums up all that is under it, so most questions about one need no walk. */
import {
  ASSIGNMENT,
  CONDITIONAL,
  POSTFIX,
  PRECEDENCE,
  SEQUENCE,
  UNARY,
} from "@x/glsl-parser/internal";
import type { Type } from "@x/intermediate";
import { NONE, type Entity } from "./nodes.js";
import { builtInTraits, Trait } from "./traits.js";

export type ExpressionKind =
  | "name" // an entity
  | "word" // a keyword
  | "words" // operands side by side: qualifiers and a type
  | "literal"
  | "prefix"
  | "postfix"
  | "binary"
  | "assign"
  | "sequence"
  | "conditional"
  | "index"
  | "member" // a field, which has an entity, or a swizzle
  | "call" // of an entity, a built-in function or a constructor
  | "apply" // the first operand is the callee: `float[2](a, b)`, `a.length()`
  | "list";

export interface Expression {
  readonly kind: ExpressionKind;
  /** The operator, the literal, or the name where there is no entity. */
  readonly text: string;
  readonly entity: Entity | null;
  /** Whoever replaces one calls `summarize` on the node, and on those around it. */
  readonly operands: Expression[];
  readonly type: Type | null;
  readonly precedence: number;
  /** The traits of the node itself. */
  readonly own: number;
  /** The traits of the node and of all under it. */
  traits: number;
  /** The bits of all entities in it. Without an entity's bit, it does not name that entity. */
  names: number;
  /** About as many characters as it will take. */
  size: number;
}

export function summarize(node: Expression): Expression {
  const { kind, entity, operands } = node;
  let traits = node.own | Trait.unfolded;
  let names = entity ? entity.bit : 0;
  let size = entity ? 1 : node.text.length;
  if (kind === "call") size += operands.length + 1;
  else if (kind === "member") size++;
  for (let index = 0; index < operands.length; index++) {
    const operand = operands[index];
    traits |= operand.traits;
    names |= operand.names;
    size += operand.size;
  }
  node.traits = traits;
  node.names = names;
  node.size = size;
  return node;
}

function create(
  kind: ExpressionKind,
  text: string,
  entity: Entity | null,
  operands: Expression[],
  type: Type | null,
  precedence: number,
  own: number,
): Expression {
  const names = entity ? entity.bit : 0;
  const size = entity ? 1 : text.length;
  return { kind, text, entity, operands, type, precedence, own, traits: own, names, size };
}

export function word(text: string): Expression {
  return create("word", text, null, NONE, null, POSTFIX, 0);
}

/** Stands where the grammar allows nothing: in `[]`, and in `for (;;)`. */
export const NOTHING: Expression = /* @__PURE__ */ word("");

/** A shorter float has no digit that 32 bits do not need. */
const LONG_LITERAL = 9;

/** It needs parentheses before a dot, as an operation does. */
export function literal(text: string, type: Type | null): Expression {
  const node = create("literal", text, null, NONE, type, UNARY, 0);
  if (text.length >= LONG_LITERAL) node.traits = Trait.unfolded;
  return node;
}

export function nameOf(entity: Entity, type: Type | null = null): Expression {
  const { role, storage } = entity;
  const varies = storage === "const" ? 0 : Trait.varies;
  const exposed = role === "global" || role === "shared" ? Trait.exposed : 0;
  return create("name", "", entity, NONE, type, POSTFIX, varies | exposed);
}

export function binary(
  operator: string,
  left: Expression,
  right: Expression,
  type: Type | null,
): Expression {
  const precedence = PRECEDENCE.get(operator) ?? SEQUENCE;
  return summarize(create("binary", operator, null, [left, right], type, precedence, 0));
}

/** The variable that `a.b[i]` is part of. */
export function rootOf(node: Expression): Entity | null {
  while (node.kind === "member" || node.kind === "index") node = node.operands[0];
  return node.kind === "name" ? node.entity : null;
}

function writing(target: Expression): number {
  return rootOf(target)?.role === "local" ? Trait.effect : Trait.effect | Trait.escapes;
}

export function assignment(
  operator: string,
  target: Expression,
  value: Expression,
  type: Type | null,
): Expression {
  const own = writing(target);
  return summarize(create("assign", operator, null, [target, value], type, ASSIGNMENT, own));
}

export function unary(
  kind: "prefix" | "postfix",
  operator: string,
  operand: Expression,
  type: Type | null,
): Expression {
  const own = operator === "++" || operator === "--" ? writing(operand) : 0;
  const precedence = kind === "prefix" ? UNARY : POSTFIX;
  return summarize(create(kind, operator, null, [operand], type, precedence, own));
}

/** `selector` is a field, or the letters of a swizzle. */
export function member(
  object: Expression,
  selector: Entity | string,
  type: Type | null,
): Expression {
  return summarize(
    typeof selector === "string"
      ? create("member", selector, null, [object], type, POSTFIX, 0)
      : create("member", "", selector, [object], type, POSTFIX, 0),
  );
}

export function call(
  callee: Entity | string,
  operands: Expression[],
  type: Type | null,
): Expression {
  if (typeof callee === "string") {
    const own = Trait.exposed | builtInTraits(callee);
    return summarize(create("call", callee, null, operands, type, POSTFIX, own));
  }
  let own = Trait.exposed | Trait.needsUniformFlow;
  if (callee.role === "function") own |= Trait.varies;
  if (callee.effects) own |= Trait.effect | Trait.escapes;
  return summarize(create("call", "", callee, operands, type, POSTFIX, own));
}

/** An expression that is only its operands and punctuation. */
export function group(
  kind: "words" | "sequence" | "conditional" | "index" | "apply" | "list",
  operands: Expression[],
  type: Type | null = null,
): Expression {
  const precedence =
    kind === "sequence" ? SEQUENCE : kind === "conditional" ? CONDITIONAL : POSTFIX;
  return summarize(create(kind, "", null, operands, type, precedence, 0));
}

export function withOperands(node: Expression, operands: Expression[]): Expression {
  const { kind, text, entity, type, precedence, own } = node;
  return summarize(create(kind, text, entity, operands, type, precedence, own));
}

export function copy(node: Expression): Expression {
  const operands = node.operands.length > 0 ? node.operands.slice() : NONE;
  for (let index = 0; index < operands.length; index++) operands[index] = copy(operands[index]);
  return withOperands(node, operands);
}
