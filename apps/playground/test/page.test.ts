// The built page in Chromium, from $CHROMIUM or the PATH. WebGPU runs on its software renderer.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { build, preview } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";

const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find((path) => existsSync(path));

const FLAGS = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--enable-unsafe-webgpu",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-angle=swiftshader",
  "--use-webgpu-adapter=swiftshader",
];
const SLOW = 180_000;

/** Red on the right half, green once the clock runs, and blue on the lower half. */
const QUADRANTS = `#version 450
layout(binding = 0) uniform Frame { float time; vec2 resolution; };
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
  color = vec4(gl_FragCoord.x > resolution.x / 2.0, time > 0.0, uv.y > 0.5, 1.0);
}`;

/** The same picture, but that rows count from the bottom, and blue comes from a control. */
const PASTED = {
  "WebGL 1": `precision highp float;
uniform float u_time, blue; uniform vec2 u_resolution; varying vec2 vUv;
void main() { gl_FragColor = vec4(vUv.x > 0.5, u_time > 0.0, gl_FragCoord.y < u_resolution.y / 2.0 ? blue : 0.0, 1); }`,
  Shadertoy: `uniform float blue;
void mainImage(out vec4 c, in vec2 p) {
  vec2 uv = p / iResolution.xy;
  c = vec4(uv.x > 0.5, iTime > 0.0, uv.y < 0.5 ? blue : 0.0, 1) * texture(iChannel0, uv).a;
}`,
};
const NO_WEBGPU = "delete Navigator.prototype.gpu";

const eventually = (read) => expect.poll(read, { timeout: 40_000, interval: 100 });
const textOf = (page, selector) => () => page.locator(selector).innerText();

async function setSource(page, text) {
  await page.getByRole("textbox", { name: "Shader source" }).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** What the screen shows in the canvas's top left and bottom right quarters. */
async function quarters(page) {
  const png = await page.screenshot({ clip: await page.locator("#canvas").boundingBox() });
  return page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return [0.25, 0.75].map((at) =>
      context
        .getImageData(at * image.width, at * image.height, 1, 1)
        .data.slice(0, 3)
        .join(),
    );
  }, png.toString("base64"));
}

describe.skipIf(!executablePath)("the playground", { timeout: SLOW }, () => {
  let outDir, server, browser;

  beforeAll(async () => {
    outDir = mkdtempSync(join(tmpdir(), "xshade-playground-"));
    const config = { root: join(import.meta.dirname, ".."), logLevel: "error", build: { outDir } };
    await build(config);
    server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
    browser = await chromium.launch({ executablePath, args: FLAGS });
  }, SLOW);

  afterAll(async () => {
    await browser?.close();
    await server?.close();
    rmSync(outDir, { recursive: true });
  }, SLOW);

  async function open({ url = server.resolvedUrls.local[0], width = 1200, script = "" } = {}) {
    const page = await browser.newPage({
      viewport: { width, height: 800 },
      reducedMotion: "reduce",
    });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    if (script) await page.addInitScript(script);
    await page.goto(url);
    await eventually(textOf(page, "#timings")).toMatch(/Parse [\d.]+ ms/);
    return page;
  }

  test("underlines a mistake, and once it is mended shows SPIR-V and the picture", async () => {
    const page = await open();
    const underlined = () => page.locator(".cm-lintRange-error").allInnerTexts();
    await setSource(page, QUADRANTS);
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.type("colour.a = 1.0;");
    await eventually(textOf(page, "#problems")).toMatch(/^error 7:\d+ 'colour'.*$/);
    await eventually(underlined).toEqual(["colour"]);
    await eventually(textOf(page, "#output")).not.toContain("OpEntryPoint");

    await page.locator("#problems button").press("Enter");
    await page.keyboard.type("color");
    await eventually(textOf(page, "#summary")).toBe("No problems");
    expect(await underlined()).toEqual([]);
    await page.getByRole("tab", { name: "SPIR-V" }).click();
    await eventually(textOf(page, "#output")).toMatch(/OpEntryPoint Fragment .*%uv/);

    await eventually(() => quarters(page)).toEqual(["0,0,0", "255,0,255"]);
    await page.getByRole("button", { name: "Play" }).click();
    await eventually(() => quarters(page)).toEqual(["0,255,0", "255,255,255"]);
  });

  test("the keyboard leaves the editor and reaches every tab, in a narrow window", async () => {
    const page = await open({ width: 340 });
    await page.getByRole("button", { name: "Play" }).waitFor();
    await page.getByRole("textbox", { name: "Shader source" }).focus();
    const focusedRole = () => page.evaluate(() => document.activeElement.role);
    for (let presses = 0; presses < 9 && (await focusedRole()) !== "tab"; presses++)
      await page.keyboard.press("Tab");
    await page.keyboard.press("Home");
    const starts = ["precision", "translation-unit", "Shader version", "; SPIR-V", "struct", "{"];
    for (const start of starts) {
      await eventually(textOf(page, "#output")).toContain(start);
      await page.keyboard.press("ArrowRight");
    }
    const overflowing = await page
      .locator("html, #tabs, .bar")
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
    expect(overflowing).toBe(0);
  });

  test("a link brings the source back, and markup in it stays text", async () => {
    const markup = "<img src=x onerror=document.title=1>";
    const page = await open();
    await page.getByLabel("Language").selectOption("hlsl");
    await setSource(page, `#error ${markup}`);
    await page.getByRole("button", { name: "Share" }).click();
    await eventually(() => page.url()).toContain("source=");

    const other = await open({ url: page.url() });
    expect(await textOf(other, "#editor .cm-content")()).toBe(`#error ${markup}`);
    expect(await other.getByLabel("Language").inputValue()).toBe("hlsl");
    expect(await textOf(other, "#problems")()).toContain("onerror");
    expect(await other.locator("main img[onerror]").count()).toBe(0);
  });

  describe.each([
    ["WebGPU", ""],
    ["WebGL", NO_WEBGPU],
  ])("with %s", (renderer, script) => {
    test.each(Object.keys(PASTED))("a pasted %s shader moves, and has a control", async (name) => {
      const page = await open({ script });
      await setSource(page, PASTED[name]);
      await eventually(() => quarters(page)).toEqual(["0,0,0", "255,0,255"]);
      expect(await textOf(page, "#renderer")()).toBe(renderer);
      await page.getByLabel("blue", { exact: true }).fill("0");
      await page.getByRole("button", { name: "Play" }).click();
      await eventually(() => quarters(page)).toEqual(["0,255,0", "255,255,0"]);
    });
  });

  test("without WebGPU, a shader for Vulkan still compiles, and the pane says why it is not drawn", async () => {
    const page = await open({ script: NO_WEBGPU });
    await setSource(page, QUADRANTS);
    await eventually(textOf(page, "#preview-message")).toContain("no WebGPU");
    expect(await textOf(page, "#output")()).toContain("OpEntryPoint");
  });

  test("what was typed outlives an example, Undo and a reload, with its settings", async () => {
    const page = await open();
    const source = textOf(page, "#editor .cm-content");
    await setSource(page, "// mine");
    await page.getByLabel("Stage", { exact: true }).selectOption("geometry");
    await page.getByLabel("Shader", { exact: true }).selectOption({ label: "Julia set (HLSL)" });
    await eventually(() => page.getByLabel("Stage", { exact: true }).inputValue()).toBe("");
    await page.getByRole("textbox", { name: "Shader source" }).press("ControlOrMeta+z");
    expect(await source()).toBe("// mine");
    await page.reload();
    await eventually(source).toBe("// mine");
    await eventually(() => page.getByLabel("Stage", { exact: true }).inputValue()).toBe("geometry");
  });

  test("HLSL gets a hint under the wrong language, shows a line's code, and downloads as SPIR-V", async () => {
    const page = await open();
    await page.getByLabel("Language").selectOption("glsl");
    await setSource(page, "float4 PSMain(float4 p : A) : SV_Target {\nreturn tan(p); }");
    await page.getByRole("button", { name: "It compiles as HLSL, Fragment, PSMain" }).click();
    await eventually(textOf(page, "#summary")).toBe("No problems");
    await page.locator("#editor .cm-line").last().click();
    await eventually(async () =>
      (await page.locator(".revealed").allInnerTexts()).join(),
    ).toContain(" Tan ");
    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Download shader.spv").click(),
    ]);
    expect(readFileSync(await saved.path()).readUInt32LE(0)).toBe(0x07230203);
  });

  test("completes a name of the environment, explains a built-in, and minifies with a way back", async () => {
    const page = await open();
    const source = textOf(page, "#editor .cm-content");
    await setSource(page, "void mainImage(out vec4 c, vec2 p) { c = vec4(\nsin(");
    await page.keyboard.type("iTimeD");
    await page.getByRole("option", { name: "iTimeDelta" }).click();
    await page.keyboard.insertText(")); }");
    await eventually(textOf(page, "#summary")).toBe("No problems");
    await page.locator("#editor").getByText("sin", { exact: true }).hover();
    await eventually(textOf(page, ".hover")).toMatch(/float sin\(.*sine/s);

    await page.getByRole("button", { name: "Minify" }).click();
    await eventually(source).toContain("=vec4(sin(iTimeDelta));}");
    await page.keyboard.press("ControlOrMeta+z");
    expect(await source()).toContain("c = vec4(");
  });

  test("a long list of errors says that it is cut", async () => {
    const page = await open();
    const uses = Array.from({ length: 60 }, (_, i) => `missing${i};`);
    await setSource(page, `#version 450\nvoid main() { ${uses.join(" ")} }`);
    await eventually(textOf(page, "#summary")).toMatch(/^60 errors.*first 50/);
    expect(await page.locator("#problems li").count()).toBe(50);
  });
});
