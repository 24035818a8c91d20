// A user's project in a scratch folder.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const TINT = "vec4 tint() {\n  return vec4(0.25);\n}\n";
export const BROKEN_TINT = "vec4 tint() {\n  return missing;\n}\n";
export const BLUR = `#version 450
#include "lib/tint.glsl"
layout(set = 1, binding = 2) uniform Blur { float radius; vec2 direction; };
layout(location = 0) out vec4 color;
void main() { color = tint() * radius; }
`;

export function project(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "xshade-unplugin-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const path = (name) => join(root, name);
  const write = (name, text) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  return { root, path, write };
}

/** What TypeScript says of a project that has this package installed, a line for each error. */
export function typeErrors({ root, path, write }, types = "@x/unplugin/client") {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: "preserve",
    customConditions: ["@x/source"],
    types: [types],
  };
  write("tsconfig.json", JSON.stringify({ compilerOptions }));
  const own = join(import.meta.dirname, "..");
  mkdirSync(path("node_modules/@x"), { recursive: true });
  symlinkSync(own, path("node_modules/@x/unplugin"), "junction");
  const { stdout } = spawnSync(join(own, "../../node_modules/.bin/tsc"), {
    cwd: root,
    encoding: "utf8",
  });
  return stdout.trim().split("\n");
}
