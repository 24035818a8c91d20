// A user's project in a scratch folder.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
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
