// Two bundles of one program: an ES module for callers of `main`, and chunks for bin/load.cjs.
import { createHash } from "node:crypto";
import { realpathSync, rmSync } from "node:fs";
import commonjs from "@rollup/plugin-commonjs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import esbuild, { minify } from "rollup-plugin-esbuild";

/** Each chunk holds the modules that match it; all others are in the one that always loads. */
const LAZY_CHUNKS = {
  format:
    /\/dist\/format\.js$|\/cli\/src\/format\/|\/\.pnpm\/(editorconfig|lru-cache|pseudomap|semver|sigmund|yallist)@/,
  minify: /\/minify\//,
  hlsl: /\/hlsl-parser\/|\/cli\/src\/dxc\/|\/(front-ends|process)\/hlsl\.ts$/,
  optimizer: /\/spirv-opt\/|\/process\/optimizer\.ts$/,
  wgsl: /\/wgsl-emit\/|\/process\/wgsl\.ts$/,
  project: /\/project\/dist\/index|\/jsonc-parser\/|\/cli\/src\/project\.ts$/,
  build: /\/cli\/src\/build\//,
  globs: /\/node_modules\/|commonjs/,
};

/**
 * The stages come as they are published, so that every check of the command is a check of their
 * build too. Only the compiler comes as source, because the chunks divide it.
 */
const compilerSource = {
  name: "compiler-source",
  resolveId(id) {
    const match = /^@x\/compiler(?:\/(\w+))?$/.exec(id);
    return match && realpathSync(`node_modules/@x/compiler/src/${match[1] ?? "index"}.ts`);
  },
};

const plugins = () => [
  esbuild({
    target: "es2022",
    loaders: { ".json": "json" },
    exclude: /node_modules\/.*\.[cm]?js$/,
  }),
  compilerSource,
  nodeResolve({ exportConditions: ["node"], preferBuiltins: true }),
  commonjs(),
];

function onwarn(warning, warn) {
  if (warning.code !== "CIRCULAR_DEPENDENCY") warn(warning);
}

const clean = { name: "clean", buildStart: () => rmSync("dist", { recursive: true, force: true }) };

/** bin/load.cjs names a chunk's code cache by this hash, and reads the chunk as ASCII. */
const stamp = {
  name: "stamp",
  generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (/\P{ASCII}/u.test(chunk.code)) this.error(`${chunk.fileName} is not ASCII`);
      const hash = createHash("sha256").update(chunk.code).digest("hex").slice(0, 16);
      chunk.code = `// ${hash}\n${chunk.code}`;
    }
  },
};

export default [
  {
    input: "src/index.ts",
    output: { dir: "dist", format: "es", chunkFileNames: "[name].js" },
    plugins: [clean, ...plugins()],
    onwarn,
  },
  {
    input: ["start", "hlsl", "optimizer", "wgsl"].map((name) => `src/process/${name}.ts`),
    preserveEntrySignatures: "allow-extension",
    output: {
      dir: "dist",
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name].cjs",
      dynamicImportInCjs: false,
      manualChunks: (id) =>
        Object.keys(LAZY_CHUNKS).find((name) => LAZY_CHUNKS[name].test(id)) ?? "start",
    },
    plugins: [
      ...plugins(),
      minify({ target: "es2022", charset: "ascii", legalComments: "eof" }),
      stamp,
    ],
    onwarn,
  },
];
