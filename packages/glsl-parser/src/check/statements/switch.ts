/** `switch` (GLSL 6.2). Its body becomes labels, each run of them followed by one sequence. */
import { NO_POSITION, type Position } from "@x/diagnostics";
import {
  branchNode,
  caseNode,
  INT,
  scalarBits,
  scalarKindOf,
  sequenceNode,
  switchNode,
  type Case,
  type Constant,
  type Sequence,
  type Statement,
  type Type,
} from "@x/intermediate";
import { evaluateConstant } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { commonKind } from "../expressions/conversions.js";
import { checkInteger } from "../expressions/expression.js";
import { constantNeeded, partMismatch } from "../expressions/messages.js";
import { selectionControl } from "./attributes.js";
import * as messages from "./messages.js";
import { checkStatement } from "./statement.js";

/** The labels so far, as they are spelled in messages. */
type Labels = Map<string, Position>;

function labelValue(context: Context, node: syntax.Expression, selector: Type): Constant | null {
  const value = checkInteger(context, node, "a case label");
  const constant = evaluateConstant(value);
  if (!constant) context.log.report(constantNeeded, node, "a case label");
  const [needed, given] = [scalarKindOf(selector), scalarKindOf(value.type)];
  if (needed && given && (scalarBits(given) > 32 || !commonKind(context, needed, given))) {
    context.log.report(messages.switchType, node, selector, value.type);
  }
  return given && constant;
}

function checkLabel(
  context: Context,
  node: syntax.CaseLabel,
  selector: Type,
  labels: Labels,
): Case {
  const value = node.value && labelValue(context, node.value, selector);
  if (value || !node.value) {
    const label = value ? `case ${value.values[0]}` : "default";
    const earlier = labels.get(label);
    if (earlier === undefined) labels.set(label, node.at);
    else context.log.report(messages.repeatedLabel, node, label).note("it is here", earlier);
  }
  return caseNode(value, node.at);
}

function checkBody(context: Context, node: syntax.SwitchStatement, selector: Type): Statement[] {
  const body: Statement[] = [];
  const labels: Labels = new Map();
  let run: Sequence | null = null;
  for (const child of node.body.statements) {
    if (child.kind === "case") {
      body.push(checkLabel(context, child, selector, labels));
      run = null;
      continue;
    }
    const statement = checkStatement(context, child);
    if (!statement) continue;
    if (body.length === 0) context.log.report(messages.statementBeforeLabel, child);
    if (!run) body.push((run = sequenceNode([], NO_POSITION)));
    run.statements.push(statement);
  }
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
  const what = "the selector of a switch";
  const selector = checkInteger(context, node.selector, what);
  if (scalarBits(scalarKindOf(selector.type) ?? "int") !== 32) {
    context.log.report(partMismatch, node.selector, what, INT, selector.type);
  }
  context.controlFlowDepth++;
  context.switchDepth++;
  context.symbols.push();
  const body = checkBody(context, node, selector.type);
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
