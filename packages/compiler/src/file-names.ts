/** What a file's name says about the shader in it: `blur.frag`, `blur.frag.hlsl`. */
import type { Language, Stage } from "@x/intermediate";

export const STAGE_SUFFIXES: Readonly<Record<Stage, string>> = {
  vertex: "vert",
  "tessellation-control": "tesc",
  "tessellation-evaluation": "tese",
  geometry: "geom",
  fragment: "frag",
  compute: "comp",
  mesh: "mesh",
  task: "task",
  "ray-generation": "rgen",
  intersection: "rint",
  "any-hit": "rahit",
  "closest-hit": "rchit",
  miss: "rmiss",
  callable: "rcall",
};

export function stageOfSuffix(suffix: string): Stage | undefined {
  const stages = Object.keys(STAGE_SUFFIXES) as Stage[];
  return stages.find((stage) => STAGE_SUFFIXES[stage] === suffix.toLowerCase());
}

export function classifyFile(name: string): { stage?: Stage; language?: Language } {
  const [, suffix = "", language] =
    /(?:\.(?!glsl$|hlsl$)(\w+))?(?:\.(glsl|hlsl))?$/.exec(name.toLowerCase()) ?? [];
  return { stage: stageOfSuffix(suffix), language: language as Language | undefined };
}
