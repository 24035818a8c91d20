import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";

test.each([
  ['export { parse } from "@x/glsl-parser";', 35_000],
  ['export { compile } from "@x/compiler/glsl";', 200_000],
])("%s is at most %d bytes, minified and gzipped", async (contents, limit) => {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  const size = gzipSync(outputFiles[0].contents, { level: 9 }).length;
  console.log(`${size} bytes: ${contents}`);
  expect(size).toBeLessThanOrEqual(limit);
});
