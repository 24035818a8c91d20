// Two bundles of one program: an ES module for callers of `main`, and chunks for bin/load.cjs.
// They are made from the stages' source, so that the command needs no other build.
import { createHash } from "node:crypto";
import { fromSource, smallDecoder } from "../../../config/rolldown.js";

/** What few runs call. bin/load.cjs loads it at the first call, although it is imported outright. */
const EXTRAS = [
  /\/intermediate\/src\/(dump|serialize|validate)\//,
  /\/linker\/src\/reflection\//,
  /\/spirv\/src\/(text\/|generated\/(names|built-in)|reflect\/(reflect|resources|entry-points))/,
  /\/spirv-emit\/src\/debug\/(non-semantic|types|instructions)/,
  /\/preprocessor\/src\/(listing|as-written)/,
  /\/syntax\/src\//,
  /\/glsl-parser\/src\/(tools\/|check\/(permutations|builtin-functions\/listing))/,
  /\/diagnostics\/src\/code-frame/,
];

/** Each chunk holds the modules that match it; all others are in the one that always loads. */
const LAZY_CHUNKS = {
  format:
    /\/(syntax|\w+-parser|cli|project)\/src\/format\b|\/\.pnpm\/(editorconfig|lru-cache|pseudomap|semver|sigmund|yallist)@/,
  minify: /\/minify\//,
  hlsl: /\/hlsl-parser\/|\/cli\/src\/dxc\/|\/(front-ends|process)\/hlsl\.ts$/,
  environments: /\/src\/environments\b|\/process\/environments\.ts$/,
  optimizer: /\/spirv-opt\/|\/compiler\/src\/optimize\.ts$|\/process\/optimizer\.ts$/,
  webgl: /\/lower\/|\/compiler\/src\/webgl\/|\/process\/webgl\.ts$/,
  wgsl: /\/wgsl-emit\/|\/process\/wgsl\.ts$/,
  project: /\/project\/src\/(?!find)|\/src\/arguments\/|\/jsonc-parser\/|\/cli\/src\/project\.ts$/,
  build: /\/cli\/src\/build\/|\/shared-work\.ts$/,
  glslc: /\/cli\/src\/glslc\//,
  extras: new RegExp(EXTRAS.map(({ source }) => source).join("|")),
  glsl: /\/glsl-parser\/|\/(front-ends|process)\/glsl\.ts$/,
  globs: /\/node_modules\/(?!.*@exodus)/,
};

/** bin/load.cjs names a chunk's code cache by this hash, reads it as ASCII and calls the function. */
const stamp = {
  name: "stamp",
  generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (/\P{ASCII}/u.test(chunk.code)) this.error(`${chunk.fileName} is not ASCII`);
      const hash = createHash("sha256").update(chunk.code).digest("hex").slice(0, 16);
      chunk.code = `// ${hash}\n(function (exports, require, __filename) {${chunk.code}\n})`;
    }
  },
};

export default [
  {
    ...fromSource,
    input: "src/index.ts",
    output: { dir: "dist", cleanDir: true, format: "es", chunkFileNames: "[name].js" },
    plugins: [smallDecoder],
  },
  {
    ...fromSource,
    input: ["start", "glsl", "environments", "hlsl", "optimizer", "webgl", "wgsl"].map(
      (name) => `src/process/${name}.ts`,
    ),
    preserveEntrySignatures: "allow-extension",
    output: {
      dir: "dist",
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name].cjs",
      dynamicImportInCjs: false,
      strict: true,
      comments: false,
      minify: {
        compress: true,
        mangle: true,
        codegen: { removeWhitespace: true, asciiOnly: true },
      },
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [
          {
            name: (id) =>
              Object.keys(LAZY_CHUNKS).find((name) => LAZY_CHUNKS[name].test(id)) ?? "start",
          },
        ],
      },
    },
    plugins: [smallDecoder, stamp],
  },
];
