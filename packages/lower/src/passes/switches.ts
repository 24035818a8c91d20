/**
 * Leaves each `switch` with a `default`, with no case that falls into the next, and with no variable
 * that one case declares and another can see.
 */
import {
  branchNode,
  caseNode,
  constantNode,
  declarationNode,
  ifNode,
  INT,
  switchNode,
  type Case,
  type Statement,
  type Switch,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { assign, block, compare, declare, int, local } from "../tree/build.js";
import { countMentions } from "../tree/effects.js";
import { rewriteUnit, unitHas } from "../tree/rewrite.js";

export interface Clause {
  readonly labels: Case[];
  readonly statements: Statement[];
}

export function clausesOf({ body }: Switch): Clause[] {
  const clauses: Clause[] = [];
  for (const statement of body.statements) {
    const last = clauses.at(-1);
    if (statement.kind !== "case") last?.statements.push(statement);
    else if (last?.statements.length === 0) last.labels.push(statement);
    else clauses.push({ labels: [statement], statements: [] });
  }
  return clauses;
}

function leaves(statement: Statement | null | undefined): boolean {
  for (; statement?.kind === "if"; statement = statement.whenFalse)
    if (!leaves(statement.whenTrue)) return false;
  if (statement?.kind === "sequence") return leaves(statement.statements.at(-1));
  return statement?.kind === "branch" && ["break", "continue", "return"].includes(statement.op);
}

function switchOf(node: Switch, clauses: readonly Clause[]): Switch {
  const { at } = node;
  const hasDefault = clauses.some(({ labels }) => labels.some(({ value }) => !value));
  const all = hasDefault ? clauses : [...clauses, { labels: [caseNode(null, at)], statements: [] }];
  const body = all.flatMap(({ labels, statements }) => [
    ...labels,
    block(
      leaves(statements.at(-1)) ? statements : [...statements, branchNode("break", null, at)],
      at,
    ),
  ]);
  return { ...node, body: block(body, at) };
}

/** Moves to `hoisted` the declarations that a later clause needs. */
function withoutShared(
  all: ReadonlyMap<Variable, number>,
  clause: Clause,
  hoisted: Statement[],
): Clause {
  const whole = block(clause.statements, clause.labels[0].at);
  const own = countMentions(whole);
  const keep = (statement: Statement): Statement[] => {
    if (statement.kind === "sequence" && !statement.scope)
      return statement.statements.flatMap(keep);
    if (statement.kind !== "declaration") return [statement];
    const { variable, initializer, at } = statement;
    if (own.get(variable) === all.get(variable)) return [statement];
    hoisted.push(declarationNode(variable, null, at));
    return initializer ? [initializer] : [];
  };
  return { ...clause, statements: keep(whole) };
}

function separateCases(node: Switch): Statement {
  const { at } = node;
  const steps: Statement[] = [];
  const mentions = countMentions(node);
  const clauses = clausesOf(node).map((clause) => withoutShared(mentions, clause, steps));
  if (clauses.slice(0, -1).every(({ statements }) => leaves(statements.at(-1))))
    return block([...steps, switchOf(node, clauses)], at);
  // One switch finds the first clause to run. Another runs all from there on, until a `break`.
  const first = local("firstCase", INT, at);
  const finder = clauses.map(({ labels }, i) => ({
    labels,
    statements: [assign(first, int(i, at))],
  }));
  const statements = clauses.map((clause, i) =>
    ifNode(compare(first, "lessOrEqual", int(i, at)), block(clause.statements, at), null, at),
  );
  const runner = switchOf(switchNode(constantNode(INT, [0], at), node.body, at), [
    { labels: [caseNode(null, at)], statements },
  ]);
  return block(
    [...steps, declare(first, int(clauses.length, at)), switchOf(node, finder), runner],
    at,
  );
}

export function separateSwitchCases(unit: Unit): Unit {
  if (!unitHas(unit, ({ kind }) => kind === "switch")) return unit;
  return rewriteUnit(unit, (node) => (node.kind === "switch" ? separateCases(node) : undefined));
}
