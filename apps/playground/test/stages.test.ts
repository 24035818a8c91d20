import { expect, test } from "vitest";
import { loadChunks } from "../src/compiler/options.js";
import { format, minify } from "../src/compiler/rewrite.js";
import { runStages } from "../src/compiler/stages.js";
import { EXAMPLES } from "../src/examples/index.js";
import { fromFragment, toFragment } from "../src/share.js";

const pasted = (source, settings = {}) => ({ source, settings });
const fragment = (body, settings = {}) =>
  pasted(`#version 450\nlayout(location = 0) out vec4 color;\n${body}`, settings);

test.each(EXAMPLES)("$title passes every stage, optimized or not", ({ source }) => {
  for (const optimize of [false, true]) {
    const { diagnostics, outputs, drawable, reading } = runStages(pasted(source, { optimize }));
    expect(diagnostics).toEqual([]);
    expect(Object.keys(outputs)).toHaveLength(6);
    expect(typeof drawable).toBe(reading.stage === "fragment" ? "object" : "string");
  }
});

const PAIR = `struct Varyings { float4 at : SV_Position; float2 uv : TEXCOORD0; };
cbuffer Camera : register(b0) { float4x4 view; }
cbuffer Material { float4 tint; }
Texture2D albedo : register(t0);
SamplerState linearSampler : register(s0);
Varyings VSMain(float4 at : POSITION) { Varyings v = { mul(view, at), at.xy }; return v; }
float4 PSMain(Varyings v) : SV_Target { return mul(view, tint) * albedo.Sample(linearSampler, v.uv); }`;
const SHADERTOY =
  "void mainImage(out vec4 c, in vec2 p) { float level = 0.50; c = vec4(p / iResolution.xy, iTime, level); }";

test.each([
  [
    { environment: "webgl", stage: "fragment" },
    "precision mediump float; void main() { gl_FragColor = vec4(1); }",
  ],
  [{ environment: "webgl", stage: "vertex" }, "attribute vec4 p; void main() { gl_Position = p; }"],
  [{ environment: "shadertoy" }, `// not a float4 main() : SV_Target\n${SHADERTOY}`],
  [
    { environment: "three", stage: "vertex" },
    "void main() { gl_Position = projectionMatrix * vec4(position, 1); }",
  ],
  [
    { environment: "three" },
    "#include <common>\nvarying vec2 vUv; void main() { gl_FragColor = vec4(rand(vUv)); }",
  ],
  [
    { environment: "gl-transitions" },
    "vec4 transition(vec2 uv) { return getToColor(uv) * progress; }",
  ],
  [
    { environment: "opengl" },
    "#version 330 core\nuniform vec4 u; out vec4 c; void main() { c = u; }",
  ],
  [{ target: "none" }, "#version 120\nvoid main() { gl_FragColor = gl_Color; }"],
  [{ stage: "compute" }, "#version 450\nlayout(local_size_x = 8) in; void main() {}"],
  [{ language: "hlsl", entryPoint: "PSMain", stage: "fragment" }, PAIR],
  [
    { entryPoint: "CSMain", stage: "compute" },
    "RWBuffer<float> b; [numthreads(8, 1, 1)] void CSMain() { b[0] = 1; }",
  ],
  [
    { dialect: "glslang", entryPoint: "ps" },
    "sampler2D s; float4 ps(float2 uv : TEXCOORD0) : COLOR { return tex2D(s, uv); }",
  ],
])("a pasted shader is read as %o", async (expected, source) => {
  await loadChunks(source);
  const { reading, diagnostics } = runStages(pasted(source));
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(reading).toMatchObject(expected);
});

test("the stage and the entry point follow each other", () => {
  expect(runStages(pasted(PAIR, { stage: "vertex" })).reading.entryPoint).toBe("VSMain");
  expect(runStages(pasted(PAIR, { entryPoint: "VSMain" })).reading.stage).toBe("vertex");
  expect(runStages(pasted(PAIR, { entryPoint: "Gone" })).entryPoints).toEqual(["VSMain", "PSMain"]);
});

test.each([SHADERTOY.slice(0, 70), "void main() { float unfinished ="])(
  "a half-typed text keeps its stage: %s",
  (source) => {
    expect(runStages(pasted(source)).reading.stage).toBe("fragment");
  },
);

test("a wrong setting gets a hint, and a typo gets none", () => {
  expect(runStages(pasted(PAIR, { language: "glsl" })).better.language).toBe("hlsl");
  expect(runStages(pasted(SHADERTOY, { stage: "vertex" })).better.stage).toBe("fragment");
  const { better, reading, diagnostics } = runStages(pasted(SHADERTOY.replace("iTime", "iTim")));
  expect([better, reading.environment, diagnostics.length]).toEqual([undefined, "shadertoy", 1]);
});

test.each(["2021", "glslang"])("HLSL %s has the same bindings in every tab", (dialect) => {
  const { outputs, drawable } = runStages(pasted(PAIR, { dialect }));
  const listed = (resources) => resources.map(({ name, binding }) => `${name} ${binding}`).sort();
  expect(listed(drawable.bindings)).toEqual(listed(JSON.parse(outputs.reflection.text).resources));
  expect(drawable.blocks.map(({ uniforms }) => uniforms[0].name)).toEqual(["view", "tint"]);
});

test.each([
  [fragment("void main() {\n  color = gl_FragCoord;\n  color.x = tan(color.y);\n}"), 5],
  [
    fragment("void main() {\n  color = gl_FragCoord;\n  color.x = tan(color.y);\n}", {
      optimize: true,
    }),
    5,
  ],
  [pasted("void mainImage(out vec4 c, vec2 p) {\n  c = p.xyxy;\n  c.x = tan(c.y);\n}"), 3],
  [
    pasted("float4 ps(float4 p : A) : SV_Target {\n  p *= 2;\n  p.x = tan(p.y);\n  return p;\n}"),
    3,
  ],
])("each output knows the source line of its lines: %#", (shader, line) => {
  const { reflection: _, ...outputs } = runStages(shader).outputs;
  for (const [name, { text, origins }] of Object.entries(outputs)) {
    const index = text.split("\n").findIndex((each) => /\btan(gent)?\b/i.test(each));
    expect([name, origins[index]]).toEqual([name, line]);
  }
});

test("Format and Minify give a shader that is read in the same way", () => {
  const [formatted, minified] = [format(pasted(SHADERTOY)), minify(pasted(SHADERTOY))];
  expect(minified).not.toContain("level");
  for (const source of [formatted, minified])
    expect(runStages(pasted(source))).toMatchObject({
      diagnostics: [],
      reading: { environment: "shadertoy" },
    });
  expect(minify(pasted(SHADERTOY.replace("iTime", "iTim")))).toBeNull();
});

test("broken source keeps its preprocessed text and syntax tree", () => {
  const { outputs, diagnostics } = runStages(fragment("void main() { color = oops; }"));
  expect(diagnostics).toMatchObject([{ severity: "error", start: { line: 3 } }]);
  expect(Object.keys(outputs)).toEqual(["preprocessed", "syntax"]);
  expect(outputs.syntax.text).toContain('identifier name="oops"');
});

test("a sum of 10,000 terms has an outline of linear size", () => {
  const { outputs } = runStages(fragment(`void main() { color = vec4(0${"+1".repeat(1e4)}); }`));
  expect(outputs.syntax.text.length).toBeLessThan(5e6);
});

test("what WGSL lacks is said in its tab, and is no error in the source", () => {
  const report = runStages(
    fragment("layout(binding = 0) uniform U { double d; }; void main() { color = vec4(d); }"),
  );
  expect(report.diagnostics).toEqual([]);
  expect(report.outputs.wgsl.text).toMatch(/^ERROR/);
  expect(report.drawable).toContain("no WGSL form");
});

test.each([
  ["layout(binding = 0) uniform sampler3D photo;", "texture(photo, vec3(0))", "photo"],
  ["layout(location = 1) flat in ivec4 tint;", "tint", "tint"],
])("the preview names what it cannot supply: %s", (declaration, value, name) => {
  const { drawable } = runStages(fragment(`${declaration} void main() { color = ${value}; }`));
  expect(drawable).toContain(`“${name}”`);
});

test("a link carries a shader whole", async () => {
  const shader = fragment("// 影 & #?=+\n", { optimize: true, stage: "mesh", defines: "A=1 B" });
  expect(await fromFragment(await toFragment(shader))).toEqual(shader);
});

test("a damaged or oversized link is refused", async () => {
  const link = await toFragment(fragment("", { stage: "fragment" }));
  const huge = await toFragment(fragment(" ".repeat(5e6)));
  for (const bad of ["", link.slice(0, -9), link.replace("fragment", "constructor"), huge])
    expect(await fromFragment(bad)).toBeNull();
});
