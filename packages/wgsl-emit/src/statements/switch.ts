/** WGSL's cases never fall through, and it needs a `default`. */
import { sequenceNode, type Statement, type Switch } from "@x/intermediate";
import { append, braced, nested } from "../code.js";
import { scalarLiteral } from "../constants.js";
import type { Context } from "../context.js";
import { emitValue } from "../expressions/expression.js";
import { variablePlace } from "../globals/variables.js";
import { blockOf } from "./statement.js";

interface Clause {
  readonly labels: string[];
  readonly statements: Statement[];
}

function clausesOf(context: Context, { selector, body }: Switch): Clause[] {
  const scalar = "scalar" in selector.type && selector.type.scalar === "uint" ? "uint" : "int";
  const clauses: Clause[] = [];
  for (const statement of body.statements) {
    const last = clauses.at(-1);
    if (statement.kind !== "case") {
      last?.statements.push(statement);
      continue;
    }
    const label = statement.value
      ? scalarLiteral(context, scalar, statement.value.values[0])
      : "default";
    if (last?.statements.length === 0) last.labels.push(label);
    else clauses.push({ labels: [label], statements: [] });
  }
  return clauses;
}

function leaves(statement: Statement | null | undefined): boolean {
  if (statement?.kind === "sequence") return leaves(statement.statements.at(-1));
  if (statement?.kind === "if") return leaves(statement.whenTrue) && leaves(statement.whenFalse);
  return statement?.kind === "branch" && ["break", "continue", "return"].includes(statement.op);
}

/** A later case can see what an earlier one declared, so such variables belong to the function. */
function hoistDeclarations(context: Context, statement: Statement): void {
  if (statement.kind === "declaration" && statement.variable.qualifier.storage === "temporary")
    variablePlace(context, statement.variable);
  if (statement.kind === "sequence" && !statement.scope)
    for (const inner of statement.statements) hoistDeclarations(context, inner);
}

function switchLines(
  selector: string,
  clauses: readonly Clause[],
  bodies: readonly string[][],
): string[] {
  const cases = clauses.flatMap(({ labels }, i) =>
    braced(labels.join() === "default" ? "default" : `case ${labels.join(", ")}`, bodies[i]),
  );
  const hasDefault = clauses.some(({ labels }) => labels.includes("default"));
  return braced(`switch ${selector}`, hasDefault ? cases : [...cases, "default {}"]);
}

export function emitSwitch(context: Context, node: Switch): void {
  const value = emitValue(context, node.selector);
  const selector =
    "scalar" in node.selector.type && node.selector.type.scalar === "bool"
      ? `i32(${value})`
      : value;
  const clauses = clausesOf(context, node);
  for (const statement of node.body.statements) hoistDeclarations(context, statement);
  const [, bodies] = nested(context, () =>
    clauses.map(({ statements }) => blockOf(context, sequenceNode(statements, node.at))),
  );
  if (clauses.slice(0, -1).every(({ statements }) => leaves(statements.at(-1)))) {
    append(
      context,
      switchLines(
        selector,
        clauses,
        bodies.map((body) => (body.at(-1) === "break;" ? body.slice(0, -1) : body)),
      ),
    );
    return;
  }
  // One switch finds the first clause to run. Another runs all from there on, until a `break`.
  const first = context.names.local("firstCase");
  context.block.push(`var ${first} = ${clauses.length};`);
  append(
    context,
    switchLines(
      selector,
      clauses,
      clauses.map((_, i) => [`${first} = ${i};`]),
    ),
  );
  append(
    context,
    braced(
      "switch 0",
      braced(
        "default",
        bodies.flatMap((body, i) => braced(`if ${first} <= ${i}`, body)),
      ),
    ),
  );
}
