import { expect, test } from "vitest";
import { BAD, sandbox } from "./sandbox.js";

const UNTIDY = "void main(){int a=1;a++;}";

test("format rewrites a folder's shaders by .editorconfig, and --check only lists them", async () => {
  const { xshade, text } = sandbox({
    ".editorconfig": "root = true\n[*.frag]\nindent_style = tab\n[*.{hlsl,fx}]\nindent_size = 2\n",
    "s/a.frag": UNTIDY,
    "s/b.hlsl": UNTIDY,
    "s/notes.txt": UNTIDY,
  });
  expect(await xshade("format", "--check", "s")).toMatchObject({
    status: 2,
    stdout: "s/a.frag\ns/b.hlsl\n",
  });
  expect(text("s/a.frag")).toBe(UNTIDY);
  expect((await xshade("format", "s")).status).toBe(0);
  expect(text("s/a.frag")).toBe("void main() {\n\tint a = 1;\n\ta++;\n}\n");
  expect(text("s/b.hlsl")).toBe("void main() {\n  int a = 1;\n  a++;\n}\n");
  expect(text("s/notes.txt")).toBe(UNTIDY);
  expect(await xshade("format", "--check", "s")).toMatchObject({ status: 0, stdout: "" });
});

test.each([
  ["latin1", "// \x93\xfa\xa0\r\n"],
  ["utf8", "\uFEFF// é\n"],
  ["utf16le", "\uFEFF// é\n"],
])("format keeps the bytes of a comment in %s", async (encoding, comment) => {
  const { xshade, bytes } = sandbox({ "a.vert": Buffer.from(`${comment}int a=1;`, encoding) });
  await xshade("format", "a.vert");
  expect(bytes("a.vert").toString(encoding).trimEnd()).toBe(`${comment}int a = 1;`);
});

test("minify renames across the stages of a program", async () => {
  const { xshade, text } = sandbox({
    "p.vert": "attribute vec4 at; varying vec4 color; void main() { color = gl_Position = at; }",
    "p.frag": "varying lowp vec4 color; void main() { gl_FragColor = color * GAIN; }",
  });
  const flags = ["-DGAIN=2.0", "--rename-interface", "names.json", "--out-dir", "out"];
  expect((await xshade("minify", "p.vert", "p.frag", ...flags)).status).toBe(0);
  expect(JSON.parse(text("names.json"))).toEqual({ color: "A", at: "B" });
  expect(text("out/p.vert")).toBe("attribute vec4 B;varying vec4 A;void main(){A=gl_Position=B;}");
  expect(text("out/p.frag")).toBe("varying lowp vec4 A;void main(){gl_FragColor=A*2.;}");
});

test("minify writes nothing for a wrong shader, and never over its source", async () => {
  const { xshade, list } = sandbox({ "a.frag": BAD });
  const { status, stderr } = await xshade("minify", "a.frag", "-o", "b.frag");
  expect([status, list()]).toEqual([2, ["a.frag"]]);
  expect(stderr).toContain("a.frag:3");
  expect((await xshade("minify", "a.frag", "--out-dir", ".")).status).toBe(1);
});

test("format takes only the shaders of an open pattern, also under a folder with brackets", async () => {
  const { xshade } = sandbox({
    "s [1]/a.frag": UNTIDY,
    "s [1]/a.js": UNTIDY,
    "s [1]/a.inc": UNTIDY,
    "s [1]/node_modules/p/b.frag": UNTIDY,
  });
  expect((await xshade("format", "--check", "s [1]/**/*")).stdout).toBe("s [1]/a.frag\n");
  expect((await xshade("format", "--check", "s [1]/*.inc")).stdout).toBe("s [1]/a.inc\n");
});
