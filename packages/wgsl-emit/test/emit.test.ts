// Each fixture was made by `xshade --wgsl NAME --emit-ir NAME.xir`.
import { readFileSync } from "node:fs";
import { deserialize } from "@x/intermediate";
import { expect, test } from "vitest";
import { emitWgsl } from "../src/index.js";

function emit(...names) {
  const stages = names.flatMap(
    (name) =>
      deserialize(readFileSync(new URL(`fixtures/v1/${name}.xir`, import.meta.url), "utf8")).units,
  );
  return emitWgsl({ stages });
}

const fragmentCode = () => emit("shade.frag").modules[0].code;

test("keeps the author's names, unless WGSL reserves them", () => {
  expect(fragmentCode()).toContain("fn darken(target_: ptr<function, vec4f>, amount: f32)");
});

test("stores to a swizzle one component at a time", () => {
  expect(fragmentCode()).toMatch(/\(\*target_\)\.x = tmp\.x;\s+\(\*target_\)\.z = tmp\.y;/);
});

test("keeps std140's strides", () => {
  expect(fragmentCode()).toContain("@size(16) value: f32");
  expect(fragmentCode()).toContain("@size(16) value: vec2f");
});

test("gives a combined sampler the same two bindings in every stage", () => {
  const [vertex, fragment] = emit("shade.vert", "shade.frag").modules.map(({ bindings }) =>
    bindings.map(({ name, binding, kind }) => [name, binding, kind]),
  );
  expect(vertex).toEqual([
    ["height", 1, "texture"],
    ["height", 2, "sampler"],
  ]);
  expect(fragment).toEqual([["look", 0, "uniform"], ...vertex]);
});

test("the fragment stage decides how the vertex stage's outputs are interpolated", () => {
  const flat = "@location(1) @interpolate(flat) shade";
  expect(emit("shade.vert").modules[0].code).not.toContain(flat);
  expect(emit("shade.vert", "shade.frag").modules[0].code).toContain(flat);
});

test("a vertex stage samples at level 0, and lists its locations", () => {
  const [{ code, inputs, outputs }] = emit("shade.vert").modules;
  expect(code).toContain("textureSampleLevel(height, height_sampler, uv, 0.0f)");
  expect(inputs).toMatchObject([{ name: "position", location: 0, type: "vec3f" }]);
  expect(outputs.map(({ name }) => name)).toEqual(["uv", "shade"]);
});

test("what WebGPU lacks is a located error", () => {
  const { modules, diagnostics } = emit("doubles.comp");
  expect(modules).toEqual([]);
  expect(diagnostics).toMatchObject([
    { code: "not-in-webgpu", message: "WebGPU has no double type", start: { line: 5 } },
  ]);
});
