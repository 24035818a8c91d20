/** The definition of a well-formed unit. Every stage takes such units, and gives such units. */
import { Log, type Diagnostic } from "@x/diagnostics";
import type { Branch, FunctionDefinition, Node, Statement } from "../tree/statement.js";
import { isExpression, walkTree } from "../tree/walk.js";
import { VOID } from "../types/create.js";
import type { Unit } from "../unit.js";
import { expressionProblem, mismatch, notScalar } from "./expressions.js";
import { invalidIntermediate } from "./messages.js";

/** What encloses a statement. */
interface Surroundings {
  readonly function: FunctionDefinition | null;
  readonly canBreak: boolean;
  readonly canContinue: boolean;
}

function branchProblem({ op, value }: Branch, around: Surroundings): string | false {
  if (op === "break") return !around.canBreak && "a break is outside any loop or switch";
  if (op === "continue") return !around.canContinue && "a continue is outside any loop";
  if (!around.function) return `a ${op} is outside any function`;
  const { returnType } = around.function.signature;
  return op === "return" && mismatch("the returned value", value?.type ?? VOID, returnType);
}

function problemOf(node: Node, around: Surroundings, labels: ReadonlySet<Node>): string | false {
  if (isExpression(node)) return expressionProblem(node);
  switch (node.kind) {
    case "if":
    case "loop":
      return node.condition !== null && notScalar("the condition", node.condition, "bool");
    case "switch":
      return notScalar("the selector", node.selector, "int");
    case "case":
      if (!labels.has(node)) return "a label is outside the body of a switch";
      return node.value !== null && notScalar("the label", node.value, "int");
    case "branch":
      return branchProblem(node, around);
    case "function":
      return around.function !== node && "a function is inside another";
    case "sequence":
    case "declaration":
      return false;
  }
}

/** Checks the types of all operations against their table, and where each statement stands. */
export function validate(unit: Unit): Diagnostic[] {
  const log = new Log(unit.sources);
  const labels = new Set<Statement>();
  const roots = unit.items.map((item): [Node, Surroundings] => [
    item,
    { function: item.kind === "function" ? item : null, canBreak: false, canContinue: false },
  ]);
  for (const [root, around] of roots) {
    walkTree(root, (node) => {
      if (node !== root && (node.kind === "loop" || node.kind === "switch")) {
        const canContinue = around.canContinue || node.kind === "loop";
        roots.push([node, { ...around, canBreak: true, canContinue }]);
        return false;
      }
      if (node.kind === "switch") for (const label of node.body.statements) labels.add(label);
      const problem = problemOf(node, around, labels);
      if (problem) log.report(invalidIntermediate, node.at, problem);
      return !problem;
    });
  }
  return log.diagnostics;
}
