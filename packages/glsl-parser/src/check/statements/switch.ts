/** `switch` (GLSL 6.2). Its body becomes labels, each run of them followed by one sequence. */
import { NO_POSITION, type Position } from "@x/diagnostics/internal";
import {
  branchNode,
  caseNode,
  evaluateConstant,
  sequenceNode,
  switchNode,
  type Case,
  type Constant,
  type Expression,
  type Sequence,
  type Statement,
} from "@x/intermediate/internal";
import type * as syntax from "../../syntax/index.js";
import { requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { isError } from "../expressions/error.js";
import { checkInteger } from "../expressions/expression.js";
import { constantNeeded } from "../expressions/messages.js";
import { selectionControl } from "./attributes.js";
import * as messages from "./messages.js";
import { checkStatement } from "./statement.js";

/** The labels so far, as they are spelled in messages. */
type Labels = Map<string, Position>;

function labelValue(context: Context, node: syntax.Expression): Constant | null {
  const value = checkInteger(context, node, "a case label");
  const constant = evaluateConstant(value);
  if (!constant) context.log.report(constantNeeded, node, "a case label");
  return isError(value) ? null : constant;
}

function checkLabel(context: Context, node: syntax.CaseLabel, labels: Labels): Case {
  const value = node.value && labelValue(context, node.value);
  if (value || !node.value) {
    const label = value ? `case ${value.values[0]}` : "default";
    const earlier = labels.get(label);
    if (earlier === undefined) labels.set(label, node.at);
    else context.log.report(messages.repeatedLabel, node, label).note("it is here", earlier);
  }
  return caseNode(value, node.at);
}

function checkBody(context: Context, node: syntax.SwitchStatement): Statement[] {
  const body: Statement[] = [];
  const labels: Labels = new Map();
  let run: Sequence | null = null;
  for (const child of node.body.statements) {
    if (child.kind === "case") {
      if (run && run === body[0]) context.log.report(messages.statementBeforeLabel, child);
      body.push(checkLabel(context, child, labels));
      run = null;
      continue;
    }
    const statement = checkStatement(context, child);
    if (!statement) continue;
    if (!run) body.push((run = sequenceNode([], NO_POSITION)));
    run.statements.push(statement);
  }
  if (run && run === body[0]) context.log.report(messages.statementBeforeLabel, node);
  return body;
}

/** Some versions of the specifications forbid a last label without a statement. */
function reportTrailingLabel(context: Context, node: syntax.SwitchStatement): void {
  const { es, version } = context;
  const forbidden = es ? version !== 310 : version <= 430 || version >= 460;
  const strict = forbidden && !context.options.relaxedErrors;
  context.log.report(strict ? messages.trailingLabel : messages.idleLabel, node);
}

export function checkSwitch(context: Context, node: syntax.SwitchStatement): Statement {
  const { at } = node;
  requireFeature(context, { desktop: 130, es: 300 }, "'switch'", node);
  const control = selectionControl(context, node.attributes);
  const selector: Expression = checkInteger(context, node.selector, "the selector of a switch");
  context.controlFlowDepth++;
  context.switchDepth++;
  context.symbols.push();
  const body = checkBody(context, node);
  context.symbols.pop();
  context.switchDepth--;
  context.controlFlowDepth--;
  if (body.length === 0) return selector;
  if (body.at(-1)?.kind === "case") {
    reportTrailingLabel(context, node);
    body.push(sequenceNode([branchNode("break", null, at)], at));
  }
  const statement = switchNode(selector, sequenceNode(body, at), at);
  statement.control = control;
  return statement;
}
