import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { complaintOf } from "../src/dawn.mjs";
import { casesInFolder, judge } from "../src/sweep.mjs";

const FILES = {
  "a.vert": "layout(location = 0) out vec4 v; void main() { v = gl_Position = vec4(1); }",
  "a.frag":
    "layout(location = 0) in vec4 v; layout(location = 0) out vec4 c; void main() { c = v; }",
  "b.comp": "double d; void main() { d = 1.0; }",
  "c.comp": "void main() { nonsense; }",
};

test("sorts a folder's shaders, and sees what Dawn refuses", async () => {
  const folder = mkdtempSync(join(tmpdir(), "sweep-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(FILES))
    writeFileSync(join(folder, name), `#version 450\n${text}`);
  const results = [];
  for (const item of casesInFolder(folder, [], true)) results.push(await judge(item));
  expect(results.map(({ verdict }) => verdict)).toEqual(["passed", "lacking", "source"]);

  const [vertex, fragment] = results[0].stages;
  const planted = { ...fragment, code: fragment.code.replace("@location(0) v", "@location(5) v") };
  expect(await complaintOf([vertex, planted], vertex.pipeline)).toMatch(/location 5/);
});
