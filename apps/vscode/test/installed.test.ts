// Set SCREENSHOTS to a folder to see what each test saw.
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { hasEditor, startCodeServer } from "./code-server.js";

const SOON = { timeout: 30_000, interval: 100 };

const FILES = {
  "toy.frag": `void mainImage(out vec4 color, in vec2 pixel) {
  vec2 uv=pixel/iResolution.xy; // from 0 to 1
  color = vec4(uv, smoothstep(0.2, 0.8, sin(iTme)), 1.0);
}
`,
  "lit.hlsl": "float4 main(float3 n : NORMAL) : SV_Target {\n  return saturate(n.y * GAIN);\n}\n",
  "material.js": `const strength = 2;
export const vertexShader = /* glsl */ \`
  void main() {
    vec3 moved = positon * \${strength}.0;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(moved, 1.0);
  }\`;
`,
  "sub/xshade.json": '// Comments are allowed.\n{ "includeFolders": 3 }\n',
};

describe.skipIf(!hasEditor)("the installed extension", () => {
  let editor;
  let page;
  beforeAll(async () => {
    editor = await startCodeServer(FILES);
    page = editor.page;
  }, 120_000);
  afterAll(() => editor?.stop());
  afterEach(async ({ task }) => {
    const folder = process.env.SCREENSHOTS;
    if (folder)
      await page.screenshot({ path: join(folder, `${task.name.split(" ", 2).join("-")}.png`) });
  });

  const inEditor = (selector) => page.locator(`.editor-instance ${selector}`);
  const word = (text) => inEditor(".view-line").getByText(text).first();
  const colourOf = (text) => word(text).evaluate((span) => getComputedStyle(span).color);
  const coloursOf = async (...words) => new Set(await Promise.all(words.map(colourOf))).size;
  const text = async () => (await inEditor(".view-lines").innerText()).replaceAll("\u00a0", " ");
  const errors = () => inEditor(".squiggly-error").count();
  const hover = async () => (await page.locator(".monaco-hover:visible").allInnerTexts()).join();
  const open = (name) => page.locator(".explorer-item", { hasText: name }).click();

  async function hoverOver(name) {
    await word(name).click();
    await page.keyboard.press("Control+k");
    await page.keyboard.press("Control+i");
  }

  test("a Shadertoy shader is coloured, explained, mended and formatted", async () => {
    await open("toy.frag");
    await expect.poll(errors, SOON).toBe(1);
    await expect.poll(() => coloursOf("vec2", "0.2", "from"), SOON).toBe(3);
    await word("iTme").click();
    await inEditor(".lightBulbWidget").or(inEditor(".codicon-gutter-lightbulb-auto-fix")).waitFor();
    await page.keyboard.press("Shift+Alt+Period");
    await expect.poll(text, SOON).toContain("sin(iTime)");
    await expect.poll(errors, SOON).toBe(0);
    await page.keyboard.press("Control+Shift+i");
    await expect.poll(text, SOON).toContain("uv = pixel / iResolution.xy");
    await hoverOver("smoothstep");
    await expect.poll(hover, SOON).toContain("S-curve");
  });

  test("an HLSL file follows a new project file, and is completed", async () => {
    await open("lit.hlsl");
    await expect.poll(errors, SOON).toBe(1);
    editor.write("project/xshade.json", '{ "defines": { "GAIN": 2 } }');
    await expect.poll(errors, SOON).toBe(0);
    await word("return").click();
    await page.keyboard.press("End");
    await page.keyboard.type(" n.");
    await expect.poll(() => page.locator(".suggest-widget").innerText(), SOON).toContain("xyz");
  });

  test("a template string is coloured and checked", async () => {
    await open("material.js");
    await expect.poll(() => coloursOf("vec3", "moved"), SOON).toBe(2);
    await expect.poll(errors, SOON).toBe(1);
    await hoverOver("positon");
    await expect.poll(hover, SOON).toContain("did you mean 'position'");
  });

  test("the project file has its schema", async () => {
    await open("sub");
    await page.locator('[aria-level="2"]', { hasText: "xshade.json" }).click();
    await expect.poll(() => inEditor(".squiggly-warning").count(), SOON).toBe(1);
    expect(await errors()).toBe(0);
  });
});
