// A real Vite server, and the messages that it sends to its pages.
import { createServer } from "vite";
import { expect, onTestFinished, test, vi } from "vitest";
import glsl from "../src/glsl.js";
import xshade from "../src/vite.js";
import { BLUR, BROKEN_TINT, project, TINT } from "./project.js";

const MAIN = `import shader from "./blur.frag?wgsl";
import other from "./other.vert";
import.meta.hot.accept(["./blur.frag?wgsl", "./other.vert"], () => {});`;
const BLUR_URL = "/blur.frag?import&wgsl";

async function serve(includes, plugin = xshade(), urls = [BLUR_URL, "/other.vert?import"]) {
  const files = project({
    "main.js": MAIN,
    "blur.frag": BLUR,
    "other.vert": "#version 450\nvoid main() {}",
    ...includes,
  });
  const server = await createServer({
    root: files.root,
    configFile: false,
    logLevel: "silent",
    plugins: [plugin],
    server: { host: "127.0.0.1", port: 0 },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const send = vi.spyOn(server.environments.client.hot, "send");
  const get = async (url) => (await fetch(new URL(url, server.resolvedUrls.local[0]))).text();
  const sent = (type) =>
    vi.waitUntil(() => send.mock.calls.flat().find((message) => message.type === type), 20_000);
  for (const url of ["/main.js", ...urls]) await get(url);
  await vi.waitUntil(() => server.watcher.getWatched()[files.path("lib")]?.length, 20_000);
  return { ...files, get, sent };
}

test("editing an include updates the shaders that use it, and no others", async () => {
  const { write, get, sent } = await serve({ "lib/tint.glsl": TINT });
  expect(await get(BLUR_URL)).toContain("0.25");
  write("lib/tint.glsl", TINT.replace("0.25", "0.75"));
  const { updates } = await sent("update");
  expect(updates.map(({ acceptedPath }) => acceptedPath)).toEqual([
    expect.stringContaining("/blur.frag"),
  ]);
  expect(await get(BLUR_URL)).toContain("0.75");
});

test("the overlay gets an include's error, and mending it reloads the page", async () => {
  const { path, write, get, sent } = await serve({ "lib/tint.glsl": BROKEN_TINT });
  const { err } = await sent("error");
  expect(err.loc).toEqual({ file: path("lib/tint.glsl"), line: 2, column: 9 });
  expect(err.frame).toContain("return missing;");
  write("lib/tint.glsl", TINT);
  await sent("full-reload");
  expect(await get(BLUR_URL)).toContain("0.25");
});

test("creating a missing include reloads the page", async () => {
  const { path, write, get, sent } = await serve({ "lib/unrelated.glsl": "" });
  expect((await sent("error")).err.loc).toMatchObject({ file: path("blur.frag"), line: 2 });
  write("lib/tint.glsl", TINT);
  await sent("full-reload");
  expect(await get(BLUR_URL)).toContain("0.25");
});

const accepting = (specifier) =>
  `import shader from "${specifier}"; import.meta.hot.accept("${specifier}", () => {});`;

test("a string follows its include", async () => {
  const files = { "main.js": accepting("./blur.frag"), "lib/tint.glsl": TINT };
  const { write, get, sent } = await serve(files, glsl(), ["/blur.frag?import"]);
  write("lib/tint.glsl", TINT.replace("0.25", "0.75"));
  await sent("update");
  expect(await get("/blur.frag?import")).toContain("vec4(0.75)");
});

test("a program follows its vertex shader", async () => {
  const vertex = "#version 450\nvoid main() { gl_Position = vec4(0.5); }";
  const files = {
    "main.js": accepting("./blur.wgsl-program"),
    "lib/tint.glsl": TINT,
    "blur.vert": vertex,
  };
  const url = "/blur.frag?import&wgsl-program";
  const { write, get, sent } = await serve(files, xshade(), [url]);
  expect(await get("/main.js")).toContain(url);
  write("blur.vert", vertex.replace("0.5", "0.125"));
  await sent("update");
  expect(await get(url)).toContain("0.125");
});
