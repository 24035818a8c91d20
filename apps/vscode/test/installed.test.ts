// Set SCREENSHOTS to a folder to see what each test saw.
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { hasEditor, startCodeServer } from "./code-server.js";

const SOON = { timeout: 60_000, interval: 100 };
const STEP = 5_000;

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

describe.skipIf(!hasEditor)("the installed extension", { timeout: 180_000 }, () => {
  let editor;
  let page;
  beforeAll(async () => {
    editor = await startCodeServer(FILES);
    page = editor.page;
    page.setDefaultTimeout(STEP);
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
  const suggestions = async () => (await page.locator(".suggest-widget").allInnerTexts()).join();
  const activeTab = async () => (await page.locator(".tab.active").allInnerTexts()).join();

  // A busy editor drops a click or a key, so each is repeated until its effect shows.
  async function repeat(act, read, expected) {
    await vi.waitFor(async () => {
      await act();
      await expect.poll(read, { timeout: STEP, interval: 100 }).toContain(expected);
    }, SOON);
  }

  const item = (name) => page.locator(".explorer-item", { hasText: name });
  const open = (name) => repeat(() => item(name).click(), activeTab, name);

  const pressAt =
    (name, ...keys) =>
    async () => {
      await word(name).click();
      for (const key of keys) await page.keyboard.press(key);
    };
  const hoverOver = (name) => pressAt(name, "Control+k", "Control+i");

  test("a Shadertoy shader is coloured, explained, mended and formatted", async () => {
    await open("toy.frag");
    await expect.poll(errors, SOON).toBe(1);
    await expect.poll(() => coloursOf("vec2", "0.2", "from"), SOON).toBe(3);
    await repeat(pressAt(/iTi?me/, "Shift+Alt+Period"), text, "sin(iTime)");
    await expect.poll(errors, SOON).toBe(0);
    await repeat(pressAt("mainImage", "Control+Shift+i"), text, "uv = pixel / iResolution.xy");
    await repeat(hoverOver("smoothstep"), hover, "S-curve");
  });

  test("an HLSL file follows a new project file, and is completed", async () => {
    await open("lit.hlsl");
    await expect.poll(errors, SOON).toBe(1);
    editor.write("project/xshade.json", '{ "defines": { "GAIN": 2 } }');
    await expect.poll(errors, SOON).toBe(0);
    await repeat(pressAt("return", "End", "Semicolon", "n", "Period"), suggestions, "xyz");
    await page.keyboard.press("Escape");
  });

  test("a template string is coloured and checked", async () => {
    await open("material.js");
    await expect.poll(() => coloursOf("vec3", "moved"), SOON).toBe(2);
    await expect.poll(errors, SOON).toBe(1);
    await repeat(hoverOver("positon"), hover, "did you mean 'position'");
  });

  test("the project file has its schema", async () => {
    await repeat(
      async () => {
        const file = page.locator('[aria-level="2"]', { hasText: "xshade.json" });
        if (!(await file.isVisible())) await item("sub").click();
        await file.click();
      },
      activeTab,
      "xshade.json",
    );
    await expect.poll(() => inEditor(".squiggly-warning").count(), SOON).toBe(1);
    expect(await errors()).toBe(0);
  });
});
