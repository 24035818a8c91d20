// The build of every library: one file in dist/ for each entry in the package's `exports`.
import { readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import esbuild from "rollup-plugin-esbuild";
import { inlineNumbers } from "./inline-numbers.js";

const { name, exports } = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.values(exports).filter((entry) => entry["@x/source"]);

// The emitter and the compiler take little but opcode numbers from @x/spirv. Copied in, only those in use remain;
// imported, a user's bundler would keep the whole of each enumeration.
const inlined = ["@x/spirv-emit", "@x/compiler"].includes(name) ? ["@x/spirv/encoding"] : [];

export default {
  input: Object.fromEntries(
    entries.map((entry) => [basename(entry.default, ".js"), entry["@x/source"]]),
  ),
  external: (id) => /^[@a-z]/.test(id) && !inlined.includes(id),
  output: {
    dir: "dist",
    format: "es",
    chunkFileNames: "chunks/[name].js",
    hoistTransitiveImports: false,
  },
  treeshake: { moduleSideEffects: false },
  plugins: [
    { name: "clean", buildStart: () => rmSync("dist", { recursive: true, force: true }) },
    esbuild({ target: "es2022" }),
    nodeResolve({ exportConditions: ["@x/source"] }),
    inlined.length > 0 && inlineNumbers(),
  ],
  onwarn(warning, warn) {
    // Recursive descent makes modules import each other; none of them works at import.
    if (warning.code !== "CIRCULAR_DEPENDENCY") warn(warning);
  },
};
