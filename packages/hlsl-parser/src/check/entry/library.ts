/** The functions of a library: entry points that `[shader("...")]` marks, and those with `export`. */
import type { Stage } from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import { textOf } from "../constants.js";
import { findAttribute } from "./attributes.js";

export const STAGE_NAMES: ReadonlyMap<string, Stage> = new Map([
  ["vertex", "vertex"],
  ["hull", "tessellation-control"],
  ["domain", "tessellation-evaluation"],
  ["geometry", "geometry"],
  ["pixel", "fragment"],
  ["compute", "compute"],
  ["amplification", "task"],
  ["mesh", "mesh"],
  ["raygeneration", "ray-generation"],
  ["intersection", "intersection"],
  ["anyhit", "any-hit"],
  ["closesthit", "closest-hit"],
  ["miss", "miss"],
  ["callable", "callable"],
]);

export interface MarkedEntryPoint {
  /** With its namespaces. */
  readonly name: string;
  readonly stage: Stage;
}

interface Defined {
  readonly name: string;
  readonly node: syntax.FunctionDeclaration;
}

function definedIn(declarations: readonly syntax.Statement[], prefix = ""): Defined[] {
  return declarations.flatMap((node) => {
    if (node.kind === "namespace")
      return definedIn(node.declarations, node.name ? `${prefix}${node.name}::` : prefix);
    return node.kind === "function" ? { name: prefix + node.name, node } : [];
  });
}

/** In the order of the source. Each can be given to `check`, as `entryPoint` and `stage`. */
export function listEntryPoints(tree: syntax.TranslationUnit): MarkedEntryPoint[] {
  return definedIn(tree.declarations).flatMap(({ name, node }) => {
    const attribute = node.body && findAttribute(node, "shader");
    if (!attribute) return [];
    // Checking the function for any stage reports a name that is no stage's.
    return { name, stage: STAGE_NAMES.get(textOf(attribute.arguments?.[0]) ?? "") ?? "compute" };
  });
}

export function listExports(tree: syntax.TranslationUnit): string[] {
  const functions = definedIn(tree.declarations);
  const isExport = (item: syntax.Modifier) => item.kind === "keyword" && item.name === "export";
  const marked = new Set(
    functions.flatMap(({ name, node }) => (node.modifiers.some(isExport) ? name : [])),
  );
  return functions.flatMap(({ name, node }) => (node.body && marked.has(name) ? name : []));
}
