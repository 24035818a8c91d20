// A Shadertoy shader on Dawn, drawn from nothing but its layout.
import { expect, test } from "vitest";
import { compileProgramToWgsl } from "../../src/wgsl.js";
import { device } from "./dawn.js";
import { drawWithDawn } from "./draw-dawn.js";

const SHADERS = [
  { stage: "vertex", source: "in vec2 p; void main() { gl_Position = vec4(p, 0, 1); }" },
  {
    stage: "fragment",
    source: "void mainImage(out vec4 c, vec2 p) { c = vec4(p / iResolution.xy, iTime, iMouse.w); }",
  },
];
const VALUES = { iResolution: [2, 2, 1], iTime: [7], iMouse: [0, 0, 0, 9] };
const [TOP, BOTTOM] = [0.75, 0.25].map((y) => [0.25, y, 7, 9, 0.75, y, 7, 9]);

test.skipIf(!device).each([
  ["on a canvas", {}, [TOP, BOTTOM]],
  ["in a buffer", { convertClipSpace: "both" }, [BOTTOM, TOP]],
])("the origin is at the bottom left %s", async (_where, options, rows) => {
  const program = compileProgramToWgsl(SHADERS, { environment: "shadertoy", ...options });
  const uniforms = program.layout.blocks[0].uniforms.map((uniform) => {
    return { ...uniform, columns: 1, rows: 4, values: VALUES[uniform.name] ?? [] };
  });
  const scene = { size: 2, corners: [-1, -1, 3, -1, -1, 3], uniforms, textures: [] };
  expect(await drawWithDawn(program, scene)).toEqual(rows);
});
