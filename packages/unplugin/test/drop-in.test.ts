// `@x/unplugin/glsl` beside vite-plugin-glsl, on the same projects.
import real from "vite-plugin-glsl";
import { describe, expect, test } from "vitest";
import glsl, { esbuild, rollup, webpack } from "../src/glsl.js";
import { importer } from "./bundlers.js";

const CHUNKS = {
  "a.glsl": "float a; // tail\n",
  "lib/b.glsl": "#include ../a\nfloat b;\n",
  "d.frag": "\n\n  float d; $& $1 \n\n",
  "w.wgsl": "fn w() {}",
  "node_modules/pkg/p.glsl": "float p;",
};
const ours = importer("vite", glsl);

describe("gives the same string", () => {
  test.each([
    [
      "a.vert",
      "// note\n/// kept\nfloat x; /* b\nc */ float y;\n\n// gap\n\n  float z;  \n/** doc */\n",
    ],
    [
      "a.fs",
      "#include a\n#include 'a.glsl';\n#include \"lib/b\"",
      { warnDuplicatedImports: false },
    ],
    [
      "a.vs",
      "#include a\n#include lib/b\n#include a;\nfloat z;",
      { removeDuplicatedImports: true },
    ],
    ["m.glsl", "  #include d.frag; // c\nfloat u; #include a\n// #include no\n/*\n#include no\n*/"],
    [
      "a.frag",
      "// licence\n#version 300 es\n#ifdef X\n#include <common>\n#else\n#include<b>\n#endif",
    ],
    ["a.frag", "#import a\n#include a\n@use d.frag;", { importKeywords: ["#import", "@use"] }],
    ["a.frag", "#include d", { defaultExtension: "frag" }],
    ["a.frag", "\uFEFFfloat x;\r\n#include node_modules/pkg/p\r\n#define A \\\r\n 1\r\n"],
    ["a.frag", "#include a", { onComplete: async (text, path) => text + path.slice(-6) }],
    [
      "a.wgsl",
      "#include w.wgsl\n// c\n@vertex\nfn m() -> f32 {\n  let a = 1 - -2;\n}",
      { minify: true },
    ],
    ["a.shader", "#include a", { include: "**/*.shader" }],
    ["a.frag?raw", "#include a // as it is"],
  ])("for %s with %j", async (name, text, options?) => {
    const files = { ...CHUNKS, [name.replace("?raw", "")]: text };
    const expected = await importer("vite", real).load(`./${name}`, files, options);
    expect(await ours.load(`./${name}`, files, options)).toBe(expected);
  });
});

const MATERIAL = `#include <common>
#include ./lib/wave;
void main() {
#ifdef USE_RED
  gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0);
#else
  float level = wave(cameraPosition.x * float(TAPS));
  gl_FragColor = vec4(level);
#endif
}`;
const WAVE = "// A wave.\nfloat wave(float x) {\n  /* twice */ return sin(x) * 2.0;\n}";
const material = { "a.frag": MATERIAL, "lib/wave.glsl": WAVE };

describe.each(Object.entries({ vite: glsl, rollup, webpack, esbuild }))("%s", (name, plugin) => {
  const { load, failure } = importer(name, plugin);

  test("leaves #if and chunks to the engine, and ships no prelude", async () => {
    const text = await load("./a.frag", material);
    expect(text).toMatch(/^#include <common>\nfloat wave[^]*#ifdef USE_RED[^]*#else/);
    expect(text).not.toContain("uniform");
  });

  test("fails at the line and column of an include", async () => {
    const files = { ...material, "lib/wave.glsl": WAVE.replace("2.0", "2") };
    expect(await failure("./a.frag", files)).toMatch(/wave\.glsl:3:22[^]*twice/);
  });

  test("reads UTF-16", async () => {
    const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
    const files = { "a.frag": utf16(MATERIAL), "lib/wave.glsl": utf16(WAVE).swap16() };
    expect(await load("./a.frag", files)).toBe(await load("./a.frag", material));
  });
});

test("finds includes from the root, and in packages", async () => {
  const files = { ...CHUNKS, "s/a.frag": "#include /b\n#include pkg/p" };
  expect(await ours.load("./s/a.frag", files, { root: "/lib" })).toBe(
    "float a;\nfloat b;\nfloat p;",
  );
});

test.each([
  ["float x;\n#include gone", /'gone' cannot be found[^]*a\.frag:2:1/],
  ["#include a.frag", /includes itself/],
  ["void main() {\n  gl_FragColor = vec4(tim);\n}", /'tim'[^]*a\.frag:2:23/],
])("refuses %j", async (text, message) => {
  expect(await ours.failure("./a.frag", { "a.frag": text })).toMatch(message);
});

test("a check can be turned off, and sees what a callback fills in", async () => {
  const text = "void main() { gl_FragColor = vec4(%level%); }";
  const verdict = (source, options?) => ours.failure("./a.frag", { "a.frag": source }, options);
  expect(await verdict(text)).not.toBe("built");
  expect(await verdict(text, { check: "warn" })).toBe("built");
  expect(await verdict("void main() { csm_Position.y += 1.0; }")).toBe("built");
  expect(await verdict(`// xshade-check off\n${text}`)).toBe("built");
  expect(await verdict(text, { onComplete: (s) => s.replace("%level%", "1.0") })).toBe("built");
});

test("minifies, and keeps what the engine reads", async () => {
  const text = await ours.load("./a.frag", material, { minify: true });
  expect(text).toMatch(/^#include <common>\nfloat wave\(float \w\)\{return sin\(\w\)\*2\.;\}/);
  expect(text).toContain("\n#ifdef USE_RED\n");
});

test("reads xshade.json", async () => {
  const files = {
    "xshade.json":
      '{ "environment": "shadertoy", "includeFolders": ["lib"], "defines": { "N": 2 } }',
    "lib/wave.glsl": WAVE,
    "toy.glsl":
      "#include wave\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(wave(iTime) * float(N)); }",
  };
  expect(await ours.load("./toy.glsl", files)).toMatch(/^#define N 2\nfloat wave[^]*\(N\)\); }$/);
  const misspelt = { ...files, "toy.glsl": files["toy.glsl"].replace("iTime", "iTme") };
  expect(await ours.failure("./toy.glsl", misspelt)).toMatch(/toy\.glsl:2:/);
  const broken = { ...files, "xshade.json": '{\n"enviroment": "three" }' };
  expect(await ours.failure("./toy.glsl", broken)).toMatch(/xshade\.json:2:.*'environment'/);
});
