import { hasValidator, spirvVal } from "@x/fixtures/spirv-val";
import { describe, expect, test } from "vitest";
import { compile as compileSmall } from "../src/glsl.js";
import { compile, compileProgram, compileProgramToWgsl, reflect } from "../src/index.js";
import { validated, validator } from "./webgpu/dawn.js";

const webgl = { webgl: true };
const pair = (vertex, fragment) => [
  { source: vertex, stage: "vertex" },
  { source: fragment, stage: "fragment" },
];
const locations = (list) => Object.fromEntries(list.map(({ name, location }) => [name, location]));

const PLAIN_VERTEX = "attribute vec4 p; void main() { gl_Position = p; }";
const PLAIN_VERTEX_300 = "#version 300 es\nin vec4 p; void main() { gl_Position = p; }";

const LIT = pair(
  `attribute vec2 unused; attribute mat2 turn; attribute vec3 position;
  uniform mat4 view; uniform sampler2D height; uniform float time;
  varying vec2 uv; varying vec3 extra; varying float depth;
  void main() {
    uv = turn * position.xy; extra = position; depth = time;
    gl_Position = view * vec4(position, texture2DLod(height, uv, 0.0).x);
  }`,
  `precision highp float;
  struct Light { vec3 color; sampler2D cookie; bool on; };
  varying float depth; varying float neverWritten; varying vec2 uv;
  uniform sampler2D sampler, idle, layers[2], height;
  uniform float time, weights[3]; uniform Light lights[2];
  void main() {
    gl_FragColor = texture2D(sampler, uv) + texture2D(height, uv) + texture2D(layers[1], uv) * weights[2];
    if (lights[1].on) gl_FragColor.rgb *= lights[1].color * texture2D(lights[1].cookie, uv).r * depth * time;
  }`,
);

const PROGRAMS = {
  "loose uniforms in structures and arrays": LIT,
  "WebGL 1's extensions": pair(
    PLAIN_VERTEX,
    `#extension GL_OES_standard_derivatives : enable
    #extension GL_EXT_shader_texture_lod : require
    #extension GL_EXT_frag_depth : enable
    #extension GL_EXT_draw_buffers : require
    #if defined(VULKAN) || !defined(GL_EXT_draw_buffers) || __VERSION__ != 100
    #error not as in WebGL
    #endif
    precision mediump float; uniform samplerCube texture; uniform float time;
    float twice = time * 2.0;
    void main() {
      gl_FragData[0] = textureCubeLodEXT(texture, gl_FragCoord.xyz, fwidth(twice));
      gl_FragData[2] = vec4(gl_FrontFacing);
      gl_FragDepthEXT = gl_DepthRange.far;
    }`,
  ),
  "gl_FragData under a loop's index": pair(
    PLAIN_VERTEX,
    "void main() { for (int i = 0; i < 2; i++) gl_FragData[i] = vec4(1); }",
  ),
  "invariant outputs": pair(
    "invariant gl_Position; invariant varying vec4 c; void main() { gl_Position = c = vec4(1); gl_PointSize = 1.0; }",
    "invariant varying lowp vec4 c; void main() { gl_FragColor = c; }",
  ),
  "an array of samplers under a loop's index": pair(
    PLAIN_VERTEX,
    `uniform sampler2D maps[3];
    void main() { for (int i = 0; i < 3; i++) gl_FragColor += texture2D(maps[i], vec2(0)); }`,
  ),
  "ESSL 300": pair(
    `#version 300 es
    layout(location = 1) in vec4 a; in vec4 b; in vec4 c; flat out int id;
    uniform Camera { mat4 view; }; uniform Bones { mat4 m; } bones[2];
    void main() { id = gl_VertexID + gl_InstanceID; gl_Position = view * bones[1].m * (a + b + c); }`,
    `#version 300 es
    precision highp float; flat in int id; out vec4 color;
    uniform Camera { mat4 view; }; uniform highp sampler2DShadow texture2D;
    void main() { color = view[id] * texture(texture2D, vec3(0)); }`,
  ),
};

describe.each(Object.entries(PROGRAMS))("%s", (_name, shaders) => {
  test.skipIf(!hasValidator).each(["vulkan1.0", "vulkan1.3"])("is valid for %s", (target) => {
    const { modules, diagnostics } = compileProgram(shaders, {
      ...webgl,
      target,
      convertClipSpace: "both",
    });
    expect(diagnostics.filter(({ code }) => code !== "provoking-vertex")).toEqual([]);
    expect(modules.map(({ spirv }) => spirvVal(spirv, target))).toEqual(["", ""]);
  });

  test.skipIf(!validator)("is valid WGSL", async () => {
    const { modules, diagnostics } = compileProgramToWgsl(shaders, webgl);
    expect(diagnostics.filter(({ code }) => code !== "provoking-vertex")).toEqual([]);
    for (const { code } of modules)
      await validated(validator, () => validator.createShaderModule({ code }));
  });
});

describe("the layout", () => {
  test("has the active attributes, and varyings matched by name", () => {
    const { layout, modules } = compileProgram(LIT, webgl);
    expect(locations(layout.attributes)).toEqual({ turn: 0, position: 2 });
    expect(locations(layout.varyings)).toEqual({ depth: 0, uv: 1 });
    expect(locations(reflect(modules[0].spirv).outputs)).toEqual({ depth: 0, uv: 1 });
    expect(locations(reflect(modules[1].spirv).inputs)).toEqual({ depth: 0, uv: 1 });
    expect(layout.outputs).toEqual([{ name: "gl_FragColor", type: "vec4", location: 0 }]);
  });

  test("numbers attributes around the locations that the source gives", () => {
    const { layout } = compileProgram(PROGRAMS["ESSL 300"], webgl);
    expect(locations(layout.attributes)).toEqual({ b: 0, a: 1, c: 2 });
  });

  test.each([compileProgram, compileProgramToWgsl])(
    "has one default block for both stages",
    (build) => {
      const [block] = build(LIT, webgl).layout.blocks;
      expect(block).toMatchObject({
        isDefault: true,
        set: 0,
        binding: 0,
        size: 192,
        stages: ["vertex", "fragment"],
      });
      expect(block.uniforms.map(({ name, offset }) => [name, offset])).toEqual([
        ["view", 0],
        ["time", 64],
        ["weights", 80],
        ["lights[0].color", 128],
        ["lights[0].on", 144],
        ["lights[1].color", 160],
        ["lights[1].on", 176],
      ]);
      expect(block.uniforms[2]).toMatchObject({ type: "float", arrayLength: 3, arrayStride: 16 });
    },
  );

  test("gives a texture of both stages one binding, whatever the mapping options", () => {
    const { layout } = compileProgram(LIT, {
      ...webgl,
      autoMapBindings: true,
      autoMapLocations: true,
    });
    expect(
      layout.textures.map(({ name, binding, element, stages }) => [
        name,
        binding,
        element,
        stages.length,
      ]),
    ).toEqual([
      ["height", 1, 0, 2],
      ["sampler", 2, 0, 1],
      ["layers[0]", 3, 0, 1],
      ["layers[1]", 3, 1, 1],
      ["lights[1].cookie", 4, 0, 1],
    ]);
  });

  test("gives each texture and sampler of WGSL a binding of its own", () => {
    const { textures } = compileProgramToWgsl(LIT, webgl).layout;
    expect(textures.map(({ name }) => name)).toEqual([
      "height",
      "sampler",
      "layers[1]",
      "lights[1].cookie",
    ]);
    expect(
      new Set([0, ...textures.flatMap(({ binding, samplerBinding }) => [binding, samplerBinding])])
        .size,
    ).toBe(9);
  });

  test("agrees between stages that declare the same varyings and are compiled apart", () => {
    const [vertex, fragment] = pair(
      "varying vec4 b; varying vec4 a; void main() { a = b = vec4(0); }",
      "varying lowp vec4 a, b; void main() { gl_FragColor = b; }",
    ).map(({ source, stage }) => compile(source, { ...webgl, stage }).layout.varyings);
    expect(vertex).toEqual(fragment);
  });
});

test.each([
  ["unmatched-input", pair(PLAIN_VERTEX, "varying lowp vec4 c; void main() { gl_FragColor = c; }")],
  [
    "mismatched-declaration",
    pair("varying vec3 c; void main() {}", "varying lowp vec4 c; void main() {}"),
  ],
  [
    "mismatched-declaration",
    pair("uniform vec3 c; void main() {}", "uniform lowp vec4 c; void main() {}"),
  ],
  ["not-webgl", pair(PLAIN_VERTEX_300, "#version 450\nvoid main() {}")],
])("refuses a program with %s", (code, shaders) => {
  const { ok, layout, diagnostics } = compileProgram(shaders, webgl);
  expect({ ok, layout }).toEqual({ ok: false, layout: undefined });
  expect(diagnostics).toMatchObject([{ code, start: { line: 1 } }]);
});

test("the entry for GLSL alone says that it leaves WebGL out", () => {
  const { diagnostics } = compileSmall(PLAIN_VERTEX, { ...webgl, stage: "vertex" });
  expect(diagnostics).toMatchObject([{ code: "not-in-entry" }]);
});

test("the layout says what WGSL emulates, and invariance survives the conversion of depth", () => {
  const { layout, modules } = compileProgramToWgsl(
    pair(
      "#version 300 es\ninvariant gl_Position; void main() { gl_Position = vec4(1); }",
      "#version 300 es\nuniform highp usampler2D ids; out uvec4 c; void main() { c = texture(ids, gl_FragCoord.xx); }",
    ),
    webgl,
  );
  expect(modules[0].code).toContain("@invariant");
  expect(layout.textures).toMatchObject([
    { emulates: ["nearest-sampling"], addressMode: modules[1].overrides[0].key },
  ]);
});

test.each([
  [2, 2],
  [{ fragment: 1 }, 1],
  [{ vertex: 3, fragment: 1 }, 3],
  [{ compute: 1 }, 0],
])("the default set %j gives set %i", (defaultSet, set) => {
  const fragment = "uniform lowp vec4 c; void main() { gl_FragColor = c; }";
  const { layout } = compileProgram(pair(PLAIN_VERTEX, fragment), { ...webgl, defaultSet });
  expect(layout.blocks).toMatchObject([{ set }]);
});
