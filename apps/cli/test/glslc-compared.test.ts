// Each command line goes to glslc itself and to ours, and both must leave the same behind.
import { spawnSync } from "node:child_process";
import { existsSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BAD, GOOD, sandbox } from "./sandbox.js";

const GLSLC = join(homedir(), ".cache/shaderc/bin/glslc");

const using = (include) =>
  `// A comment.\n#version 450\n#include ${include}\nlayout(location = 0) out float o;\nvoid main() { o = K; }\n`;
const FILES = {
  "a.frag": GOOD,
  "bad.frag": BAD,
  "plain.glsl": GOOD,
  "rays.rgen": "#version 460\n#extension GL_EXT_ray_tracing : require\nvoid main() {}\n",
  "pragma.frag": "#version 450\n#pragma shader_stage(vertex)\nvoid main() {}\n",
  "pragma.glsl": '#version 450\n#include "stage.h"\nvoid main() {}\n',
  "stage.h": "#pragma shader_stage(compute)\n",
  "src/near.frag": using('"config.h"'),
  "src/system.frag": using("<config.h>"),
  "src/nested.frag": using('"../lib/l.h"'),
  "src/config.h": "#define K 1.0\n",
  "dots.frag": using('"./src/config.h"\n#include <empty.h>'),
  "empty.h": "",
  "lib/l.h": '#include "config.h"\n',
  "inc/config.h": "#define K 2.0\n",
  "more/config.h": "#define K 3.0\n",
};

/** Blank lines mean nothing, and glslc lists includes in no fixed order. */
function comparable(text) {
  const sorted = (_, head, includes) => head + includes.split(" ").sort().join(" ");
  return text.replace(/\n+/g, "\n").replace(/^(\S+: \S+ )(.*)/gm, sorted);
}

/** The files that a run made, which are then removed. A module's generator word is its own. */
function takeOutputs({ list, bytes }) {
  const made = list().filter((name) => !(name in FILES) && statSync(name).isFile());
  const contents = made.map((name) => {
    const content = bytes(name);
    rmSync(name);
    return [
      name,
      name.endsWith(".spv") ? content.fill(0, 8, 12).toString("hex") : comparable(String(content)),
    ];
  });
  return Object.fromEntries(contents);
}

test
  .skipIf(!process.env.REQUIRE_VULKAN && !existsSync(GLSLC))
  .each([
    "a.frag",
    "-c a.frag src/near.frag",
    "-c bad.frag",
    "-c plain.glsl",
    "-c -fshader-stage=frag plain.glsl",
    "-c --target-env=vulkan1.2 rays.rgen",
    "-c pragma.frag",
    "-c pragma.glsl",
    "-c -fshader-stage=compute pragma.frag",
    "-c -Iinc src/near.frag",
    "-c -Iinc -Imore src/system.frag",
    "-c -Imore -Iinc src/nested.frag",
    "-c src/nested.frag",
    "-c src/system.frag",
    "-c -std=460 a.frag",
    "-c -std=460 -Werror a.frag",
    "-c -std=450 -Werror a.frag",
    "-c -MD src/near.frag",
    "-E -MD src/near.frag",
    "-c -MD -MF deps -o out.spv src/near.frag",
    "-M a.frag src/near.frag",
    "-M -Iinc src/nested.frag",
    "-M -I./inc/ ./src/nested.frag",
    "-M -Iinc// src//nested.frag",
    "-M -I. dots.frag",
    "-M -I./ ./dots.frag",
    "-M -S a.frag",
    "-E -S -MD a.frag",
    "-S -E -MD a.frag",
    "-c -MD -I. ./dots.frag",
    "-E -I./inc/ ./src/nested.frag",
    "-c -fmax-id-bound=8388607 a.frag",
    "-c -fmax-id-bound=0x400000 a.frag",
    "-c -fmax-id-bound=4294967296 a.frag",
    "-c -fmax-id-bound=many a.frag",
    "-M -MT $(OUT)/a.spv a.frag",
    "-E a.frag",
    "-E src/near.frag",
    "-E -Iinc src/nested.frag -o text",
    "-mfmt=num -c a.frag -E",
    "a.frag src/near.frag",
  ])("glslc %s", async (line) => {
  const box = sandbox(FILES);
  const theirs = spawnSync(GLSLC, line.split(" "), { encoding: "utf8" });
  const expected = {
    status: theirs.status,
    stdout: comparable(theirs.stdout),
    files: takeOutputs(box),
  };
  const { status, stdout } = await box.glslc(...line.split(" "));
  expect({ status, stdout: comparable(stdout), files: takeOutputs(box) }).toEqual(expected);
});
