/** Loops that step a counter toward a bound, and the ways out of a loop. */
import {
  constantNode,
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
