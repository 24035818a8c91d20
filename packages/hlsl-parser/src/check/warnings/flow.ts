/**
 * Warnings about a function's body: a missing return, an unwritten `out`, a read before any write.
 * Teams compile with `-WX`, so each is given only where no path can make it untrue.
 */
import {
  accessRoot,
  isExpression,
  isOutputParameter,
  outputsOf,
  VOID,
  walkTree,
  type Call,
  type Expression,
  type Node,
  type Sequence,
  type Statement,
  type Switch,
  type SymbolReference,
  type Variable,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context, FunctionState } from "../context.js";
import { isData } from "../expressions/constructors.js";
import { measure } from "../types/measure.js";
import { missingReturn, readBeforeWrite, unwrittenOutput } from "./messages.js";

const NONE: readonly never[] = [];

const isOut = ({ qualifier }: Variable): boolean => qualifier.storage === "out";

const isConstantly = (condition: Expression | null, value: boolean): boolean =>
  condition ? condition.kind === "constant" && condition.values[0] === value : value;

/** Whether a `break` in the body leaves this loop or switch. */
function breaksOut(body: Statement | null): boolean {
  let found = false;
  if (!body) return found;
  walkTree(body, (node) => {
    found ||= node.kind === "branch" && node.op === "break";
    return node.kind !== "loop" && node.kind !== "switch" && !isExpression(node);
  });
  return found;
}

function switchCompletes(state: FunctionState, node: Switch): boolean {
  const { statements } = node.body;
  const isTotal =
    state.enumSwitches?.has(node) ||
    statements.some((label) => label.kind === "case" && !label.value);
  return !isTotal || breaksOut(node.body) || completes(state, statements.at(-1) ?? null);
}

/** From the end, where the `return` usually is. */
function allComplete(state: FunctionState, statements: readonly Statement[]): boolean {
  for (let i = statements.length - 1; i >= 0; i--)
    if (!completes(state, statements[i])) return false;
  return true;
}

/** Whether control can run off the end of a statement. */
function completes(state: FunctionState, first: Statement | null): boolean {
  let node = first;
  for (; node?.kind === "if"; node = node.whenFalse) {
    if (!isConstantly(node.condition, false) && completes(state, node.whenTrue)) return true;
    if (isConstantly(node.condition, true)) return false;
  }
  switch (node?.kind) {
    case "branch":
      return false;
    case "sequence":
      return allComplete(state, node.statements);
    case "compound":
      return allComplete(state, node.steps);
    case "switch":
      return switchCompletes(state, node);
    case "loop":
      if (breaksOut(node.body)) return true;
      return !isConstantly(node.condition, true) && (node.testFirst || completes(state, node.body));
    default:
      return true;
  }
}

/** The l-values that a node gives a value, perhaps without reading them. */
function targetsOf(node: Node): readonly Expression[] {
  switch (node.kind) {
    case "assign":
      return node.op === "assign" ? [node.left] : NONE;
    case "builtin":
      return outputsOf(node);
    case "call":
      return writtenArguments(node);
    default:
      return NONE;
  }
}

function writtenArguments({ args, callee: { parameters } }: Call): Expression[] {
  return args.filter(
    (_, i) => parameters[i].passing === "original" || isOutputParameter(parameters[i]),
  );
}

function rootsOf(node: Node): readonly SymbolReference[] {
  const targets = targetsOf(node);
  return targets.length === 0
    ? NONE
    : targets.map(accessRoot).filter((root) => root.kind === "symbol");
}

/** Visits the uses of some variables in the order in which they run. */
function findEarlyReads(
  body: Statement,
  unwritten: Set<Variable>,
  onRead: (use: SymbolReference) => void,
): void {
  const targets = new Set<Node>();
  const forget = (node: Node) => {
    for (const { variable } of rootsOf(node)) unwritten.delete(variable);
  };
  const visit = (node: Node): boolean => {
    if (unwritten.size === 0) return false;
    switch (node.kind) {
      case "symbol":
        if (unwritten.delete(node.variable) && !targets.has(node)) onRead(node);
        return false;
      case "compound":
        // `(void)x` only says that `x` is unused on purpose.
        return node.type !== VOID || !node.steps.every(({ kind }) => kind === "symbol");
      case "loop":
        // An earlier iteration may have written what a loop reads.
        walkTree(node, forget);
        return true;
      case "assign":
      case "builtin":
      case "call":
        for (const root of rootsOf(node)) if (unwritten.has(root.variable)) targets.add(root);
        if (node.kind !== "assign") return true;
        walkTree(node.right, visit);
        walkTree(node.left, visit);
        return false;
      default:
        return true;
    }
  };
  walkTree(body, visit);
}

export function warnOfFlow(
  context: Context,
  state: FunctionState,
  body: Sequence | null,
  node: syntax.FunctionDeclaration,
): void {
  const { log } = context;
  const { signature, parameters } = state.function;
  if (state.returnsValue && signature.returnType !== VOID && completes(state, body))
    log.report(missingReturn, (node.body?.end ?? node.end) - 1, node.name);
  if (state.uninitialized.length > 0 || parameters.some(isOut))
    warnOfUnwritten(context, state, body);
}

function warnOfUnwritten(context: Context, state: FunctionState, body: Sequence | null): void {
  const { log, streams, entry } = context;
  const { parameters } = state.function;
  const outputs = parameters.filter(
    (parameter) =>
      isOut(parameter) &&
      isData(parameter.type) &&
      !measure(parameter.type).isEmpty &&
      !streams.has(parameter) &&
      !entry.meshOutputs.has(parameter),
  );
  const unwritten = new Set([...state.uninitialized, ...outputs]);
  if (body && unwritten.size > 0)
    findEarlyReads(body, unwritten, ({ at, variable }) =>
      log.report(readBeforeWrite, at, variable.name),
    );
  for (const parameter of outputs)
    if (unwritten.has(parameter)) log.report(unwrittenOutput, parameter.at, parameter.name);
}
