import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { STAGE_SUFFIXES } from "@x/compiler/internal";
import { expect, test } from "vitest";
import { project } from "./project.js";

const PACKAGE = join(import.meta.dirname, "..");

test("each form of import has its own type", () => {
  const suffixes = [...Object.values<string>(STAGE_SUFFIXES), "glsl", "hlsl"];
  const { root, path } = project({
    "tsconfig.json": JSON.stringify({
      compilerOptions: {
        strict: true,
        noEmit: true,
        skipLibCheck: true,
        module: "preserve",
        customConditions: ["@x/source"],
        types: ["@x/unplugin/client"],
      },
    }),
    "main.ts": [
      'import web from "./a.frag?wgsl"; web.wgsl.trim(); web.bindings[0].group.toFixed();',
      'import text from "./a.frag?source"; text.source.trim(); text.spirv;',
      ...suffixes.map(
        (name) => `import ${name} from "./a.${name}"; ${name}.spirv.buffer; ${name}.reflection;`,
      ),
    ].join("\n"),
  });
  mkdirSync(path("node_modules/@x"), { recursive: true });
  symlinkSync(PACKAGE, path("node_modules/@x/unplugin"), "junction");
  const tsc = join(PACKAGE, "../../node_modules/.bin/tsc");
  const { stdout } = spawnSync(tsc, { cwd: root, encoding: "utf8" });
  expect(stdout.trim().split("\n")).toEqual([
    expect.stringMatching(/^main\.ts\(2,.*'spirv' does not exist on type 'SourceShader'/),
  ]);
});
