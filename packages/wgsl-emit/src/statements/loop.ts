/** A loop is a `for` or a `while` where its parts are simple enough, and a `loop` otherwise. */
import { isExpression, type Expression, type Loop } from "@x/intermediate";
import { add, nested, type Context } from "../context.js";
import { not, type Expr } from "../syntax/expression.js";
import type { SimpleStmt, Stmt } from "../syntax/statement.js";
import { blockOf, emitCondition, emitStatement } from "./statement.js";

function isSimple(stmt: Stmt): stmt is Stmt & SimpleStmt {
  return ["assign", "increment", "decrement", "call"].includes(stmt.kind);
}

function emitTest(context: Context, node: Loop, condition: Expression): Expr {
  const steps = condition.kind === "compound" ? condition.steps : [condition];
  for (const step of steps.slice(0, -1)) emitStatement(context, step);
  return emitCondition(context, node, steps.findLast(isExpression) ?? condition);
}

export function emitLoop(context: Context, node: Loop): void {
  const { condition, testFirst, at } = node;
  const [before, test] = nested(context, () =>
    condition ? emitTest(context, node, condition) : undefined,
  );
  const body = blockOf(context, node.body);
  const step = blockOf(context, node.step);
  const [only] = step;
  context.at = at;
  if (testFirst && before.length === 0 && step.length <= 1 && (!only || isSimple(only)))
    return add(context, { kind: "for", condition: test, step: only, body });
  if (!test) return add(context, { kind: "loop", body, continuing: step });
  if (!testFirst)
    return add(context, {
      kind: "loop",
      body,
      continuing: [...step, ...before, { kind: "break if", value: not(test), at }],
    });
  const leave: Stmt = {
    kind: "if",
    condition: not(test),
    body: [{ kind: "break", at }],
    otherwise: [],
    at,
  };
  add(context, { kind: "loop", body: [...before, leave, ...body], continuing: step });
}
