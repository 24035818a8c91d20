import { defaultClientConditions, defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the page be served from any folder.
  base: "./",
  // The compiler is taken from source, so nothing has to be built first.
  resolve: { conditions: ["@x/source", ...defaultClientConditions] },
  worker: { format: "es" },
});
