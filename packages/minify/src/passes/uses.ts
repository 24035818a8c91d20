/** Counts the uses of entities. A `step` of 1 adds those of a node, and one of -1 takes them back. */
import { rootOf, type Expression } from "../tree/expression.js";
import { hasEffect, writesOperand } from "../tree/facts.js";
import type { Statement } from "../tree/nodes.js";

/** The writes of the node itself, not those in its operands. */
export function countWrites(node: Expression, step: number): void {
  if (!hasEffect(node)) return;
  for (let index = 0; index < node.operands.length; index++) {
    const written = writesOperand(node, index) ? rootOf(node.operands[index]) : null;
    if (written) written.writes += step;
  }
}

export function count(node: Expression, step: number): void {
  const { entity, operands } = node;
  if (entity) entity.reads += step;
  countWrites(node, step);
  for (let index = 0; index < operands.length; index++)
    if (operands[index].names !== 0) count(operands[index], step);
}

/** What a statement only assigns to, or declares, is not read. */
export function countTarget(node: Expression, step: number, written: number): void {
  for (; node.kind === "member" || node.kind === "index"; node = node.operands[0])
    if (node.kind === "index") count(node.operands[1], step);
  if (node.kind === "name" && node.entity) node.entity.writes += written;
  else count(node, step);
}

export function countStatement({ kind, values, bodies }: Statement, step: number): void {
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (kind === "variable" && index === 1) {
      countTarget(value, step, 0);
    } else if (kind === "expression" && value.kind === "assign") {
      countTarget(value.operands[0], step, step);
      count(value.operands[1], step);
    } else if (value.names !== 0) {
      count(value, step);
    }
  }
  for (let index = 0; index < bodies.length; index++) countList(bodies[index], step);
}

export function countList(list: readonly Statement[], step: number): void {
  for (let index = 0; index < list.length; index++) countStatement(list[index], step);
}
