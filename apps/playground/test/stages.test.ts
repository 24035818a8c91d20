import { expect, test } from "vitest";
import { runStages } from "../src/compiler/stages.js";
import { EXAMPLES } from "../src/examples/index.js";
import { obstacle } from "../src/preview/scene.js";
import { fromFragment, toFragment } from "../src/share.js";

const fragment = (body) => ({
  source: `#version 450\nlayout(location = 0) out vec4 color;\n${body}`,
  language: "glsl",
  stage: "fragment",
  optimize: false,
});

test.each(EXAMPLES)("$title passes every stage, optimized or not", (example) => {
  for (const optimize of [false, true]) {
    const { diagnostics, outputs, drawable } = runStages({ ...example, optimize });
    expect(diagnostics).toEqual([]);
    expect(Object.values(outputs).filter(Boolean)).toHaveLength(6);
    expect(obstacle(drawable) === undefined).toBe(example.stage === "fragment");
  }
});

test("broken source keeps its preprocessed text and syntax tree", () => {
  const { outputs, diagnostics } = runStages(fragment("void main() { color = oops; }"));
  expect(diagnostics).toMatchObject([{ severity: "error", start: { line: 3 } }]);
  expect(Object.keys(outputs)).toEqual(["preprocessed", "syntax"]);
  expect(outputs.syntax).toContain('identifier name="oops"');
});

test("a sum of 10,000 terms has an outline of linear size", () => {
  const { outputs } = runStages(fragment(`void main() { color = vec4(0${"+1".repeat(1e4)}); }`));
  expect(outputs.syntax.length).toBeLessThan(5e6);
});

test("what WGSL lacks is said in its tab, and is no error in the source", () => {
  const report = runStages(
    fragment("layout(binding = 0) uniform U { double d; }; void main() { color = vec4(d); }"),
  );
  expect(report.diagnostics).toEqual([]);
  expect(report.outputs.wgsl).toMatch(/^error/);
  expect(report.drawable).toBeUndefined();
});

test.each([
  ["layout(binding = 0) uniform sampler2D photo;", "texture(photo, vec2(0))", "photo"],
  ["layout(location = 1) in vec4 tint;", "tint", "tint"],
])("the preview names what it cannot supply: %s", (declaration, value, name) => {
  const { drawable } = runStages(fragment(`${declaration} void main() { color = ${value}; }`));
  expect(obstacle(drawable)).toContain(`“${name}”`);
});

test("a link carries a shader whole", async () => {
  const shader = { ...fragment("// 影 & #?=+\n"), optimize: true };
  expect(await fromFragment(await toFragment(shader))).toEqual(shader);
});

test("a damaged or oversized link is refused", async () => {
  const link = await toFragment(fragment(""));
  const huge = await toFragment(fragment(" ".repeat(5e6)));
  for (const bad of ["", link.slice(0, -9), link.replace("fragment", "constructor"), huge])
    expect(await fromFragment(bad)).toBeNull();
});
