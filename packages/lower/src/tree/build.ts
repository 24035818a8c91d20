/** Short ways to make the nodes that passes add. A new node takes its operand's position. */
import type { Position } from "@x/diagnostics";
import {
  accessRoot,
  assignNode,
  binaryNode,
  BOOL,
  componentCount,
  compoundNode,
  constantNode,
  createVariable,
  declarationNode,
  FLOAT,
  hasMembers,
  indexedType,
  indexNode,
  INT,
  isNumeric,
  memberNode,
  scalarBits,
  isFloatKind,
  sequenceNode,
  symbolNode,
  TEMPORARY,
  unaryNode,
  VOID,
  type BinaryOperator,
  type Declaration,
  type Expression,
  type Scalar,
  type Sequence,
  type Statement,
  type SymbolReference,
  type Type,
  type Variable,
} from "@x/intermediate";

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}

export const int = (value: number, at: Position): Expression => constantNode(INT, [value], at);
export const float = (value: number, at: Position): Expression => constantNode(FLOAT, [value], at);
export const bool = (value: boolean, at: Position): Expression => constantNode(BOOL, [value], at);

function zerosOf(type: Type): Scalar[] {
  if (type.kind === "array") return range(type.size).flatMap(() => zerosOf(type.element));
  if (hasMembers(type)) return type.members.flatMap((member) => zerosOf(member.type));
  const scalar = isNumeric(type) ? type.scalar : "int";
  const isBig = scalarBits(scalar) === 64 && !isFloatKind(scalar);
  return Array<Scalar>(componentCount(type)).fill(scalar === "bool" ? false : isBig ? 0n : 0);
}

export function zero(type: Type, at: Position): Expression {
  return constantNode(type, zerosOf(type), at);
}

export function assign(left: Expression, right: Expression): Expression {
  return assignNode(left.type, "assign", left, right, right.at);
}

/** An operator whose result has the type of its left operand. */
export function arithmetic(left: Expression, op: BinaryOperator, right: Expression): Expression {
  return binaryNode(left.type, op, left, right, left.at);
}

export function compare(left: Expression, op: BinaryOperator, right: Expression): Expression {
  return binaryNode(BOOL, op, left, right, left.at);
}

export function not(operand: Expression): Expression {
  return unaryNode(BOOL, "logicalNot", operand, operand.at);
}

/** An element, a column or a component. */
export function element(base: Expression, index: number | Expression): Expression {
  const position = typeof index === "number" ? int(index, base.at) : index;
  return indexNode(indexedType(base.type) ?? base.type, base, position, base.at);
}

export function member(base: Expression, index: number): Expression {
  const { type } = base;
  return memberNode(hasMembers(type) ? type.members[index].type : type, base, index, base.at);
}

export function local(name: string, type: Type, at: Position): SymbolReference {
  return symbolNode(createVariable(name, type, TEMPORARY, "none", at), at);
}

export function declare(symbol: SymbolReference, value: Expression | null = null): Declaration {
  return declarationNode(symbol.variable, value && assign(symbol, value), symbol.at);
}

/** Adds to `steps` a new local that holds the value. */
export function saved(steps: Statement[], value: Expression, name = "tmp"): SymbolReference {
  const symbol = local(name, value.type, value.at);
  steps.push(declare(symbol, value));
  return symbol;
}

/** The value in a form that may be read many times, with no effect in between. */
export function repeatable(steps: Statement[], value: Expression): Expression {
  return value.kind === "constant" ? value : saved(steps, value);
}

export function block(statements: Statement[], at: Position): Sequence {
  return sequenceNode(statements, at);
}

/** An expression that runs `steps`, and then has `value`. */
export function after(steps: Statement[], value: Expression): Expression {
  if (steps.length === 0) return value;
  return compoundNode(value.type, "sequence", [...steps, value], value.at);
}

export function effects(steps: Statement[], at: Position): Expression {
  return compoundNode(VOID, "sequence", steps, at);
}

export function rootVariable(node: Expression): Variable | null {
  const root = accessRoot(node);
  return root.kind === "symbol" ? root.variable : null;
}

/** The same place, with `change` applied to each index that is not constant, from left to right. */
export function mapIndexes(
  place: Expression,
  change: (index: Expression) => Expression,
): Expression {
  if (!("base" in place)) return place;
  const base = mapIndexes(place.base, change);
  if (place.kind !== "index" || place.index.kind === "constant") return { ...place, base };
  return { ...place, base, index: change(place.index) };
}

/** A place that stays the same from here on. */
export function pinned(steps: Statement[], place: Expression): Expression {
  return mapIndexes(place, (index) => saved(steps, index));
}
