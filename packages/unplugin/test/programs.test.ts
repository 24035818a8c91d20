// A vertex and a fragment shader, linked.
import { readFileSync } from "node:fs";
import { rollup } from "rollup";
import { describe, expect, test } from "vitest";
import { BUNDLERS, COMPILING, importer, main } from "./bundlers.js";
import { project, typeErrors } from "./project.js";

const VERTEX = `attribute vec2 place; uniform mat4 view; varying vec2 coord, shade;
void main() { coord = place; shade = -place; gl_Position = view * vec4(place, 0.0, 1.0); }`;
const FRAGMENT = `precision mediump float; uniform vec4 tint; uniform sampler2D map; varying vec2 shade;
void main() { gl_FragColor = tint * texture2D(map, shade); }`;
const LIT = { "lit.vert": VERTEX, "lit.frag": FRAGMENT };
const WEBGL = { environment: "webgl" };
const { load, failure } = importer("vite");

describe.each(Object.keys(BUNDLERS))("%s", (name) => {
  test("one import links both stages", async () => {
    const { vertex, fragment, uniforms, resources, attributes } = await importer(name).load(
      "./lit.wgsl-program",
      LIT,
      WEBGL,
    );
    expect(vertex.outputs).toMatchObject([
      { name: "shade", location: fragment.inputs[0].location },
    ]);
    expect(uniforms).toMatchObject({
      view: { binding: 0, offset: 0 },
      tint: { binding: 0, offset: 64 },
    });
    expect([resources.map.samplerBinding, attributes.place.location]).toEqual([2, 0]);
  });
});

test("stages that are imported one by one are linked all the same", async () => {
  const vertex = await load("./lit.vert?wgsl", LIT, WEBGL);
  const fragment = await load("./lit.frag?wgsl", LIT, WEBGL);
  expect(vertex.layout).toEqual(fragment.layout);
  expect(vertex.outputs).toMatchObject([{ name: "shade", location: fragment.inputs[0].location }]);
});

test("a stage that is numbered alone gets a warning", async () => {
  const { path } = project({ "main.js": main("./other.frag?wgsl"), "other.frag": FRAGMENT });
  const warnings = [];
  await rollup({
    input: path("main.js"),
    plugins: [COMPILING.rollup(WEBGL)],
    onwarn: (w) => warnings.push(w.message),
  });
  expect(warnings).toEqual([expect.stringContaining("numbered alone")]);
});

test("a comment names a shared vertex shader", async () => {
  const files = { "quad.vert": VERTEX, "post/blur.frag": `// @vertex ../quad.vert\n${FRAGMENT}` };
  const { vertex } = await load("./post/blur.spirv-program", files, WEBGL);
  expect(vertex.reflection.executionModel).toBe("Vertex");
  const lone = { "blur.frag": FRAGMENT };
  expect(await failure("./blur.spirv-program", lone, WEBGL)).toContain(
    "'./blur.vert' cannot be found",
  );
});

test.each(["source", "wgsl", "spirv"])(
  "stages that do not fit fail as a %s program",
  async (form) => {
    const files = { ...LIT, "lit.vert": VERTEX.replaceAll("shade", "shadow") };
    expect(await failure(`./lit.${form}-program`, files, WEBGL)).toMatch(/'shade'[^]*lit\.frag:2:/);
  },
);

test("a RawShaderMaterial's stages link, though one would pass for a ShaderMaterial's", async () => {
  const files = { ...LIT, "lit.vert": VERTEX.replaceAll("place", "position") };
  expect(await failure("./lit.source-program", files, { environment: "three" })).toBe("built");
});

test.each(["wgsl", "spirv"])("a %s program in Vulkan's GLSL has the same tables", async (form) => {
  const files = {
    "a.vert": `#version 450
      layout(location = 3) in vec4 place;
      layout(set = 1, binding = 2) uniform Camera { float zoom; mat4 view; };
      void main() { gl_Position = view * place; }`,
    "a.frag": `#version 450
      layout(binding = 0) uniform sampler2D map;
      layout(binding = 4) uniform Paint { vec4 tint; } paint;
      layout(location = 0) out vec4 color;
      void main() { color = texture(map, vec2(0)) * paint.tint; }`,
  };
  expect(await load(`./a.${form}-program`, files)).toMatchObject({
    attributes: { place: { location: 3 } },
    uniforms: { view: { block: "Camera", set: 1, binding: 2, offset: 16 }, tint: { binding: 4 } },
    resources: {
      Camera: { size: 80 },
      map: form === "wgsl" ? { samplerBinding: 1 } : { binding: 0 },
    },
  });
});

test("a misspelt uniform is a TypeScript error", async () => {
  const files = project({
    ...LIT,
    "lit.frag": `${FRAGMENT}\n#ifdef FOG\nuniform float density;\n#endif`,
    "tsconfig.json": "{}",
    "main.js":
      'export { default } from "./lit.wgsl-program"; export { default as b } from "./lit.source-program";',
    "use.ts": `import lit from "./lit.wgsl-program";
      import text from "./lit.source-program";
      lit.uniforms.tint.offset + lit.resources.map.binding + lit.vertex.wgsl + text.uniforms.density.type;
      lit.uniforms.tnit;
      text.attributes.palce;`,
  });
  await BUNDLERS.vite(files, COMPILING.vite(WEBGL));
  expect(readFileSync(files.path("lit.wgsl-program.d.ts"), "utf8")).not.toContain(files.root);
  expect(typeErrors(files)).toEqual([
    expect.stringMatching(/^use\.ts\(4,.*'tnit'/),
    expect.stringMatching(/^use\.ts\(5,.*'palce'/),
  ]);
});

test.each(["wgsl", "spirv"])("a %s program's locations must agree in type", async (form) => {
  const files = {
    "a.vert": "#version 450\nlayout(location = 0) out ivec2 v; void main() { v = ivec2(1); }",
    "a.frag":
      "#version 450\nlayout(location = 0) in vec2 v; layout(location = 0) out vec2 c; void main() { c = v; }",
  };
  expect(await failure(`./a.${form}-program`, files)).toMatch(/error\[/);
});

test("the stages of an HLSL program have their own options", async () => {
  const files = {
    "a.vert.hlsl":
      "float4 vs(float4 p : POSITION, out float2 uv : UV) : SV_Position { uv = p.xy; return p; }",
    "a.frag.hlsl": `cbuffer Paint : register(b1) { float gain; float4 tint; };
      float4 ps(float2 uv : UV) : SV_Target { return tint * uv.x * gain; }`,
  };
  const compile = (file) => ({ entryPoint: file.includes(".vert") ? "vs" : "ps" });
  expect(await load("./a.wgsl-program", files, { compile })).toMatchObject({
    vertex: { entryPoint: "vs" },
    fragment: { entryPoint: "ps" },
    uniforms: { tint: { block: "Paint", binding: 1, offset: 16 } },
  });
});
