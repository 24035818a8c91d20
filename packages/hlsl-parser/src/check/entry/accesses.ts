/** Follows the indexes, members and swizzles of a parameter into the interface that it stands for. */
import { changed, type Expression } from "@x/intermediate";
import type { Port } from "./state.js";

export type Access = Extract<Expression, { base: Expression }>;

/** From the variable outward. */
export function accessesOf(expression: Expression): Access[] {
  const path: Access[] = [];
  for (; "base" in expression; expression = expression.base) path.unshift(expression);
  return path;
}

/** The innermost port that the path leads to, and what is left of the path. */
export function descend(port: Port, path: Access[]): [Port, Access[]] {
  const [first, ...rest] = path;
  return port.kind === "bundle" && first?.kind === "member"
    ? descend(port.parts[first.member], rest)
    : [port, path];
}

export function reroot(path: readonly Access[], root: Expression): Expression {
  return path.reduce((base: Expression, access) => changed(access, { base }), root);
}
