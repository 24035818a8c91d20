// Tests import sibling packages from source, so that they need no build.
import { defineConfig } from "vitest/config";

const conditions = ["@x/source"];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    root: process.cwd(),
    include: ["test/**/*.test.ts"],
    // The stages keep no state, so test files can share one set of loaded modules.
    isolate: false,
    experimental: { fsModuleCache: true },
    testTimeout: 60_000,
    coverage: { include: ["src/**"], reporter: ["text"] },
  },
});
