/**
 * Some aggregates exist only as their parts: uniform structures of resources, arrays of resources
 * under `flattenUniformArrays`, and the outputs of a mesh shader. Expressions ask here before they
 * select from, assign or pass a value.
 */
import { NO_POSITION, type Position } from "@x/diagnostics";
import {
  compoundNode,
  symbolNode,
  walkTree,
  type Expression,
  type Statement,
} from "@x/intermediate";
import { buildAssignment } from "@x/semantics";
import type { Context } from "./context.js";
import { withCounters } from "./counters.js";
import { isMeshElement, writeMeshOutput } from "./entry/mesh.js";
import { elementOf, memberOf, temporary } from "./expressions/index.js";
import { variableIndexIntoFlattened } from "./messages.js";
import type { BlockMemberEntity, VariableEntity } from "./symbols.js";

export { counterOf } from "./counters.js";

function partsOf(context: Context, expression: Expression) {
  const { flattened } = context;
  return flattened.size > 0 && expression.kind === "symbol"
    ? flattened.get(expression.variable)
    : undefined;
}

export function isFlattened(context: Context, expression: Expression): boolean {
  return partsOf(context, expression) !== undefined || isMeshElement(context, expression);
}

export function uniformValue(
  context: Context,
  uniform: VariableEntity | BlockMemberEntity,
  at: Position,
): Expression {
  if (uniform.kind === "variable") return symbolNode(uniform.variable, NO_POSITION);
  return memberOf(context, symbolNode(uniform.block, at), uniform.index, at);
}

/** A member or an element; null if `base` is not flattened. */
export function flattenedPart(
  context: Context,
  base: Expression,
  index: number,
  at: Position,
): Expression | null {
  const part = partsOf(context, base)?.[index];
  return part ? uniformValue(context, part, at) : null;
}

export function partOf(
  context: Context,
  base: Expression,
  index: number,
  at: Position,
): Expression {
  return (base.type.kind === "array" ? elementOf : memberOf)(context, base, index, at);
}

function copyParts(
  context: Context,
  left: Expression,
  right: Expression,
  at: Position,
  steps: Statement[],
): void {
  const parts = partsOf(context, right);
  if (!parts) {
    steps.push(withCounters(context, buildAssignment("assign", left, right, at)));
    return;
  }
  for (let i = 0; i < parts.length; i++) {
    copyParts(context, partOf(context, left, i, at), partOf(context, right, i, at), at, steps);
  }
}

/** Null if a plain assignment will do. */
export function assignFlattened(
  context: Context,
  left: Expression,
  right: Expression,
  at: Position,
): Expression | null {
  if (!partsOf(context, right)) {
    const isCounted =
      context.counters.size > 0 && left.type.kind !== "scalar" && left.type.kind !== "vector";
    return (
      writeMeshOutput(context, left, right, at) ??
      (isCounted ? withCounters(context, buildAssignment("assign", left, right, at)) : null)
    );
  }
  const steps: Statement[] = [];
  copyParts(context, left, right, at, steps);
  return compoundNode(left.type, "sequence", steps, at);
}

/** The value as a whole, in a temporary if it is flattened. */
export function gatherFlattened(context: Context, value: Expression, at: Position): Expression {
  if (!partsOf(context, value)) return value;
  const whole = temporary("aggShadow", value.type, at);
  const copy = assignFlattened(context, whole, value, at) ?? whole;
  return compoundNode(value.type, "comma", [copy, whole], at);
}

/** A flattened variable that is left in the finished tree was used as a whole. */
export function reportUnflattenedUses({ unit, flattened, log, numericFunctions }: Context): void {
  if (flattened.size === 0) return;
  for (const item of unit.items) {
    if (numericFunctions.has(item)) continue;
    walkTree(item, (node) => {
      const base = node.kind === "index" ? node.base : node;
      if (base.kind !== "symbol" || !flattened.has(base.variable)) return true;
      log.report(variableIndexIntoFlattened, node.at, base.variable.name);
      return false;
    });
  }
}
