/**
 * Arguments are read from left to right. glslang reads variables only once all arguments are
 * evaluated, which gives other ids, and the same values unless a later argument writes one.
 */
import {
  hasEffects,
  integerValue,
  isWritableGlobal,
  isAccess,
  outputsOf,
  walkTree,
  type Expression,
  type Node,
  type Variable,
} from "@x/intermediate";
import type { Context } from "../context.js";

/** A part of a variable, or of what lies behind some buffer reference. */
interface Path {
  readonly root: Variable | "referent";
  /** Members and indexes, from the root on. Null is an index that is not known. */
  readonly steps: (number | null)[];
}

export interface Writes {
  readonly paths: Path[];
  /** The mangled names of the functions that are called. */
  readonly callees: Set<string>;
}

function pathOf(expression: Expression): Path | null {
  const steps: Path["steps"] = [];
  let node = expression;
  for (; isAccess(node); node = node.base) {
    if (node.base.type.kind === "reference") return { root: "referent", steps: [] };
    if (node.kind === "swizzle") steps.length = 0;
    else steps.unshift(node.kind === "member" ? node.member : integerValue(node.index));
  }
  if (node.kind === "symbol") return { root: node.variable, steps };
  if (node.kind === "binary" && node.op === "comma") return pathOf(node.right);
  const last = node.kind === "compound" && node.steps.at(-1);
  return last && "type" in last ? pathOf(last) : null;
}

function overlap(a: Path, b: Path): boolean {
  return (
    a.root === b.root && a.steps.every((step, i) => step === null || (b.steps[i] ?? step) === step)
  );
}

function addWrites(writes: Writes, root: Node): Writes {
  walkTree(root, (node) => {
    if (node.kind === "call") writes.callees.add(node.callee.mangledName);
    for (const output of outputsOf(node)) {
      const path = pathOf(output);
      if (path) writes.paths.push(path);
    }
  });
  return writes;
}

const noWrites = (): Writes => ({ paths: [], callees: new Set() });

function isWritten(context: Context, read: Path, { paths, callees }: Writes): boolean {
  if (paths.some((path) => overlap(read, path))) return true;
  if (read.root !== "referent" && !isWritableGlobal(read.root)) return false;
  const reached = new Set(callees);
  for (const name of reached) {
    const definition = context.declaredFunctions.get(name)?.definition;
    if (!definition) continue;
    let writes = context.functionWrites.get(definition);
    if (!writes)
      context.functionWrites.set(definition, (writes = addWrites(noWrites(), definition)));
    if (writes.paths.some((path) => overlap(read, path))) return true;
    for (const callee of writes.callees) reached.add(callee);
  }
  return false;
}

const isLeaf = ({ kind }: Expression): boolean => kind === "symbol" || kind === "constant";

/** The indexes of the arguments that a later one may change. */
export function overwrittenArguments(
  context: Context,
  args: readonly Expression[],
): number[] | null {
  let found: number[] | null = null;
  let writes: Writes | null = null;
  for (let i = args.length - 1; i > 0; i--) {
    if (!isLeaf(args[i]) && (writes || hasEffects(args[i])))
      writes = addWrites(writes ?? noWrites(), args[i]);
    const read = writes && pathOf(args[i - 1]);
    if (read && isWritten(context, read, writes!)) (found ??= []).push(i - 1);
  }
  return found;
}
