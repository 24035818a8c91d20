import { expect, test, vi } from "vitest";

async function runExample(load) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const exports = await load();
  const [[printed]] = log.mock.calls;
  log.mockRestore();
  return { ...exports, printed };
}

test("list-resources", async () => {
  const { printed } = await runExample(() => import("../examples/list-resources.mjs"));
  expect(printed).toEqual([
    { name: "Camera", type: "cbuffer", slot: "b0", space: null },
    { name: "map", type: "Texture2D<float4>", slot: "t1", space: "space2" },
  ]);
});

test("rename-function", async () => {
  const { printed } = await runExample(() => import("../examples/rename-function.mjs"));
  expect(printed).toBe(`float ease(float x) { return x * x; } // fade
namespace ui { float fade(float x) { return 1 - x; } }
float both(float x) { return ease(x) + ui::fade(x); }`);
});

test("inject-into-function", async () => {
  const { printed } = await runExample(() => import("../examples/inject-into-function.mjs"));
  expect(printed).toBe(`float4 PSMain(float4 color : COLOR) : SV_Target {
  clip(color.a - 0.5);
  return color; // unlit
}`);
});
