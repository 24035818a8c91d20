/**
 * One file often holds several entry points, and a header many functions that this one never calls.
 * What such code would ask of the module, or be refused for, waits until the entry point reaches it.
 */
import type { Node, Signature, Variable } from "@x/intermediate";
import type { Context } from "./context.js";

/** A built-in operation, any call of a function, or any use of a variable. */
export type Reachable = Node | Signature | Variable;

export function whenReached({ expressions }: Context, key: Reachable, action: () => void): void {
  expressions.awaitingReach.set(key, action);
}

export function noteReached({ expressions: { awaitingReach } }: Context, node: Node): void {
  const key = node.kind === "call" ? node.callee : node.kind === "symbol" ? node.variable : node;
  awaitingReach.get(key)?.();
  awaitingReach.delete(key);
}

/** Where the module keeps functions that no entry point calls, those count as reached too. */
export function reachKeptFunctions({ entry, options, expressions }: Context): void {
  if (entry.point && !options.keepUncalled && !options.noLink) return;
  for (const [key, action] of expressions.awaitingReach) if ("mangledName" in key) action();
}
