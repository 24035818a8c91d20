// The build of every library: one file in dist/ for each entry in the package's `exports`.
import { readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import esbuild from "rollup-plugin-esbuild";

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.values(exports).filter((entry) => entry["@x/source"]);

export default {
  input: Object.fromEntries(
    entries.map((entry) => [basename(entry.default, ".js"), entry["@x/source"]]),
  ),
  external: (id) => /^[@a-z]/.test(id),
  output: { dir: "dist", format: "es", chunkFileNames: "chunks/[name].js" },
  plugins: [
    { name: "clean", buildStart: () => rmSync("dist", { recursive: true, force: true }) },
    esbuild({ target: "es2022" }),
  ],
  onwarn(warning, warn) {
    // Recursive descent makes modules import each other; none of them works at import.
    if (warning.code !== "CIRCULAR_DEPENDENCY") warn(warning);
  },
};
