/** ESSL 1.00, appendix A: an implementation may allow only loops whose steps it can count. */
import type { Where } from "@x/diagnostics";
import {
  FLOAT,
  INT,
  walkTree,
  type Expression,
  type Loop,
  type Node,
  type Statement,
  type Variable,
} from "@x/intermediate";
import type { Context } from "../context.js";
import * as messages from "./messages.js";

const LIMIT = "nonInductiveForLoops";
const COMPARISONS = ["less", "greater", "lessOrEqual", "greaterOrEqual", "equal", "notEqual"];
const STEPS = ["preIncrement", "preDecrement", "postIncrement", "postDecrement"];

export function checkLoopKind(
  context: Context,
  limit: "whileLoops" | "doWhileLoops",
  where: Where,
): void {
  if (context.limits[limit]) return;
  context.log.report(messages.limitedLoop, where, limit, "this kind of loop is not allowed");
}

function names(expression: Expression, variable: Variable): boolean {
  return expression.kind === "symbol" && expression.variable === variable;
}

function declaredIndex(initializer: Statement | null): Variable | null {
  if (initializer?.kind !== "sequence" || initializer.statements.length !== 1) return null;
  const [only] = initializer.statements;
  const assignment = only.kind === "declaration" ? only.initializer : only;
  if (assignment?.kind !== "assign" || assignment.left.kind !== "symbol") return null;
  const { left, right } = assignment;
  return (left.type === INT || left.type === FLOAT) && right.kind === "constant"
    ? left.variable
    : null;
}

function isCountedTest(test: Expression | null, index: Variable): boolean {
  if (test?.kind !== "binary" || !COMPARISONS.includes(test.op)) return false;
  return names(test.left, index) && test.right.kind === "constant";
}

function isCountedStep(step: Expression | null, index: Variable): boolean {
  if (step?.kind === "unary") return STEPS.includes(step.op) && names(step.operand, index);
  if (step?.kind !== "assign" || (step.op !== "add" && step.op !== "subtract")) return false;
  return names(step.left, index) && step.right.kind === "constant";
}

function brokenRule(index: Variable | null, loop: Loop): string | null {
  if (!index) return "a loop must declare one int or float index, with a constant value";
  if (!isCountedTest(loop.condition, index)) return "a loop must compare its index with a constant";
  return isCountedStep(loop.step, index) ? null : "a loop must step its index by a constant";
}

/** The index of a `for` loop, where the limits ask for one. */
export function inductiveIndex(
  context: Context,
  initializer: Statement | null,
  loop: Loop,
  where: Where,
): Variable | null {
  if (context.limits[LIMIT]) return null;
  const index = declaredIndex(initializer);
  const rule = brokenRule(index, loop);
  if (rule) context.log.report(messages.limitedLoop, where, LIMIT, rule);
  return index;
}

function writes(node: Node, index: Variable): boolean {
  if (node.kind === "assign") return names(node.left, index);
  if (node.kind === "unary") return STEPS.includes(node.op) && names(node.operand, index);
  if (node.kind !== "call") return false;
  return node.callee.parameters.some(
    ({ qualifier }, i) => qualifier.storage.endsWith("out") && names(node.args[i], index),
  );
}

export function checkIndexUnchanged(context: Context, index: Variable, loop: Loop): void {
  if (!loop.body) return;
  walkTree(loop.body, (node) => {
    if (!writes(node, index)) return;
    context.log.report(
      messages.limitedLoop,
      node.at,
      LIMIT,
      "a loop's body may not write its index",
    );
  });
}
