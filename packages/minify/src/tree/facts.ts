/** Questions about the tree: effects, what is named and written, and precisions. */
import type { NumericType, Type } from "@x/intermediate";
import type { Expression } from "./expression.js";
import { Precision, type Entity, type Statement } from "./nodes.js";
import { Trait } from "./traits.js";

export function isNumeric(type: Type | null): type is NumericType {
  const kind = type?.kind;
  return kind === "scalar" || kind === "vector" || kind === "matrix";
}

export function isConstructor(node: Expression): boolean {
  return (node.own & Trait.constructs) !== 0;
}

/** Whether the node itself, not its operands, does more than give a value. */
export function hasEffect(node: Expression): boolean {
  return (node.own & Trait.effect) !== 0;
}

export function isPure(node: Expression): boolean {
  return (node.traits & Trait.effect) === 0;
}

/** Whether a compiler may work out its value. */
export function isConstant(node: Expression): boolean {
  return (node.traits & Trait.varies) === 0;
}

export function needsUniformFlow(node: Expression): boolean {
  return (node.traits & Trait.needsUniformFlow) !== 0;
}

/** How many times it names the entity. */
export function mentions(node: Expression, entity: Entity): number {
  if ((node.names & entity.bit) === 0) return 0;
  const { operands } = node;
  let count = node.entity === entity ? 1 : 0;
  for (let index = 0; index < operands.length; index++) count += mentions(operands[index], entity);
  return count;
}

export function same(a: Expression, b: Expression): boolean {
  if (a === b) return true;
  if (a.size !== b.size || a.names !== b.names || a.kind !== b.kind) return false;
  if (a.entity !== b.entity || a.text !== b.text || a.operands.length !== b.operands.length)
    return false;
  for (let index = 0; index < a.operands.length; index++)
    if (!same(a.operands[index], b.operands[index])) return false;
  return true;
}

/** Whether a node that has an effect may write the operand at `index`. */
export function writesOperand({ kind, entity }: Expression, index: number): boolean {
  if (kind !== "call") return index === 0;
  if (!entity || entity.declarations.length === 0) return true;
  for (const { bodies } of entity.declarations)
    if (bodies[0][index]?.entity?.storage === "out") return true;
  return false;
}

/** Whether it is computed at the highest precision among its operands. */
export function takesHighestPrecision(node: Expression): boolean {
  if (node.kind === "binary") return node.text !== "<<" && node.text !== ">>";
  return node.kind === "prefix" || (node.own & Trait.arithmetic) !== 0;
}

/** The highest precision in the list, apart from that of `except`. */
export function highestPrecision(list: readonly Expression[], except: Expression | null): number {
  let highest: number = Precision.none;
  for (let index = 0; index < list.length && highest < Precision.highp; index++)
    if (list[index] !== except) highest = Math.max(highest, precisionOf(list[index]));
  return highest;
}

/** No higher than its real precision. */
export function precisionOf(node: Expression): number {
  const { kind, entity, operands, type } = node;
  if (entity) return entity.precision;
  if (node.names === 0 || (isNumeric(type) && type.scalar === "bool")) return Precision.none;
  if (takesHighestPrecision(node)) return highestPrecision(operands, null);
  if (kind === "conditional") return highestPrecision(operands, operands[0]);
  if (kind === "sequence") return precisionOf(operands[operands.length - 1]);
  const followsFirst = kind !== "call" || (node.own & Trait.followsFirst) !== 0;
  return followsFirst ? precisionOf(operands[0]) : Precision.none;
}

/** After `discard` an invocation may go on as a helper, so it ends nothing here. */
export function leaves({ kind, text }: Statement): boolean {
  return kind === "jump" && (text === "return" || text === "break" || text === "continue");
}
