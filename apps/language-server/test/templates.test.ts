// Shaders in the template strings of scripts.
import { expect, test } from "vitest";
import { codes, startEditor } from "./editor.js";

const script = (body, top = "") => `const quote = /[\`"]/, note = "glsl\`"; // glsl\`
export const shader = glsl\`
  precision highp float;
  ${top}
  uniform vec3 tint;
  void main() {
    ${body}
  }\`;
const plain = \`void main() { nope; }\`;`;

test("each marked template is a shader of its own, at the script's lines and columns", async () => {
  const editor = await startEditor();
  const text = `${script("gl_FragColor = vec4(tnt, 1);")}
const vertex = /* glsl */ \`
  #version 300 es
  in vec4 tint; void main() { gl_Position = tint.xyzq; }\`;`;
  const found = await editor.check("a.ts", text, "typescript");
  expect(found.map(({ range }) => editor.show({ uri: editor.uri("a.ts"), range }))).toEqual([
    "a.ts:7 tnt",
    "a.ts:12 xyzq",
  ]);
  expect(await editor.check("a.ts", "const none = 1;")).toEqual([]);
});

test("what a hole holds causes no error, and hides none elsewhere", async () => {
  const editor = await startEditor();
  for (const [body, top] of [
    ["float x = ${a}.0 + 1.${b} * ${c.toFixed(`${2}`)};"],
    ["float w[${n}]; w[3] = 1.0;\nfor (int i = 0; i < N; i++) w[i] = 0.0;", "#define N ${n}"],
    ["gl_FragColor = vec4(${\n  rgb.join()\n}, 1.0);"],
    ["float light${i} = 1.0;\nlight${i} *= 2.0;"],
    ["tint.${channel};"],
    ["gl_FragColor.r = simplex(tint);", "${noise}"],
    ["${a} ${b}\n${flag ? 'discard;' : ''}"],
    ["", "#if ${mode} == 2\n#endif"],
    ["", "// \\` and ${x}"],
  ]) {
    expect([body, await editor.check("a.js", script(body, top))]).toEqual([body, []]);
    const planted = await editor.check("a.js", script(`${body}\nfloat late = tint;`, top));
    expect([body, codes(planted)]).toEqual([body, ["initializer-mismatch"]]);
  }
  expect(await editor.check("a.js", script("", "${precision} float f;\n${a} x y;"))).toEqual([]);
  expect(await editor.check("a.js", script("tnt;", "${noise}"))).toMatchObject([{ severity: 2 }]);
});

test("a hole may hold the version, and a part of a shader is not held to a whole one's rules", async () => {
  const editor = await startEditor();
  for (const part of [
    "${header}\nout vec4 color; void main() { color = vec4(1u); }",
    "transformed.y += sin(time);",
    "if (alpha < 0.5) { discard; } else if (x) { y(); }",
    "uniform float time;\nvoid main() {",
    "float wave(float x) { return sin(x * time); }",
  ])
    expect([part, await editor.check("a.js", `glsl\`${part}\``)]).toEqual([part, []]);
  expect(codes(await editor.check("a.js", "glsl`float f() { return 1.0 }`"))).toEqual([
    "missing-semicolon",
  ]);
});

test("a script that uses three.js gives its shaders that environment", async () => {
  const editor = await startEditor();
  const text = `import { ShaderMaterial } from "three";
    const view = <p>it's {glsl\`varying vec2 at; void main() { gl_FragColor = at.xyxy * cameraPositon.x; }\`}</p>;`;
  expect(await editor.check("a.jsx", text)).toMatchObject([
    { message: expect.stringContaining("did you mean 'cameraPosition'") },
  ]);
});

test("requests are answered inside a template, and only there", async () => {
  const editor = await startEditor();
  expect((await editor.ask("hover", "a.js", script("ti¦nt;"))).contents.value).toContain(
    "uniform vec3 tint",
  );
  expect((await editor.ask("completion", "a.js", script("tint.¦"))).items[0].label).toBe("x");
  expect(await editor.ask("completion", "a.js", `${script("")} tint.¦`)).toBeNull();
  const other = script("tint;").replaceAll("const ", "var ");
  const edit = await editor.ask("rename", "a.js", script("ti¦nt;") + other, { newName: "hue" });
  expect(editor.apply(edit)).toEqual({ "a.js": script("tint;").replaceAll("tint", "hue") + other });
  await expect(
    editor.ask("rename", "a.js", "glsl`float wa¦ve() { return 1.0; }`", { newName: "x" }),
  ).rejects.toThrow("part of other shaders");
});

test("a script is read wherever it is cut off", async () => {
  const editor = await startEditor();
  const text = script("float x = ${f(`${a}`)} + ${b};");
  for (let end = 0; end < text.length; end += 3)
    expect(await editor.check("a.js", text.slice(0, end))).toBeInstanceOf(Array);
});
