// Compiles the examples through the bundle, so that its code cache covers what shaders need.
"use strict";
const { mkdtempSync, readdirSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const nodePath = require("node:path");
const { saveCaches, start } = require("../bin/load.cjs");

const examples = nodePath.join(__dirname, "..", "..", "..", "examples");
const scratch = mkdtempSync(nodePath.join(tmpdir(), "xshade-"));
for (const name of readdirSync(examples).filter((file) =>
  /\.(vert|frag|comp)(\.hlsl)?$/.test(file),
)) {
  const args = [
    "-V",
    "--quiet",
    "-e",
    "main",
    "-o",
    nodePath.join(scratch, "out.spv"),
    nodePath.join(examples, name),
  ];
  if (start("xshade", args) !== 0) process.exitCode = 1;
}
rmSync(scratch, { recursive: true });
saveCaches();
