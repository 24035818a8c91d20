/** The entry points that `[shader("...")]` marks. */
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

function markedIn(declarations: readonly syntax.Statement[], prefix: string): MarkedEntryPoint[] {
  return declarations.flatMap((node) => {
    if (node.kind === "namespace")
      return markedIn(node.declarations, node.name ? `${prefix}${node.name}::` : prefix);
    const attribute = node.kind === "function" && node.body && findAttribute(node, "shader");
    // Checking the function for any stage reports a name that is no stage's.
    return attribute
      ? {
          name: prefix + node.name,
          stage: STAGE_NAMES.get(textOf(attribute.arguments?.[0]) ?? "") ?? "compute",
        }
      : [];
  });
}

/** In the order of the source. Each can be given to `check`, as `entryPoint` and `stage`. */
export function listEntryPoints(tree: syntax.TranslationUnit): MarkedEntryPoint[] {
  return markedIn(tree.declarations, "");
}
