import type { Shader } from "../shader.js";
import aurora from "./aurora.frag?raw";
import julia from "./julia.frag.hlsl?raw";
import particles from "./particles.comp?raw";
import spheres from "./spheres.frag?raw";
import transform from "./transform.vert.hlsl?raw";

export const EXAMPLES: readonly (Omit<Shader, "optimize"> & { title: string })[] = [
  { title: "Aurora (GLSL)", language: "glsl", stage: "fragment", source: aurora },
  { title: "Ray marching (GLSL)", language: "glsl", stage: "fragment", source: spheres },
  { title: "Particles (GLSL)", language: "glsl", stage: "compute", source: particles },
  { title: "Julia set (HLSL)", language: "hlsl", stage: "fragment", source: julia },
  { title: "Transform (HLSL)", language: "hlsl", stage: "vertex", source: transform },
];
