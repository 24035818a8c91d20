// Quick fixes, formatting, and renames that must reach every user.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { startEditor } from "./editor.js";

const WHOLE = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };

test("suggestions become fixes", async () => {
  const editor = await startEditor();
  const fixed = async (name, text) => {
    const actions = await editor.ask("codeAction", name, text, {
      range: WHOLE,
      context: { diagnostics: [] },
    });
    return actions.map(({ edit }) => editor.apply(edit)[name]);
  };
  const es = (body) =>
    `#version 300 es\nprecision highp float;\nint f(vec2 v) { ${body} }\nvoid main() {}`;
  for (const [wrong, right] of [
    ["normalise(v); return 1;", "normalize(v); return 1;"],
    ["return v.x * 2.0;", "return int(v.x * 2.0);"],
    ["v.x = 1 + 2; return 1;", "v.x = float(1 + 2); return 1;"],
    ["return 1", "return 1;"],
  ])
    expect(await fixed("a.frag", es(wrong))).toEqual([es(right)]);
  expect(await fixed("a.frag", "// Title\r\nfloat x;\r\nvoid main() {}")).toEqual([
    "// Title\r\nprecision mediump float;\r\nfloat x;\r\nvoid main() {}",
  ]);
  // The newer version would mend this error too, but it has no gl_FragColor.
  const old = "precision highp float; void main() { gl_FragColor.x = dFdx(1.0); }";
  expect(await fixed("a.frag", old)).toEqual([
    `#extension GL_OES_standard_derivatives : enable\n${old}`,
  ]);
  expect(await fixed("a.frag", "#version 450\nvoid main() { gl_FragColor; }")).toEqual([
    "#version 450 compatibility\nvoid main() { gl_FragColor; }",
  ]);
  const hlsl = "struct S { float field; }; float4 main(S s : S) : SV_Target { return s.feld; }";
  expect(await fixed("a.hlsl", hlsl)).toEqual([hlsl.replace("feld", "field")]);
  expect(await fixed("a.frag", es("return nothingLikeIt;"))).toEqual([]);
});

test("formatting follows .editorconfig, and the editor where that is silent", async () => {
  const editor = await startEditor({ "tabs/.editorconfig": "[*.hlsl]\nindent_style = tab" });
  const formatted = async (name, text) => {
    const edits = await editor.ask("formatting", name, text, {
      options: { tabSize: 2, insertSpaces: true },
    });
    return edits && TextDocument.applyEdits(TextDocument.create("", "", 0, text), edits);
  };
  expect(await formatted("a.frag", "void main(){\nint a=1;}")).toBe(
    "void main() {\n  int a = 1;\n}\n",
  );
  expect(await formatted("tabs/a.hlsl", "void main(){\nBuffer<int>a;}")).toBe(
    "void main() {\n\tBuffer<int> a;\n}\n",
  );
  expect(await formatted("a.js", "let a=glsl`void main(){}`")).toBeNull();
});

const BASE = "float shade() { return 1.0; }";
const user = (header) => `#version 450\n#include ${header}\nvoid main() { shade(); }`;
const renameIn = (editor) =>
  editor.ask("rename", "base.glsl", BASE.replace("sh", "sh¦"), { newName: "lit" });
const filesOf = (editor, { changes }) =>
  Object.keys(changes)
    .map((uri) => uri.slice(editor.uri("").length + 1))
    .sort();

test("rename reaches users behind a header of any name, or one that a macro names", async () => {
  const editor = await startEditor({
    "base.glsl": BASE,
    "middle.h": '#include "base.glsl"\nfloat twice() { return 2.0 * shade(); }',
    ".generated/odd.txt": '#include "../base.glsl"',
    "a.frag": user('"middle.h"'),
    "b.frag": user('".generated/odd.txt"'),
    "c.frag": user("NAME").replace("#include", '#define NAME "base.glsl"\n#include'),
    "apart.frag": `#version 450\n${BASE}\nvoid main() { shade(); }`,
  });
  expect(filesOf(editor, await renameIn(editor))).toEqual([
    "a.frag",
    "b.frag",
    "base.glsl",
    "c.frag",
    "middle.h",
  ]);
});

test("rename follows links to files and folders, and edits each file once", async () => {
  const editor = await startEditor({
    "base.glsl": BASE,
    "a.frag": user('"link.glsl"'),
    "sub/b.frag": user('"up/base.glsl"'),
  });
  symlinkSync("base.glsl", join(editor.root, "link.glsl"));
  symlinkSync("..", join(editor.root, "sub/up"));
  const edit = await renameIn(editor);
  expect(filesOf(editor, edit)).toEqual(["a.frag", "base.glsl", "sub/b.frag"]);
  expect(editor.apply(edit)["base.glsl"]).toBe(BASE.replace("shade", "lit"));
});

test("rename edits a file in any encoding, unless the column depends on the editor's guess", async () => {
  const text = user('"base.glsl"');
  const shiftJis = "/* \x93\xfa\x96\x7b */";
  const editor = await startEditor({
    "base.glsl": BASE,
    "wide.frag": Buffer.from(`\uFEFF${text}`, "utf16le"),
    "after.frag": Buffer.from(`${text} ${shiftJis}`, "latin1"),
  });
  const { changes } = await renameIn(editor);
  for (const name of ["wide.frag", "after.frag"])
    expect(changes[editor.uri(name)]).toMatchObject([
      { range: { start: { line: 2, character: 14 } } },
    ]);
  editor.write("before.frag", Buffer.from(text.replace("void", `${shiftJis} void`), "latin1"));
  await expect(renameIn(editor)).rejects.toThrow("before.frag is not UTF-8");
  await editor.set("before.frag", text.replace("void", "/* 日本 */ void"));
  expect((await renameIn(editor)).changes[editor.uri("before.frag")][0].range.start.character).toBe(
    23,
  );
});
