// Runs the bundle on typical work, so that its code cache holds the functions that most runs need.
// One that is left out is compiled when it is called; one that is put in is loaded at every start.
"use strict";
const { mkdtempSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const nodePath = require("node:path");
const { setFlagsFromString } = require("node:v8");
const { saveCaches, start } = require("../bin/load.cjs");

const scratch = mkdtempSync(nodePath.join(tmpdir(), "xshade-"));
const output = nodePath.join(scratch, "out");
const example = (name) => nodePath.join(__dirname, "..", "..", "..", "examples", name);
const typical = (name) => nodePath.join(__dirname, "typical", name);

const xshade = (flags, file) => ["xshade", [...flags.split(" "), "--quiet", "-o", output, file]];
const dxc = (flags) => [
  "dxc",
  [...flags.split(" "), "-spirv", "-Fo", output, typical("scene.hlsl")],
];

const RUNS = [
  xshade("-V", typical("skinned.vert")),
  xshade("-V", example("lighting.frag")),
  xshade("-V", example("histogram.comp")),
  xshade("-V -e main", example("blur.frag.hlsl")),
  xshade("-V -R --aml --amb --target-env vulkan1.1", typical("surface.frag")),
  xshade("--webgl", typical("sprite.frag")),
  xshade("--webgl --wgsl", typical("sprite.frag")),
  ["glslc", ["-O", "-o", output, typical("skinned.vert")]],
  dxc("-T vs_6_0 -E vertex"),
  dxc("-T ps_6_0 -E pixel"),
  dxc("-T cs_6_0 -E compute"),
];

// V8 notes in a cache which functions grew warm, and makes machine code of them at their first call.
// That pays for those that one small shader warms, but not for those that only many runs do.
async function warm() {
  for (const [command, args] of RUNS) {
    if ((await start(command, args)) !== 0) process.exitCode = 1;
    setFlagsFromString("--no-sparkplug");
  }
  setFlagsFromString("--sparkplug");
  rmSync(scratch, { recursive: true });
  saveCaches();
}

void warm();
