// Environments and the project file.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { codes, startEditor } from "./editor.js";

const toy = (body) => `void mainImage(out vec4 color, in vec2 pixel) {
  color = vec4(pixel / iResolution.xy, 0, 1); ${body}
}`;
const material = (body) => `#include <common>
uniform sampler2D map;
varying vec2 coord;
void main() { gl_FragColor = texture(map, coord) * PI * fwidth(coord.x) * cameraPosition.y; ${body} }`;

/** As much of three.module.js as has a chunk. */
const THREE = {
  "node_modules/three/build/three.module.js": `var common = "#define PI 3.14\\nfloat pow2(float x) { return x * x; }";
const ShaderChunk = {\n\tcommon: common\n};`,
};

const textAt = ({ uri, range }) =>
  readFileSync(fileURLToPath(uri), "utf8").split("\n")[range.start.line];

test("a Shadertoy shader is known by its mainImage, and its mistakes are found", async () => {
  const editor = await startEditor();
  expect(await editor.check("a.glsl", toy("color *= sin(iTime);"))).toEqual([]);
  expect(codes(await editor.check("a.frag", toy("float gain = 1; sin(iTme);")))).toEqual([
    "initializer-mismatch",
    "unknown-name",
  ]);
});

test("hover, completion and definition know an environment's names", async () => {
  const editor = await startEditor(THREE);
  const { contents } = await editor.ask("hover", "a.glsl", toy("iTi¦me;"));
  expect(contents.value).toMatch(/uniform float iTime[^]*Seconds since/);
  const offered = async (name, text) =>
    (await editor.ask("completion", name, text)).items.map(({ label }) => label);
  expect(await offered("a.glsl", toy("¦"))).toContain("iMouse");
  expect(await offered("a.glsl", toy("iMouse.¦"))).toContain("xyzw");
  expect(await offered("b.frag", material("¦"))).toEqual(
    expect.arrayContaining(["cameraPosition", "pow2", "PI", "gl_FragColor"]),
  );
  const definition = async (name, text) => textAt(await editor.ask("definition", name, text));
  expect(await definition("a.glsl", toy("iTi¦me;"))).toBe("uniform float iTime;");
  expect(await definition("b.frag", material("po¦w2(1.0);"))).toMatch(/^float pow2/);
  expect(await definition("b.frag", material("P¦I;"))).toBe("#define PI 3.14");
});

test("an environment's text is neither renamed nor listed", async () => {
  const editor = await startEditor();
  const rename = (text) => editor.ask("rename", "a.glsl", text, { newName: "other" });
  await expect(rename(toy("iTi¦me;"))).rejects.toThrow("Only a name");
  await expect(rename(toy("").replace("main", "ma¦in"))).rejects.toThrow("would break");
  expect(editor.apply(await rename(toy("pi¦xel;")))).toEqual({
    "a.glsl": toy("pixel;").replaceAll("pixel", "other"),
  });
  expect(await editor.ask("documentSymbol", "a.glsl", toy(""))).toMatchObject([
    { name: "mainImage" },
  ]);
});

test.each([{}, THREE])(
  "a three.js material needs no setting, with or without a copy",
  async (files) => {
    const editor = await startEditor(files);
    expect(await editor.check("a.frag", material(""))).toEqual([]);
    expect(await editor.check("a.frag", material("cord;"))).toMatchObject([
      { code: "unknown-name", message: expect.stringContaining("'coord'") },
    ]);
    const vertex =
      "void main() { gl_Position = projectionMatrix * modelViewMatrix * position.xyzz; }";
    expect(await editor.check("vertex.glsl", vertex)).toEqual([]);
  },
);

test("a whole shader is never given an environment, even beside three.js", async () => {
  const editor = await startEditor(THREE);
  for (const [name, text] of Object.entries({
    "a.vert": "#version 450\nvoid main() { gl_Position = projectionMatrix[gl_VertexIndex]; }",
    "b.vert": "#version 300 es\nvoid main() { gl_Position = projectionMatrix[0]; }",
    "c.frag": `#version 450\n${toy("")}`,
  }))
    expect([name, codes(await editor.check(name, text))]).toEqual([name, ["unknown-name"]]);
});

test("a mainImage that an open shader includes is read as part of it", async () => {
  const editor = await startEditor({ "toy.glsl": toy("float x = own;") });
  await editor.check(
    "a.frag",
    '#version 450\nvec3 iResolution; int own;\n#include "toy.glsl"\nvoid main() {}',
  );
  expect(await editor.check("toy.glsl")).toEqual([]);
});

test("the setting overrides both the guess and the project file", async () => {
  const files = { "xshade.json": '{ "environment": "three" }' };
  const off = await startEditor(files, { environment: "none" });
  expect(codes(await off.check("a.frag", material("")))).toContain("include-not-found");
  const other = await startEditor(files, { environment: "shadertoy" });
  expect(await other.check("a.frag", toy(""))).toEqual([]);
});

test("the project file gives options, folders, entries and an environment of one's own", async () => {
  const editor = await startEditor({
    "engine/prelude.glsl": "precision highp float; uniform vec4 tint[LIGHTS];",
    "xshade.json": JSON.stringify({
      includeFolders: ["engine"],
      defines: { LIGHTS: 2 },
      environment: {
        prelude: "#include <prelude.glsl>",
        epilogue: "void main() { gl_FragColor = shade(); }",
      },
      shaders: [
        { files: "*.hlsl", entryPoints: { Go: "cs_6_6" }, permutations: { SIZE: [8, 16] } },
      ],
    }),
  });
  expect(await editor.check("fx/a.glsl", "vec4 shade() { return tint[1]; }")).toEqual([]);
  expect(codes(await editor.check("fx/a.glsl", "vec4 shade() { return tnt[1]; }"))).toEqual([
    "unknown-name",
  ]);
  expect(
    editor.show(await editor.ask("definition", "fx/a.glsl", "vec4 shade() { return ti¦nt[1]; }")),
  ).toBe("engine/prelude.glsl:1 tint");
  expect(await editor.check("a.hlsl", "[numthreads(SIZE, 1, 1)] void Go() {}")).toEqual([]);
  expect(
    await editor.check("a.hlsl", "[numthreads(SIZE, 1, 1)] float4 Go() : SV_Target { return 0; }"),
  ).toHaveLength(1);
});

test("a project file that appears, breaks or changes is noticed", async () => {
  const editor = await startEditor();
  expect(codes(await editor.check("a.frag", "#version 450\nvoid main() { N; }"))).toEqual([
    "unknown-name",
  ]);
  const save = (text) =>
    editor.diagnosticsAfter("a.frag", () => {
      editor.write("xshade.json", text);
      const changes = [{ uri: editor.uri("xshade.json"), type: 2 }];
      return editor.notify("workspace/didChangeWatchedFiles", { changes });
    });
  expect(await save('{ "defines": { "N": 1 } }')).toEqual([]);
  const [problem] = await save('{\n"define": { "N": 1 } }');
  expect(problem).toMatchObject({
    code: "project-file",
    relatedInformation: [
      { location: { uri: editor.uri("xshade.json"), range: { start: { line: 1 } } } },
    ],
  });
  editor.write("xshade.json", '{ "defines": { "M": 1 } }');
  expect(await editor.check("a.frag", "#version 450\nvoid main() { M; }")).toEqual([]);
});

test("a web shader's includes are read as a bundler reads them", async () => {
  const editor = await startEditor({
    "lib/a.glsl": "#include ./b;\nfloat a() { return b(); }",
    "lib/b.glsl": "float b() { return 1.0; }",
    "node_modules/noise/c.glsl": "float c() { return 1.0; }",
  });
  const shader = (line, call) =>
    `precision highp float;\n${line} // note\nvoid main() { ${call}(); }`;
  for (const name of [
    "../lib/a.glsl",
    "../lib/a;",
    "'../lib/a.glsl'",
    '"../lib/a.glsl";',
    "/lib/a",
  ])
    expect([name, await editor.check("src/a.frag", shader(`#include ${name}`, "a"))]).toEqual([
      name,
      [],
    ]);
  expect(await editor.check("src/a.frag", shader("#include noise/c.glsl", "c"))).toEqual([]);
  const [missing] = await editor.check("src/a.frag", shader("#include ./nope.glsl", "main"));
  expect(missing.message).toContain("'./nope.glsl'");
  const edit = await editor.ask("rename", "lib/b.glsl", "float ¦b() { return 1.0; }", {
    newName: "z",
  });
  expect(editor.apply(edit)["lib/a.glsl"]).toBe("#include ./b;\nfloat a() { return z(); }");
});

test("a Shadertoy channel that is read by a direction is a cube map", async () => {
  const editor = await startEditor();
  const both = "texture(iChannel0, pixel) + texture(iChannel1, pixel.xyx);";
  expect(await editor.check("a.glsl", toy(both))).toEqual([]);
  expect(codes(await editor.check("a.glsl", toy("texture(iChannel0, 1.0);")))).toEqual([
    "no-overload",
  ]);
});
