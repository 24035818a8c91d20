/** Loops (GLSL 6.3). The body of `for` and `while` shares the scope of the header. */
import {
  loopNode,
  sequenceNode,
  type Expression,
  type Loop,
  type Statement,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { declareCondition } from "../declarations/variables.js";
import { checkCondition, checkOperand } from "../expressions/expression.js";
import { loopControl } from "./attributes.js";
import { checkIndexUnchanged, checkLoopKind, inductiveIndex } from "./loop-limits.js";
import { checkScoped, checkStatement, checkUnscoped } from "./statement.js";

function checkTest(context: Context, node: syntax.Condition): Expression {
  return node.kind === "variable-declaration"
    ? declareCondition(context, node)
    : checkCondition(context, node);
}

function enterLoop(context: Context): void {
  context.symbols.push();
  context.loopDepth++;
  context.controlFlowDepth++;
}

function leaveLoop(context: Context, loop: Loop, attributes: readonly syntax.Attribute[]): Loop {
  context.symbols.pop();
  context.loopDepth--;
  context.controlFlowDepth--;
  if (attributes.length > 0) loop.control = loopControl(context, attributes);
  return loop;
}

export function checkWhile(context: Context, node: syntax.WhileStatement): Statement {
  checkLoopKind(context, "whileLoops", node);
  enterLoop(context);
  const condition = checkTest(context, node.condition);
  const body = checkUnscoped(context, node.body);
  return leaveLoop(context, loopNode(true, condition, body, null, node.at), node.attributes);
}

export function checkDo(context: Context, node: syntax.DoStatement): Statement {
  checkLoopKind(context, "doWhileLoops", node);
  enterLoop(context);
  const body = checkScoped(context, node.body);
  const condition = checkCondition(context, node.condition);
  const loop = loopNode(false, condition, body, null, node.whileAt);
  return leaveLoop(context, loop, node.attributes);
}

export function checkFor(context: Context, node: syntax.ForStatement): Statement {
  enterLoop(context);
  const initializer = checkStatement(context, node.initializer);
  const condition = node.condition && checkTest(context, node.condition);
  const step = node.step && checkOperand(context, node.step);
  const loop = loopNode(true, condition, null, step, node.at);
  const index = inductiveIndex(context, initializer, loop, node);
  if (index) context.loopIndices.push(index);
  loop.body = checkUnscoped(context, node.body);
  if (index) {
    context.loopIndices.pop();
    checkIndexUnchanged(context, index, loop);
  }
  leaveLoop(context, loop, node.attributes);
  const whole = sequenceNode(initializer ? [initializer, loop] : [loop], node.at);
  whole.scope = context.options.declarations ?? false;
  return whole;
}
