/** `switch`. Its body becomes labels, each run of them followed by one sequence. */
import { NO_POSITION } from "@x/diagnostics";
import {
  branchNode,
  caseNode,
  ERROR,
  INT,
  isIntegerKind,
  isNumeric,
  isSpecConstant,
  scalarType,
  sequenceNode,
  switchNode,
  type Expression,
  type Statement,
} from "@x/intermediate";
import { evaluateDefault } from "@x/semantics";
import type * as syntax from "../syntax/index.js";
import type { Context, FunctionState } from "./context.js";
import { checkExpression, convertImplicitly, invalid } from "./expressions/index.js";
import { badSelector, duplicateLabel, integerRequired, statementBeforeLabel } from "./messages.js";
import { checkControlValue, checkStatement, selectionControl } from "./statements.js";
import { flavorOf } from "./types/flavors.js";
import { spellType } from "./types/spell.js";

function checkSelector(context: Context, node: syntax.Condition): Expression {
  const value = checkControlValue(context, node);
  const { type } = value;
  if (isNumeric(type) && type.rows * type.columns === 1) {
    return convertImplicitly(
      context,
      value,
      isIntegerKind(type.scalar) ? scalarType(type.scalar) : INT,
      node,
    );
  }
  if (type !== ERROR) context.log.report(badSelector, node, spellType(context, type));
  return invalid(node.at);
}

function checkLabel(
  context: Context,
  node: syntax.Case,
  selector: Expression,
  seen: Set<string>,
): Statement {
  let value = null;
  if (node.value) {
    const written = checkExpression(context, node.value);
    const converted = convertImplicitly(context, written, selector.type, node.value);
    value = isSpecConstant(converted) ? null : evaluateDefault(converted);
    if (!value) {
      if (converted.type !== ERROR) context.log.report(integerRequired, node.value, "a case label");
      return caseNode(null, node.at);
    }

    const keepsType =
      context.dialect.quirks.labelsKeepTypes &&
      written.kind === "constant" &&
      written.values[0] === value.values[0];
    if (keepsType && written.type.kind === "scalar" && isIntegerKind(written.type.scalar))
      value = written;
  }
  const label = value ? String(value.values[0]) : "default";
  if (seen.has(label)) context.log.report(duplicateLabel, node, label);
  seen.add(label);
  return caseNode(value, node.at);
}

/** A label in a nested block belongs to the switch all the same. */
function liftLabels(node: syntax.Statement): syntax.Statement[] {
  const inner = node.kind === "block" ? node.statements.flatMap(liftLabels) : [];
  return inner.some(({ kind }) => kind === "case") ? inner : [node];
}

export function checkSwitch(
  context: Context,
  state: FunctionState,
  node: syntax.Switch,
): Statement {
  const selector = checkSelector(context, node.selector);
  const body: Statement[] = [];
  const seen = new Set<string>();
  state.switchDepth++;
  for (const child of node.body.statements.flatMap(liftLabels)) {
    const statement =
      child.kind === "case"
        ? checkLabel(context, child, selector, seen)
        : checkStatement(context, child);
    const last = body.at(-1);
    if (!statement) continue;
    if (statement.kind === "case") body.push(statement);
    else if (!last) {
      if (child.kind !== "variables") context.log.report(statementBeforeLabel, child);
    } else if (last.kind === "sequence") last.statements.push(statement);
    else body.push(sequenceNode([statement], NO_POSITION));
  }
  state.switchDepth--;
  if (body.length === 0) return selector;
  if (body.at(-1)?.kind === "case")
    body.push(sequenceNode([branchNode("break", null, node.at)], node.at));
  const result = switchNode(selector, sequenceNode(body, node.at), node.at);
  result.control = selectionControl(node.attributes);
  if (flavorOf(context, selector)?.kind === "enum") (state.enumSwitches ??= new Set()).add(result);
  return result;
}
