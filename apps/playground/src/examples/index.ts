import aurora from "./aurora.frag?raw";
import julia from "./julia.frag.hlsl?raw";
import particles from "./particles.comp?raw";
import spheres from "./spheres.frag?raw";
import transform from "./transform.vert.hlsl?raw";

export const EXAMPLES: readonly { title: string; source: string }[] = [
  { title: "Aurora (WebGL)", source: aurora },
  { title: "Ray marching (Shadertoy)", source: spheres },
  { title: "Particles (Vulkan GLSL)", source: particles },
  { title: "Julia set (HLSL)", source: julia },
  { title: "Transform (HLSL)", source: transform },
];
