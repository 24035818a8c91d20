import { once } from "node:events";
import { expect, test } from "vitest";
import { codes, startEditor } from "./editor.js";

const range = (line, from, to) => ({
  start: { line, character: from },
  end: { line, character: to },
});
const MAIN = `#version 450\n#include "lib/outer.glsl"\nvoid main() { float x = inner(); }`;
const LIBRARY = {
  "lib/outer.glsl": `#include "../lib/inner.glsl"`,
  "lib/inner.glsl": "float inner() { return 1.0; }",
};

test("an error has its range and code, and goes with the edit that mends it", async () => {
  const editor = await startEditor();
  const text = "#version 450\r\nvoid main() { /* 🎨 */ float x = y; }";
  expect(await editor.check("a.frag", text)).toMatchObject([
    { code: "unknown-name", severity: 1, range: range(1, 33, 34) },
  ]);
  const edit = {
    textDocument: { uri: editor.uri("a.frag"), version: 2 },
    contentChanges: [{ range: range(1, 33, 34), text: "1.0" }],
  };
  expect(
    await editor.diagnosticsAfter("a.frag", () => editor.notify("textDocument/didChange", edit)),
  ).toEqual([]);
});

test("notes are related information", async () => {
  const editor = await startEditor();
  const [{ relatedInformation }] = await editor.check(
    "a.frag",
    "#version 450\nfloat a;\nint a;\nvoid main() {}",
  );
  expect(relatedInformation).toMatchObject([
    { location: { uri: editor.uri("a.frag"), range: { start: { line: 1 } } } },
  ]);
});

test("an error in an include stands on the #include line, and leads to its place", async () => {
  const editor = await startEditor({
    ...LIBRARY,
    "lib/inner.glsl": "float inner() { return nope; }",
  });
  const [error] = await editor.check("a.frag", MAIN);
  expect(error).toMatchObject({ code: "unknown-name", range: range(1, 0, 25) });
  expect(editor.show(error.relatedInformation[0].location)).toBe("lib/inner.glsl:1 nope");
});

test("an open include wins over the disk until it is closed", async () => {
  const editor = await startEditor(LIBRARY);
  expect(await editor.check("a.frag", MAIN)).toEqual([]);
  const edit = () => editor.set("lib/inner.glsl", "float renamed() { return 1.0; }");
  expect(codes(await editor.diagnosticsAfter("a.frag", edit))).toEqual(["unknown-function"]);
  const close = () =>
    editor.notify("textDocument/didClose", { textDocument: { uri: editor.uri("lib/inner.glsl") } });
  expect(await editor.diagnosticsAfter("a.frag", close)).toEqual([]);
});

test("a missing include that appears on the disk is noticed", async () => {
  const editor = await startEditor();
  expect(
    codes(await editor.check("a.frag", `#version 450\n#include "b.glsl"\nvoid main() {}`)),
  ).toEqual(["include-not-found"]);
  editor.write("b.glsl", "");
  const changes = [{ uri: editor.uri("b.glsl"), type: 1 }];
  expect(
    await editor.diagnosticsAfter("a.frag", () =>
      editor.notify("workspace/didChangeWatchedFiles", { changes }),
    ),
  ).toEqual([]);
});

test("a header alone gets only the errors that no includer could mend", async () => {
  const editor = await startEditor();
  const needy = `#ifndef COUNT\n#error define COUNT\n#endif
    PRECISION float weights[COUNT];
    vec4 shade(Light light) { return texture(map, uv) * light.color * gl_Position.x * dFdx(1.0); }`;
  expect(await editor.check("a.glsl", needy)).toEqual([]);
  expect(
    await editor.check(
      "a.hlsli",
      "float4 shade(Light light) { return map.Sample(s, light.uv) + (Fog)0; }",
    ),
  ).toEqual([]);
  expect(
    codes(
      await editor.check("b.glsl", "float f(vec2 v) { return v.z; }\nfloat g() { return 1.0 }"),
    ),
  ).toEqual(["bad-swizzle", "missing-semicolon"]);
});

test("a header is checked in full as part of an open includer", async () => {
  const editor = await startEditor();
  expect(await editor.check("b.glsl", "float f() { return given + absent; }")).toEqual([]);
  const open = () =>
    editor.set("a.frag", `#version 450\nfloat given;\n#include "b.glsl"\nvoid main() {}`);
  expect(await editor.diagnosticsAfter("b.glsl", open)).toMatchObject([
    { range: range(0, 27, 33) },
  ]);
});

test("the stage and the target need no setting", async () => {
  const editor = await startEditor({
    "sets.glsl": "layout(set = 0, binding = 0) uniform U { float u; };",
  });
  const shaders = {
    "webgl1.frag":
      "precision mediump float; uniform sampler2D s; void main() { gl_FragColor = texture2D(s, vec2(0)); }",
    "webgl2.vert":
      "#version 300 es\nuniform mat4 m; in vec4 p; void main() { gl_Position = m * p * float(gl_VertexID); }",
    "vulkan.vert":
      "#version 450\nlayout(push_constant) uniform P { float p; }; void main() { gl_Position = vec4(gl_VertexIndex); }",
    "included.frag": `#version 450\n#include "sets.glsl"\nvoid main() { u; }`,
    "words.glsl": "#version 450\nlayout(local_size_x = 8) in; void main() { barrier(); }",
    "pragma.glsl":
      "#version 450\n#pragma shader_stage(vertex)\nvoid main() { gl_PointSize = 1.0; }",
    "both.hlsl":
      "float4 VSMain(float4 p : POSITION) : SV_Position { return p; }\nfloat4 PSMain(float x : X) : SV_Target { return ddx(x); }",
    "untitled:1": "#version 450\nvoid main() { discard; }",
  };
  for (const [name, text] of Object.entries(shaders))
    expect([name, await editor.check(name, text)]).toEqual([name, []]);
  expect(codes(await editor.check("a.vert", "#version 450\nvoid main() { discard; }"))).toEqual([
    "wrong-stage",
  ]);
  expect(
    codes(await editor.check("a.txt", "float4 PS() : SV_Target { return nope; }", "hlsl")),
  ).toEqual(["unknown-identifier"]);
});

test("settings give include folders, macros and the target, and can change", async () => {
  const settings = { includeFolders: ["lib"], defines: { COUNT: 2 } };
  const editor = await startEditor(LIBRARY, settings);
  expect(
    await editor.check(
      "a.frag",
      "#version 450\n#include <inner.glsl>\nuniform float w[COUNT];\nvoid main() {}",
    ),
  ).toEqual([]);
  const xshade = { ...settings, target: "vulkan1.1", stage: "pixel", colour: 1 };
  const change = () => editor.notify("workspace/didChangeConfiguration", { settings: { xshade } });
  expect(codes(await editor.diagnosticsAfter("a.frag", change))).toContain("must-be-in-block");
  expect(editor.messages.join()).toMatch(
    /xshade.stage must be one of "vertex".*no setting xshade.colour/,
  );
});

test("the server ends when it is asked to", async () => {
  const { server, connection, notify } = await startEditor();
  await connection.sendRequest("shutdown");
  const exit = once(server, "exit");
  await notify("exit");
  expect(await exit).toEqual([0, null]);
});
