/** glslc's own ways to name a stage. */
import { stageOfSuffix } from "@x/compiler/internal";
import type { Stage } from "@x/intermediate";

const LONG_NAMES = new Map<string, Stage>([
  ["vertex", "vertex"],
  ["fragment", "fragment"],
  ["tesscontrol", "tessellation-control"],
  ["tesseval", "tessellation-evaluation"],
  ["geometry", "geometry"],
  ["compute", "compute"],
  ["raygen", "ray-generation"],
  ["intersect", "intersection"],
  ["anyhit", "any-hit"],
  ["closest", "closest-hit"],
  ["miss", "miss"],
  ["callable", "callable"],
]);

export function stageOfName(name: string): Stage | undefined {
  return LONG_NAMES.get(name) ?? stageOfSuffix(name);
}

/** The names in the `#pragma shader_stage(...)` lines of preprocessed text. */
export function pragmaStageNames(text: string): string[] {
  const names = text.matchAll(/^[ \t]*#pragma +shader_stage *\( *(\w*) *\)/gm);
  return [...new Set(Array.from(names, (match) => match[1]))];
}
