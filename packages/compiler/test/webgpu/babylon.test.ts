import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasBrowser, launchBrowser } from "./browser.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const translator = (name) =>
  readFileSync(here(`../../node_modules/@babylonjs/core/assets/twgsl/${name}`));

const [throughSpirv, throughWgsl] = Array.from(
  readFileSync(here("../../../../docs/webgpu.md"), "utf8").matchAll(/^```ts\n([^]*?)^```$/gm),
  ([, code]) => code,
).filter((code) => code.includes("engine.initAsync"));

/** WebGPU needs a secure context, which a page on the loopback address is. */
async function servePage() {
  const { outputFiles } = await build({
    entryPoints: [here("babylon-page.ts")],
    bundle: true,
    write: false,
    conditions: ["@x/source"],
  });
  const files = {
    "/": ["text/html", '<script src="/page.js"></script>'],
    "/page.js": ["text/javascript; charset=utf-8", outputFiles[0].contents],
    "/twgsl.js": ["text/javascript", translator("twgsl.js")],
    "/twgsl.wasm": ["application/wasm", translator("twgsl.wasm")],
  };
  const server = createServer(({ url }, response) => {
    const [type = "text/plain", body] = files[url] ?? [];
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return server;
}

describe.skipIf(!hasBrowser)("Babylon.js draws a GLSL ShaderMaterial on WebGPU", () => {
  let browser, server;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), servePage()]);
  }, 120_000);
  afterAll(async () => {
    await browser?.close();
    server?.close();
  }, 60_000);

  test.each([
    ["with @x/compiler/glslang in place of glslang", throughSpirv, ["/twgsl.wasm"]],
    ["with @x/compiler/wgsl and no WebAssembly", throughWgsl, []],
  ])("%s", async (_name, example, expectedWasm) => {
    const origin = `http://127.0.0.1:${server.address().port}`;
    const page = await browser.newPage();
    await page.route(
      (url) => url.origin !== origin,
      (request) => request.abort(),
    );
    const requests = [];
    page.on("request", (request) => requests.push(request.url().replace(origin, "")));
    await page.goto(origin);
    const pixels = await page.evaluate((code) => globalThis.draw(code), example);
    expect(pixels).toEqual([0, 128, 51, 255, 255, 128, 51, 255]);
    expect(requests.filter((path) => path.endsWith(".wasm"))).toEqual(expectedWasm);
  });
});
