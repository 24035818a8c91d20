// One file with every dependency in it, so that the tarball installs alone.
import commonjs from "@rollup/plugin-commonjs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import esbuild from "rollup-plugin-esbuild";

export default {
  input: "src/main.ts",
  output: { file: "dist/main.js", format: "es" },
  plugins: [
    esbuild({
      target: "es2022",
      loaders: { ".json": "json" },
      exclude: /node_modules\/.*\.[cm]?js$/,
    }),
    nodeResolve({ exportConditions: ["@x/source", "node"], preferBuiltins: true }),
    commonjs(),
  ],
  onwarn(warning, warn) {
    if (warning.code !== "CIRCULAR_DEPENDENCY") warn(warning);
  },
};
