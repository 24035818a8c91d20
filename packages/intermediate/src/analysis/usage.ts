/** Which functions and globals the code refers to. */
import type { Call } from "../tree/expression.js";
import type { FunctionDefinition, Node } from "../tree/statement.js";
import type { Variable } from "../tree/symbols.js";
import { walkTree } from "../tree/walk.js";
import type { Storage } from "../types/qualifier.js";
import type { Unit } from "../unit.js";

export interface Usage {
  readonly calls: Call[];
  /** The mangled names of the functions that are passed to built-in functions. */
  readonly callbacks: string[];
  /** Globals, and locals that still need an array size, once for each mention. */
  readonly variables: Variable[];
  /** Whether an `if` has a constant condition, so that some of the above may never run. */
  hasDeadCode: boolean;
}

/** Of each function by mangled name; the initializers of globals are under `INITIALIZERS`. */
export type UsageTable = Map<string, Usage>;

export const INITIALIZERS = "";

export function isFunction(item: Node): item is FunctionDefinition {
  return item.kind === "function";
}

/** Like `walkTree`, but without the branch that a constant condition rules out. */
export function walkLive(root: Node, visit: (node: Node) => void): void {
  const roots = [root];
  for (const start of roots) {
    walkTree(start, (node) => {
      visit(node);
      if (node.kind !== "if" || node.condition.kind !== "constant") return true;
      const taken = node.condition.values[0] ? node.whenTrue : node.whenFalse;
      if (taken) roots.push(taken);
      return false;
    });
  }
}

function isLocal(storage: Storage): boolean {
  return storage === "temporary" || storage === "in" || storage === "readOnly";
}

function record(node: Node, usage: Usage): void {
  switch (node.kind) {
    case "symbol":
    case "declaration": {
      const { variable } = node;
      const { storage } = variable.qualifier;
      if (node.kind === "declaration" && (storage === "input" || storage === "uniform")) return;
      const { kind } = variable.type;
      if (kind === "function") usage.callbacks.push(variable.name);
      else if (kind === "array" || !isLocal(storage)) usage.variables.push(variable);
      return;
    }
    case "call":
      usage.calls.push(node);
      return;
    case "if":
      usage.hasDeadCode ||= node.condition.kind === "constant";
  }
}

function createUsage(): Usage {
  return { calls: [], callbacks: [], variables: [], hasDeadCode: false };
}

function usageTable(unit: Unit, walk: typeof walkLive): UsageTable {
  const table: UsageTable = new Map();
  let usage: Usage;
  const visit = (node: Node): void => record(node, usage);
  for (const item of unit.items) {
    const key = isFunction(item) ? item.signature.mangledName : INITIALIZERS;
    usage = table.get(key) ?? createUsage();
    table.set(key, usage);
    walk(item, visit);
  }
  return table;
}

/** Every reference in the text, whether or not it can run: the specification's "static use". */
export function staticUsage(unit: Unit): UsageTable {
  return usageTable(unit, walkTree);
}

/** `staticUsage` for only those functions that the entry point or an initializer leads to. */
export function reachedUsage(unit: Unit): UsageTable {
  const table: UsageTable = new Map([[INITIALIZERS, createUsage()]]);
  const definitions = new Map<string, Node>();
  let usage = table.get(INITIALIZERS)!;
  const visit = (node: Node): void => record(node, usage);
  for (const item of unit.items) {
    if (isFunction(item)) definitions.set(item.signature.mangledName, item);
    else walkTree(item, visit);
  }
  const reach = (name: string): void => {
    const definition = definitions.get(name);
    if (!definition || table.has(name)) return;
    table.set(name, (usage = createUsage()));
    walkTree(definition, visit);
  };
  reach(unit.entryPointFunction);
  for (const { calls, callbacks } of table.values()) {
    for (const { callee } of calls) reach(callee.mangledName);
    callbacks.forEach(reach);
  }
  return table;
}

/** The functions that the entry point or an initializer leads to, with or without a body. */
export function reachableFunctions(
  unit: Unit,
  table: UsageTable,
  roots = [unit.entryPointFunction],
): Set<string> {
  const reached = new Set([INITIALIZERS, ...roots]);
  for (const name of reached) {
    const usage = table.get(name);
    if (!usage) continue;
    for (const { callee } of usage.calls) reached.add(callee.mangledName);
    for (const callback of usage.callbacks) reached.add(callback);
  }
  return reached;
}

export function variablesOf(table: UsageTable, functions: Iterable<string>): Set<Variable> {
  const variables = new Set<Variable>();
  for (const name of functions) {
    for (const variable of table.get(name)?.variables ?? []) variables.add(variable);
  }
  return variables;
}

/** The globals of code that can run: reachable, and not under a constant `if` that fails. */
export function liveVariables(unit: Unit, known?: UsageTable): Set<Variable> {
  // A second walk is needed only where the static usage has dead code in it.
  const isExact = known && ![...known.values()].some((usage) => usage.hasDeadCode);
  const table = isExact ? known : usageTable(unit, walkLive);
  return variablesOf(table, reachableFunctions(unit, table));
}
