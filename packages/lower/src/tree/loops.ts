/** Loops that step a counter toward a bound, and the ways out of a loop. */
import {
  constantNode,
  isExpression,
  walkTree,
  type Binary,
  type BinaryOperator,
  type Expression,
  type Loop,
  type Node,
  type Variable,
} from "@x/intermediate";
import { countWrites, INCREMENTS } from "./effects.js";
import { someNode } from "./rewrite.js";

export interface Counting {
  readonly counter: Variable;
  /** Compares the counter with `bound`. */
  readonly test: Binary;
  readonly bound: Expression;
  readonly op: BinaryOperator;
  readonly amount: Expression;
}

const COMPARISONS: readonly BinaryOperator[] = [
  "less",
  "lessOrEqual",
  "greater",
  "greaterOrEqual",
  "equal",
  "notEqual",
];

function stepOf(
  step: Expression,
): { target: Expression; op: BinaryOperator; amount: Expression } | null {
  if (step.kind === "assign" && step.op !== "assign")
    return { target: step.left, op: step.op, amount: step.right };
  if (step.kind === "assign" && step.right.kind === "binary") {
    const { left, op, right: amount } = step.right;
    const isSame =
      left.kind === "symbol" && step.left.kind === "symbol" && left.variable === step.left.variable;
    return isSame ? { target: left, op, amount } : null;
  }
  const increment = step.kind === "unary" && INCREMENTS[step.op];
  if (!increment) return null;
  return { target: step.operand, op: increment.op, amount: constantNode(step.type, [1], step.at) };
}

/** Null unless only the loop's step writes the counter. */
export function countingOf({ testFirst, condition: test, step, body }: Loop): Counting | null {
  const stepping = step && stepOf(step);
  if (!testFirst || stepping?.target.kind !== "symbol") return null;
  if (test?.kind !== "binary" || !COMPARISONS.includes(test.op)) return null;
  const counter = stepping.target.variable;
  const isCounter = (side: Expression): boolean =>
    side.kind === "convert"
      ? isCounter(side.operand)
      : side.kind === "symbol" && side.variable === counter;
  const bound = isCounter(test.left) ? test.right : isCounter(test.right) && test.left;
  if (!bound || (body && countWrites(body).has(counter))) return null;
  return { counter, test, bound, op: stepping.op, amount: stepping.amount };
}

/** A `while` loop that ends with its step, as a `for` loop. */
export function withStep(loop: Loop): Loop {
  const { body, step } = loop;
  const last = body?.kind === "sequence" && body.statements.at(-1);
  if (step || !last || !isExpression(last) || !stepOf(last) || hasJump(body, "continue"))
    return loop;
  return { ...loop, step: last, body: { ...body, statements: body.statements.slice(0, -1) } };
}

/** Whether `body` has a `break` or `continue` that belongs to the statement around it. */
export function hasJump(body: Node, op: "break" | "continue"): boolean {
  let found = false;
  walkTree(body, (node) => {
    found ||= node.kind === "branch" && node.op === op;
    return !found && node.kind !== "loop" && (op === "continue" || node.kind !== "switch");
  });
  return found;
}

export function hasReturn(root: Node): boolean {
  return someNode(root, (node) => node.kind === "branch" && node.op === "return");
}
