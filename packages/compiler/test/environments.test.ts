import { hasValidator, spirvVal } from "@x/fixtures/spirv-val";
import { describe, expect, test } from "vitest";
import { compile, compileProgramToWgsl, compileToWgsl } from "../src/index.js";

const said = (source, environment, more = {}) =>
  compile(source, { environment, target: "none", file: "a.glsl", ...more }).diagnostics.map(
    ({ severity, code, file, start }) => `${severity} ${code} ${file}:${start.line}`,
  );

describe("shadertoy", () => {
  const TOY = `void mainImage(out vec4 color, in vec2 pixel) {
  color = texture(iChannel1, pixel / iResolution.xy) * sin(iTime) + iMouse;
} // no line end`;

  test.skipIf(!hasValidator)("compiles to SPIR-V", () => {
    const { spirv, diagnostics } = compile(TOY, { environment: "shadertoy" });
    expect([diagnostics, spirvVal(spirv, "vulkan1.0")]).toEqual([[], ""]);
  });

  test("the layout says where the inputs are", () => {
    const { layout } = compileToWgsl(TOY, { environment: "shadertoy" });
    const offsets = layout.blocks[0].uniforms.map(({ name, offset }) => `${name}+${offset}`);
    expect(offsets.slice(0, 3)).toEqual(["iResolution+0", "iTime+12", "iMouse+16"]);
    expect(layout.textures.map(({ name }) => name)).toEqual(["iChannel1"]);
  });

  test("links with a host's vertex shader", () => {
    const vertex = "in vec2 p; void main() { gl_Position = vec4(p, 0, 1); }";
    const shaders = [
      { stage: "vertex", source: vertex },
      { stage: "fragment", source: TOY },
    ];
    expect(compileProgramToWgsl(shaders, { environment: "shadertoy" }).diagnostics).toEqual([]);
  });

  test("a channel may be a cube", () => {
    const source = "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, vec3(p, 1)); }";
    expect(said(source, "shadertoy", { defines: { iChannel0Type: "samplerCube" } })).toEqual([]);
  });

  test("errors keep their lines, and the epilogue's come to the last line", () => {
    expect(said(TOY.replace("iTime", "iTme"), "shadertoy")).toEqual([
      "error unknown-name a.glsl:2",
    ]);
    expect(said("float f;\nfloat g;\n", "shadertoy")).toEqual(["error unknown-function a.glsl:2"]);
  });
});

describe("three", () => {
  const three = {
    extends: "three",
    checkDefines: { PLANES: 1 },
    chunks: {
      common: "#define PI 3.14\n#ifdef USE_UV\nvarying vec2 vUv;\n#endif",
      clip: "#if PLANES > 0\nmvPosition;\n#endif",
      shade: "gl_FragColor = diffuse;",
    },
  };
  const main = (body) => `void main() {\n${body}\n}`;

  test.each([
    main("gl_Position = projectionMatrix * instanceMatrix * vec4(position, 1.0);"),
    `#include <common>\n${main("gl_FragColor = vec4(vUv, PI, cameraPosition.x);")}`,
    `out vec4 color;\n${main("color = vec4(1);")}`,
    `attribute vec3 position;\n${main("gl_Position = vec4(position, 1.0);")}`,
    `precision lowp float; in vec2 p; uniform mat4 viewMatrix; out vec4 c;\n${main("c = p.xyxy;")}`,
    `uniform vec4 k[TAPS];\n${main("#if MODE == 1\n#else\ngl_FragColor = k[2].ORDER;\n#endif")}`,
    `uniform sampler2D maps[2];\n${main(`#pragma unroll_loop_start
      for (int i = 0; i < 2; i++) { gl_FragColor += texture2D(maps[ i ], vec2(0)); }
      #pragma unroll_loop_end`)}`,
  ])("accepts %s", (source) => expect(said(source, three)).toEqual([]));

  test.each([
    [main("gl_FragColor = vec4(cameraPositon, 1);"), "error unknown-name a.glsl:2"],
    [main("float x = 1;"), "error initializer-mismatch a.glsl:2"],
    [
      main("#if MODE == 0\n#elif MODE == 1\ngl_FragColor = tnit;\n#endif"),
      "warning unknown-name a.glsl:4",
    ],
    [main("#include <clip>"), "warning unknown-name a.glsl:2"],
    [main("#include <shade>"), "error unknown-name a.glsl:2"],
    [`#include <comon>\n${main("")}`, "error include-not-found a.glsl:1"],
    [
      `#include <mine>\n${main("gl_FragColor = fromMine();")}`,
      "warning include-not-found a.glsl:1",
    ],
    [`#ifdef A\nvoid f() { float x; }\n#endif\n${main("x;")}`, "error unknown-name a.glsl:5"],
  ])("reports %s", (source, expected) => expect(said(source, three)).toEqual([expected]));

  test("a module has each copy of an unrolled loop", () => {
    const loop = `#pragma unroll_loop_start
      for (int i = 0; i < NUM_MAPS; i++) {
        gl_FragColor += texture2D(maps[ i ], vec2(UNROLLED_LOOP_INDEX));
      }
      #pragma unroll_loop_end`;
    const options = { environment: "three", defines: { NUM_MAPS: 3 } };
    const { layout } = compileToWgsl(`uniform sampler2D maps[4];\n${main(loop)}`, options);
    expect(layout.textures.map(({ name }) => name)).toEqual(["maps[0]", "maps[1]", "maps[2]"]);
  });

  test("a module needs the macros' values", () => {
    const source = main("gl_FragColor = vec4(GAIN);");
    expect(compile(source, { environment: "three" }).ok).toBe(false);
    expect(compile(source, { environment: "three", defines: { GAIN: 1 } }).ok).toBe(true);
  });
});

test("an environment of one's own need not be WebGL's, and leaves HLSL alone", () => {
  const environment = {
    webgl: false,
    version: 450,
    prelude: "layout(location = 0) out vec4 color;",
    epilogue: "void main() { color = shade(); }",
  };
  const { ok, layout } = compile("vec4 shade() { return vec4(1); }", { environment });
  expect([ok, layout]).toEqual([true, undefined]);
  const hlsl = "float4 main() : SV_Target { return 1; }";
  expect(compile(hlsl, { environment: "three", file: "a.frag.hlsl" }).ok).toBe(true);
});

test("a mistake in a prelude is reported in the user's file", () => {
  const [error] = compile("void main() {}", {
    environment: { prelude: "int x = y;" },
    file: "a.vert",
  }).diagnostics;
  expect([error.file, error.message]).toEqual([
    "a.vert",
    expect.stringContaining("in the prelude"),
  ]);
});
