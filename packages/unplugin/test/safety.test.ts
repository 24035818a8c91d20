// What may reach a bundle, and where shaders work.
import { symlinkSync } from "node:fs";
import { basename } from "node:path";
import { build, createServer } from "vite";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import glsl from "../src/glsl.js";
import { BUNDLERS, COMPILING, importer, main, run } from "./bundlers.js";
import { BLUR, project, TINT } from "./project.js";

const COMPUTE = "#version 450\nvoid main() {}";

describe.each(Object.keys(BUNDLERS))("%s", (name) => {
  test.each(["", "?wgsl", "?source"])("no path of the machine is in a%s import", async (query) => {
    const library = project({ "lib/tint.glsl": TINT });
    const files = project({
      "main.js": main(`./blur.frag${query}`),
      "blur.frag": BLUR.replace("set = 1, ", ""),
    });
    const options = {
      includeFolders: [library.root],
      compile: { nonSemantic: "source", debug: "lines" },
    };
    const shader = run(await BUNDLERS[name](files, COMPILING[name](options)));
    const text = JSON.stringify(shader) + Buffer.from(shader.spirv?.buffer ?? []).toString();
    expect(text).toContain("0.25");
    expect(text).not.toContain("xshade-unplugin-");
  });

  test("reads UTF-16", async () => {
    const files = { "a.comp": Buffer.from(`\uFEFF${COMPUTE}`, "utf16le") };
    expect((await importer(name).load("./a.comp?wgsl", files)).wgsl).toContain("@compute");
  });
});

describe.each([
  ["./a.frag", COMPILING.vite],
  ["./a.frag?source", COMPILING.vite],
  ["./a.frag", glsl],
])("includes of %s", (specifier, plugin) => {
  async function verdict(nameOf, options = (_outside) => ({})) {
    const outside = project({ "tint.glsl": TINT, "package.json": "{}" });
    const version = specifier.includes("?") ? "300 es" : "450";
    const text = `#version ${version}\nprecision lowp float;\n#include "${nameOf(outside)}"\nvoid main() {}`;
    const files = project({ "main.js": main(specifier), "a.frag": text, "node_modules/.keep": "" });
    symlinkSync(outside.root, files.path("link"), "junction");
    symlinkSync(outside.root, files.path("node_modules/linked"), "junction");
    return BUNDLERS.vite(files, plugin(options(outside))).then(
      () => "built",
      ({ message }) => message,
    );
  }

  test.each([
    ["by an absolute path", ({ path }) => path("tint.glsl")],
    ["by ..", ({ root }) => `../${basename(root)}/tint.glsl`],
    ["by a link", () => "link/tint.glsl"],
  ])("do not leave the project %s", async (_how, nameOf) => {
    expect(await verdict(nameOf)).toContain("outside the project");
  });

  test("reach a linked package, and a root that is named", async () => {
    expect(await verdict(() => "linked/tint.glsl")).toBe("built");
    expect(
      await verdict(
        () => "link/tint.glsl",
        ({ root }) => ({ includeRoots: [root] }),
      ),
    ).toBe("built");
  });
});

test("a dependency cannot include the project's files", async () => {
  const files = {
    "node_modules/pkg/a.glsl": "#include ../../notes.txt",
    "node_modules/pkg/package.json": "{}",
    "notes.txt": "x",
  };
  expect(await importer("vite", glsl).failure("pkg/a.glsl", files)).toContain(
    "outside the project",
  );
});

test("exclude matches an import with a query", async () => {
  const other = {
    name: "other",
    load: (id) => (id.includes("a.frag") ? "export default 7" : null),
  };
  const { load } = importer("vite", (options) => [COMPILING.vite(options), other]);
  expect(await load("./a.frag?wgsl", { "a.frag": "no" }, { exclude: "**/a.frag" })).toBe(7);
});

test.each([
  ["by itself", {}],
  ["when it is listed for workers too", { plugins: () => [COMPILING.vite()] }],
])("a worker imports a shader %s", async (_when, worker) => {
  const { root, path } = project({
    "a.comp": COMPUTE,
    "worker.js": 'import shader from "./a.comp?wgsl"; postMessage(shader.wgsl);',
    "main.js": 'new Worker(new URL("./worker.js", import.meta.url), { type: "module" });',
  });
  const { output } = await build({
    root,
    configFile: false,
    logLevel: "silent",
    plugins: [COMPILING.vite()],
    worker,
    build: { write: false, rollupOptions: { input: path("main.js") } },
  });
  expect(output.map(({ code, source }) => code ?? source).join()).toContain("@compute");
});

test.each([
  ["a.comp?wgsl", COMPILING.vite, "@compute"],
  ["b.glsl", glsl, "vec4(0.25)"],
])("the dev server prepares a dependency that imports %s", async (name, plugin, expected) => {
  const { root } = project({
    "package.json": "{}",
    "index.html": '<script type="module" src="/main.js"></script>',
    "main.js": 'import "pkg";',
    "node_modules/pkg/package.json": '{ "name": "pkg", "type": "module", "main": "index.js" }',
    "node_modules/pkg/index.js": main(`./${name}`),
    "node_modules/pkg/a.comp": COMPUTE,
    "node_modules/pkg/b.glsl": "#include tint",
    "node_modules/pkg/tint.glsl": TINT,
  });
  const options = { root, configFile: false, logLevel: "silent", plugins: [plugin()] };
  const server = await createServer({ ...options, server: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());
  await server.listen();
  const get = async (url) => (await fetch(new URL(url, server.resolvedUrls.local[0]))).text();
  await vi.waitFor(async () => {
    const [url] = /\/node_modules\/[^"]+/.exec(await get("/main.js"));
    expect(await get(url)).toContain(expected);
  }, 20_000);
});
