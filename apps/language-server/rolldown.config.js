// Each file has every dependency in it, so that the tarball installs alone.
import { fromSource, smallDecoder } from "../../config/rolldown.js";

export default [
  {
    ...fromSource,
    input: "src/main.ts",
    output: { dir: "dist", cleanDir: true, format: "es" },
    plugins: [smallDecoder],
  },
  {
    ...fromSource,
    platform: "browser",
    resolve: { conditionNames: ["@x/source", "browser", "import"] },
    input: "src/service.ts",
    output: { dir: "dist", format: "es" },
  },
];
