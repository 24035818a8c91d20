import { ifNode, type If } from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { checkCondition } from "../expressions/expression.js";
import { selectionControl } from "./attributes.js";
import { checkScoped } from "./statement.js";

function checkBranch(context: Context, node: syntax.IfStatement): If {
  const control = selectionControl(context, node.attributes);
  const condition = checkCondition(context, node.condition);
  context.controlFlowDepth++;
  const branch = ifNode(condition, checkScoped(context, node.consequent), null, node.at);
  branch.control = control;
  return branch;
}

/** Follows `else if` with a loop, because generated code has chains of thousands. */
export function checkIf(context: Context, node: syntax.IfStatement): If {
  const { controlFlowDepth } = context;
  const first = checkBranch(context, node);
  let last = first;
  let rest = node.otherwise;
  for (; rest?.kind === "if"; rest = rest.otherwise) {
    const next = checkBranch(context, rest);
    last.whenFalse = next;
    last = next;
  }
  last.whenFalse = rest && checkScoped(context, rest);
  context.controlFlowDepth = controlFlowDepth;
  return first;
}
