/**
 * WGSL refuses a barrier unless it can prove that all invocations reach it together. This is a
 * coarser form of its analysis: what passes here passes there.
 */
import {
  isExpression,
  Memory,
  walkTree,
  type BuiltinCall,
  type Call,
  type Expression,
  type Loop,
  type Node,
  type Statement,
  type Variable,
} from "@x/intermediate";
import { isControlBarrier } from "../builtins/synchronization.js";
import { lacking, type Context } from "../context.js";
import { isAtomic, rootVariable, targetsOf } from "./usage.js";

/** The ways in which only some invocations may have left a statement, as bits. */
const Exit = { return: 1, break: 2, continue: 4 } as const;

interface Analysis {
  readonly context: Context;
  /** Variables whose value may differ, and functions that only some invocations may call. */
  readonly varying: Set<Variable | string>;
}

function isVaryingSource({ qualifier }: Variable): boolean {
  if (qualifier.storage === "buffer") return !(qualifier.memory & Memory.readonly);
  // Built-in inputs reach the code through private variables, which WGSL never trusts.
  return ["global", "input", "output", "shared", "out", "inout"].includes(qualifier.storage);
}

function varies({ varying }: Analysis, root: Node): boolean {
  let found = false;
  walkTree(root, (node) => {
    if (node.kind === "symbol")
      found ||= varying.has(node.variable) || isVaryingSource(node.variable);
    found ||=
      node.kind === "call" ||
      (node.kind === "builtin" && (isAtomic(node) || node.op === "imageLoad"));
    return !found;
  });
  return found;
}

function visitCall(analysis: Analysis, node: Call, isDivergent: boolean): void {
  const { mangledName } = node.callee;
  if (isDivergent) analysis.varying.add(mangledName);
  analysis.context.usage.functions
    .get(mangledName)
    ?.signature.parameters.forEach((parameter, i) => {
      if (isDivergent || varies(analysis, node.args[i])) analysis.varying.add(parameter);
    });
}

function checkBarrier({ context }: Analysis, node: BuiltinCall): void {
  if (isControlBarrier(node.op))
    lacking(context, "barriers in control flow that it cannot prove uniform", node.at);
}

function visitExpression(analysis: Analysis, root: Expression, inDivergentFlow: boolean): void {
  let isDivergent = inDivergentFlow;
  walkTree(root, (node) => {
    const isGuard =
      node.kind === "conditional" ||
      node.kind === "if" ||
      (node.kind === "binary" && node.op.startsWith("logical"));
    isDivergent ||= isGuard && varies(analysis, node);
    if (node.kind === "call") visitCall(analysis, node, isDivergent);
    if (node.kind === "builtin" && isDivergent) checkBarrier(analysis, node);
    for (const target of targetsOf(node)) {
      const variable = rootVariable(target);
      if (variable && (isDivergent || varies(analysis, node))) analysis.varying.add(variable);
    }
  });
}

function visitLoop(
  analysis: Analysis,
  { condition, body, step }: Loop,
  inDivergentFlow: boolean,
): number {
  const pass = (isDivergent: boolean): number =>
    [condition, step, body].reduce((exits, part) => exits | visit(analysis, part, isDivergent), 0);
  const isDivergent = inDivergentFlow || (condition !== null && varies(analysis, condition));
  const exits = pass(isDivergent);
  // Once some have left, the later iterations run without them.
  return (exits && !isDivergent ? pass(true) : exits) & Exit.return;
}

function visit(analysis: Analysis, node: Statement | null, isDivergent: boolean): number {
  if (!node) return 0;
  if (isExpression(node)) {
    visitExpression(analysis, node, isDivergent);
    return 0;
  }
  switch (node.kind) {
    case "sequence":
      return node.statements.reduce(
        (exits, statement) => exits | visit(analysis, statement, isDivergent || exits !== 0),
        0,
      );
    case "declaration":
      return visit(analysis, node.initializer, isDivergent);
    case "if": {
      visit(analysis, node.condition, isDivergent);
      const splits = isDivergent || varies(analysis, node.condition);
      return visit(analysis, node.whenTrue, splits) | visit(analysis, node.whenFalse, splits);
    }
    case "switch":
      visit(analysis, node.selector, isDivergent);
      return (
        visit(analysis, node.body, isDivergent || varies(analysis, node.selector)) & ~Exit.break
      );
    case "loop":
      return visitLoop(analysis, node, isDivergent);
    case "branch":
      visit(analysis, node.value, isDivergent);
      return isDivergent && node.op in Exit ? Exit[node.op as keyof typeof Exit] : 0;
    case "case":
      return 0;
  }
}

export function checkUniformity(context: Context): void {
  const analysis: Analysis = { context, varying: new Set() };
  for (let known = -1; known < analysis.varying.size;) {
    known = analysis.varying.size;
    for (const [name, { body }] of context.usage.functions)
      visit(analysis, body, analysis.varying.has(name));
  }
}
