import { expect, test, vi } from "vitest";

async function runExample(load) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const exports = await load();
  const [[printed]] = log.mock.calls;
  log.mockRestore();
  return { ...exports, printed };
}

test("list-uniforms", async () => {
  const { printed } = await runExample(() => import("../examples/list-uniforms.mjs"));
  expect(printed).toEqual([
    { name: "time", type: "float" },
    { name: "weights", type: "float[4]" },
    { name: "map", type: "sampler2D" },
    { name: "view", type: "mat4" },
  ]);
});

test("rename-function", async () => {
  const { printed } = await runExample(() => import("../examples/rename-function.mjs"));
  expect(printed).toBe(`float hash(float x) { return fract(x); } // noise
#define GRAIN hash(0.5)
struct Layer { float noise; };
float height(Layer layer) {
  float noise = hash(layer.noise);
  return noise;
}`);
});

test("inject-into-main", async () => {
  const { printed } = await runExample(() => import("../examples/inject-into-main.mjs"));
  expect(printed).toBe(`void main() {
  gl_FragColor = vec4(1.0);
#ifdef USE_FOG
  gl_FragColor.rgb *= fog; // last
#endif
  gl_FragColor.a = 0.5;
}`);
});
