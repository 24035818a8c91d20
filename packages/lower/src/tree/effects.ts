/** What nodes write, and whether it matters when they run. */
import {
  innermostElement,
  isOpaque,
  Memory,
  outputsOf,
  walkTree,
  type Expression,
  type Node,
  type Storage,
  type UnaryOperator,
  type Variable,
} from "@x/intermediate";
import { rootVariable } from "./build.js";

const LOCAL_STORAGES: readonly Storage[] = ["temporary", "readOnly", "in", "out", "inout"];

export const INCREMENTS: Partial<
  Record<UnaryOperator, { op: "add" | "subtract"; givesOld: boolean }>
> = {
  preIncrement: { op: "add", givesOld: false },
  preDecrement: { op: "subtract", givesOld: false },
  postIncrement: { op: "add", givesOld: true },
  postDecrement: { op: "subtract", givesOld: true },
};

/** A parameter, or a variable of a function. */
export function isLocal({ qualifier, values, specExpression, passing }: Variable): boolean {
  if (passing !== "copy" || LOCAL_STORAGES.includes(qualifier.storage)) return true;
  return qualifier.storage === "const" && !values && !specExpression;
}

/** Whether the caller sees what the callee assigns to it. */
export function isByReference({ qualifier: { storage }, passing, type }: Variable): boolean {
  if (storage === "out" || storage === "inout") return true;
  const element = innermostElement(type);
  return passing === "original" && !isOpaque(element) && element.kind !== "block";
}

/** A method can also be called on what is not, and then changes a copy. */
export function isWritable(node: Expression): boolean {
  const variable = rootVariable(node);
  if (!variable || variable.qualifier.memory & Memory.readonly) return false;
  for (let part = node; "base" in part; part = part.base)
    if (part.qualifier.memory & Memory.readonly) return false;
  return !["const", "uniform"].includes(variable.qualifier.storage);
}

/** The places that a node itself writes to. */
export function targetsOf(node: Node): readonly Expression[] {
  switch (node.kind) {
    case "assign":
      return [node.left];
    case "unary":
      return node.op in INCREMENTS ? [node.operand] : [];
    case "call":
      return node.args.filter(
        (argument, i) => isByReference(node.callee.parameters[i]) && isWritable(argument),
      );
    case "builtin":
      return outputsOf(node);
    default:
      return [];
  }
}

/** How many nodes write to each variable, or to a part of it. */
export function countWrites(root: Node): Map<Variable, number> {
  const counts = new Map<Variable, number>();
  walkTree(root, (node) => {
    for (const target of targetsOf(node)) {
      const variable = rootVariable(target);
      if (variable) counts.set(variable, (counts.get(variable) ?? 0) + 1);
    }
  });
  return counts;
}

export function countMentions(root: Node): Map<Variable, number> {
  const counts = new Map<Variable, number>();
  walkTree(root, (node) => {
    if (node.kind === "symbol") counts.set(node.variable, (counts.get(node.variable) ?? 0) + 1);
  });
  return counts;
}

export function mentionCount(root: Node, variable: Variable): number {
  let count = 0;
  walkTree(root, (node) => {
    if (node.kind === "symbol" && node.variable === variable) count++;
  });
  return count;
}
