/**
 * Makes the order of evaluation explicit. Afterward only these have effects: an assignment or a call
 * that is a statement, and a call that is the whole value given to a variable. Any other expression
 * may be evaluated early, twice or not at all. No increment or comma is left, a conditional selects
 * between two scalars or vectors, and a compound is only ever a loop's condition or step.
 *
 * Parameters must be settled, and functions must stand after their callees.
 */
import {
  hasOwnEffect,
  type FunctionDefinition,
  type Node,
  type Statement,
  type Unit,
} from "@x/intermediate";
import { block, rootVariable } from "../tree/build.js";
import { isByReference, isLocal, targetsOf } from "../tree/effects.js";
import { mapFunctions, someNode } from "../tree/rewrite.js";
import { orderStatement } from "./statements.js";

function isPure(definition: FunctionDefinition, pure: ReadonlySet<string>): boolean {
  const hasEffect = (node: Node): boolean => {
    if (node.kind === "call" && !pure.has(node.callee.mangledName)) return true;
    if (node.kind === "builtin" && hasOwnEffect(node)) return true;
    if (node.kind === "branch") return !["return", "break", "continue"].includes(node.op);
    return targetsOf(node)
      .map(rootVariable)
      .some((variable) => variable && !isLocal(variable));
  };
  const { parameters, returnType } = definition.signature;
  return (
    returnType.kind !== "void" &&
    !parameters.some(isByReference) &&
    !someNode(definition, hasEffect)
  );
}

export function orderEvaluation(unit: Unit): Unit {
  const pure = new Set<string>();
  return mapFunctions(unit, (definition) => {
    const orderer = { pure, fixed: new Set<never>(), depth: 0 };
    const steps: Statement[] = [];
    for (const statement of definition.body?.statements ?? [])
      orderStatement(orderer, steps, statement);
    if (isPure(definition, pure)) pure.add(definition.signature.mangledName);
    return { ...definition, body: block(steps, definition.at) };
  });
}
