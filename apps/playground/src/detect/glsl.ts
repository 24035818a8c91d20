/** What a GLSL text's words suggest, the likeliest first. */
import type { Stage } from "@x/intermediate";
import type { Reading } from "../shader.js";

/** In order: a geometry shader has `gl_Position` too. */
const STAGE_CLUES: readonly [RegExp, Stage][] = [
  [/\bEmitMeshTasksEXT\b|\btaskNV\s+out\b/, "task"],
  [/\bmax_primitives\b/, "mesh"],
  [/\blocal_size_[xyz]/, "compute"],
  [/\bEmit(Stream)?Vertex\b/, "geometry"],
  [/\bvertices\s*=/, "tessellation-control"],
  [/\bgl_TessCoord\b/, "tessellation-evaluation"],
  [/\breportIntersection/, "intersection"],
  [/\b(ignoreIntersection|terminateRay)/, "any-hit"],
  [/\bcallableDataIn/, "callable"],
  [/\bhitAttribute|\bgl_HitT/, "closest-hit"],
  [/\brayPayloadIn/, "miss"],
  [/\btraceRay|\bgl_LaunchID/, "ray-generation"],
  [/\bgl_(GlobalInvocationID|LocalInvocation)/, "compute"],
  [/\bgl_(Position|PointSize)\b|\battribute\s|<project_vertex>/, "vertex"],
];

export function glslStages(code: string): Stage[] {
  const suggested = STAGE_CLUES.filter(([clue]) => clue.test(code)).map(([, stage]) => stage);
  return suggested.length > 0 ? suggested : ["fragment", "vertex"];
}

export function versionOf(code: string): number {
  return Number(/^\s*#\s*version\s+(\d+)/m.exec(code)?.[1] ?? 100);
}

export function glslEnvironments(code: string): Reading["environment"][] {
  if (![100, 300].includes(versionOf(code))) return ["vulkan", "opengl"];
  if (/\bvoid\s+main\s*\(/.test(code)) return ["webgl", "three"];
  if (/\bvec4\s+transition\s*\(/.test(code)) return ["gl-transitions"];
  return [/\bmainImage\b/.test(code) ? "shadertoy" : "webgl"];
}
