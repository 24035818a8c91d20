// Real builds with each bundler, whose output is then run.
import { readFileSync } from "node:fs";
import { promisify, stripVTControlCharacters } from "node:util";
import { runInNewContext } from "node:vm";
import * as esbuild from "esbuild";
import { rollup } from "rollup";
import * as vite from "vite";
import webpack from "webpack";
import forEsbuild from "../src/esbuild.js";
import forRollup from "../src/rollup.js";
import forVite from "../src/vite.js";
import forWebpack from "../src/webpack.js";
import { project } from "./project.js";

export const COMPILING = {
  vite: forVite,
  rollup: forRollup,
  webpack: forWebpack,
  esbuild: forEsbuild,
};

/** Each bundles main.js to a script that sets the global `bundle`. */
export const BUNDLERS = {
  async vite({ root, path }, plugin) {
    const [{ output }] = await vite.build({
      root,
      configFile: false,
      logLevel: "silent",
      plugins: [plugin],
      build: { write: false, lib: { entry: path("main.js"), name: "bundle", formats: ["iife"] } },
    });
    return output[0].code;
  },
  async rollup({ path }, plugin) {
    const bundle = await rollup({ input: path("main.js"), plugins: [plugin] }).catch((error) =>
      Promise.reject(new Error(`${error.message}\n${error.frame}`)),
    );
    return (await bundle.generate({ format: "iife", name: "bundle" })).output[0].code;
  },
  async webpack({ root, path }, plugin) {
    const stats = await promisify(webpack)({
      mode: "none",
      context: root,
      entry: "./main.js",
      output: { path: path("dist"), library: "bundle" },
      plugins: [plugin],
    });
    if (stats.hasErrors()) throw new Error(stats.toString("errors-only"));
    return readFileSync(path("dist/main.js"), "utf8");
  },
  async esbuild({ path }, plugin) {
    const { outputFiles } = await esbuild.build({
      entryPoints: [path("main.js")],
      absWorkingDir: path("."),
      bundle: true,
      write: false,
      globalName: "bundle",
      logLevel: "silent",
      plugins: [plugin],
    });
    return outputFiles[0].text;
  },
};

export const main = (specifier) => `export { default as shader } from "${specifier}";`;

export const run = (code) => runInNewContext(`${code}\n;bundle.shader`);

/** Each takes an import's specifier, the project's files, and the plugin's options. */
export function importer(name, makePlugin = COMPILING[name]) {
  const build = (specifier, files, options?) =>
    BUNDLERS[name](
      project({ "main.js": main(specifier), "package.json": "{}", ...files }),
      makePlugin(options),
    );
  const load = async (specifier, files, options?) => run(await build(specifier, files, options));
  const failure = (specifier, files, options?) =>
    build(specifier, files, options).then(
      () => "built",
      (error) => stripVTControlCharacters(error.message),
    );
  return { build, load, failure };
}
