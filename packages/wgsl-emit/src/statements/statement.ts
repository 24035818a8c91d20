/** Statements. Locals have names of their own in a function, so braces that only scope are dropped. */
import {
  isExpression,
  scalarKindOf,
  type Branch,
  type BranchOperator,
  type Declaration,
  type Expression,
  type Sequence,
  type Statement,
  type Switch,
} from "@x/intermediate";
import { clausesOf } from "@x/lower";
import { emitBuiltin } from "../builtins/builtin.js";
import { uniformly } from "../builtins/barriers.js";
import { scalarConstant } from "../constants.js";
import { add, lacking, nested, scopeOf, type Context } from "../context.js";
import { emitAs } from "../expressions/construct.js";
import { emitCall, emitValue } from "../expressions/expression.js";
import { variableType } from "../globals/variables.js";
import { checkLimit } from "../limits.js";
import { reference } from "../memory/place.js";
import { call, identifier, type Expr } from "../syntax/expression.js";
import type { Stmt } from "../syntax/statement.js";
import { typeText } from "../types.js";
import { emitAssignment } from "./assignment.js";
import { emitLoop } from "./loop.js";

/** Null for what only ray tracing has. */
const BRANCHES: Record<BranchOperator, "return" | "break" | "continue" | "discard" | null> = {
  return: "return",
  break: "break",
  continue: "continue",
  discard: "discard",
  demote: "discard",
  terminateInvocation: "discard",
  ignoreIntersection: null,
  terminateRay: null,
};

export function blockOf(context: Context, statement: Statement | null): Stmt[] {
  return nested(context, () => statement && emitStatement(context, statement))[0];
}

export function emitCondition(context: Context, owner: Statement, condition: Expression): Expr {
  const value = emitValue(context, condition);
  return context.unproven.has(owner) ? uniformly(context, value, condition.type) : value;
}

function emitDeclaration(context: Context, { variable, initializer, at }: Declaration): void {
  const type = variableType(context, variable);
  const value =
    initializer?.kind === "assign" ? emitAs(context, initializer.right, variable.type) : undefined;
  const name = context.names.local(variable.name);
  scopeOf(context).places.set(variable, reference(identifier(name), variable.type));
  context.at = at < 0 ? context.at : at;
  const kind = value && !context.usage.reassigned.has(variable) ? "let" : "var";
  // Without a value, Dawn leaves in a loop's variable what the last iteration put there.
  add(context, { kind, name, value: value ?? call(type) });
}

function emitSwitch(context: Context, node: Switch): void {
  const value = emitCondition(context, node, node.selector);
  const scalar = scalarKindOf(node.selector.type) === "uint" ? "uint" : "int";
  const selector = scalarKindOf(node.selector.type) === scalar ? value : call("i32", value);
  const clauses = clausesOf(node).map(({ labels, statements }) => {
    const [body] = nested(context, () =>
      statements.forEach((statement) => emitStatement(context, statement)),
    );
    return {
      labels: labels.map(
        (label) => label.value && scalarConstant(context, scalar, label.value.values[0]),
      ),
      body: body.at(-1)?.kind === "break" ? body.slice(0, -1) : body,
    };
  });
  context.at = node.at;
  checkLimit("caseLabels", clauses.flatMap(({ labels }) => labels).length, node.at);
  add(context, { kind: "switch", selector, clauses });
}

function emitBranch(context: Context, { op, value }: Branch): void {
  const kind = BRANCHES[op] ?? lacking(context, "ray tracing");
  if (kind === "discard" && context.unit.stage !== "fragment")
    lacking(context, "discard outside fragment shaders");
  const { result } = scopeOf(context);
  if (kind !== "return" || !result) return add(context, { kind });
  add(context, {
    kind,
    value: value ? emitAs(context, value, result) : call(typeText(context, result)),
  });
}

/** The tree has a `for` loop's variable before the loop. It moves inside unless later code needs it. */
function emitSequence(context: Context, node: Sequence): void {
  const { block } = scopeOf(context);
  const start = block.length;
  for (const statement of node.statements) emitStatement(context, statement);
  const [first, loop] = [block[start], block[start + 1]];
  if (
    block.length === start + 2 &&
    first.kind === "var" &&
    loop.kind === "for" &&
    !loop.first &&
    context.usage.closedLoops.has(node)
  )
    block.splice(start, 2, { ...loop, first });
}

function emitEffect(context: Context, node: Expression): void {
  if (node.kind === "assign") emitAssignment(context, node);
  else if (node.kind === "compound") for (const step of node.steps) emitStatement(context, step);
  else if (node.kind === "call") add(context, { kind: "call", call: emitCall(context, node) });
  else if (node.kind === "builtin") {
    const value = emitBuiltin(context, node);
    if (value?.kind === "call") add(context, { kind: "assign", target: identifier("_"), value });
  }
}

export function emitStatement(context: Context, node: Statement): void {
  if (node.at >= 0) context.at = node.at;
  if (isExpression(node)) return emitEffect(context, node);
  switch (node.kind) {
    case "sequence":
      return emitSequence(context, node);
    case "declaration":
      return emitDeclaration(context, node);
    case "if": {
      const { at } = context;
      const condition = emitCondition(context, node, node.condition);
      const [body, otherwise] = [blockOf(context, node.whenTrue), blockOf(context, node.whenFalse)];
      context.at = at;
      return add(context, { kind: "if", condition, body, otherwise });
    }
    case "switch":
      return emitSwitch(context, node);
    case "loop":
      return emitLoop(context, node);
    case "branch":
      return emitBranch(context, node);
    case "case":
      lacking(context, "case labels inside other statements");
  }
}
