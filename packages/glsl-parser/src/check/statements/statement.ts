/** Lowers statements. One that does nothing, as a declaration without a value, gives null. */
import { NO_POSITION } from "@x/diagnostics";
import { sequenceNode, type Sequence, type Statement } from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { checkDeclaration } from "../declarations/declaration.js";
import { checkVariables } from "../declarations/variables.js";
import { checkDirective } from "../directives.js";
import { checkOperand } from "../expressions/expression.js";
import { declareFunction } from "../functions/declarations.js";
import { checkIf } from "./if.js";
import { checkJump, checkReturn } from "./jumps.js";
import { checkDo, checkFor, checkWhile } from "./loops.js";
import * as messages from "./messages.js";
import { checkSwitch } from "./switch.js";

export function checkStatement(context: Context, node: syntax.Statement): Statement | null {
  switch (node.kind) {
    case "variable-declaration":
      return checkVariables(context, node);
    case "expression-statement":
      return checkOperand(context, node.expression);
    case "compound":
      return checkScoped(context, node);
    case "if":
      return checkIf(context, node);
    case "return":
      return checkReturn(context, node);
    case "for":
      return checkFor(context, node);
    case "while":
      return checkWhile(context, node);
    case "do":
      return checkDo(context, node);
    case "switch":
      return checkSwitch(context, node);
    case "jump":
      return checkJump(context, node);
    case "case":
      context.log.report(messages.misplacedLabel, node);
      return null;
    case "function-prototype":
      declareFunction(context, node);
      return null;
    case "extension":
    case "pragma":
      checkDirective(context, node);
      return null;
    case "empty":
    case "error":
      return null;
    default:
      return checkDeclaration(context, node);
  }
}

function isDirective({ kind }: syntax.Statement): boolean {
  return kind === "extension" || kind === "pragma";
}

/** In the current scope. The list has the position of its first statement, if that gave a node. */
export function checkStatements(
  context: Context,
  nodes: readonly syntax.Statement[],
): Sequence | null {
  let sequence: Sequence | null = null;
  let at: number | undefined;
  for (let i = 0; i < nodes.length; i++) {
    const statement = checkStatement(context, nodes[i]);
    if (at === undefined && !isDirective(nodes[i])) at = statement?.at ?? NO_POSITION;
    if (!statement) continue;
    if (sequence) sequence.statements.push(statement);
    else sequence = sequenceNode([statement], at ?? NO_POSITION);
  }
  return sequence;
}

/** A statement that shares the scope around it, even if it has braces. */
export function checkUnscoped(context: Context, node: syntax.Statement): Statement | null {
  if (node.kind !== "compound") return checkStatement(context, node);
  const sequence = checkStatements(context, node.statements);
  if (sequence && context.options.declarations) sequence.scope = true;
  return sequence;
}

export function checkScoped(context: Context, node: syntax.Statement): Statement | null {
  context.symbols.push();
  const statement = checkUnscoped(context, node);
  context.symbols.pop();
  return statement;
}
