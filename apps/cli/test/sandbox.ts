import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { glslcMain, main } from "../src/index.js";

export const binPath = (name) => fileURLToPath(new URL(`../bin/${name}.cjs`, import.meta.url));

export const GOOD =
  "#version 450\nlayout(location = 0) out vec4 color;\nvoid main() { color = vec4(1); }\n";
export const BAD = "#version 450\nvoid main() {\n  missing = 1;\n}\n";
export const INCLUDING =
  '#version 450\n#extension GL_GOOGLE_include_directive : require\n#include "lib/a.h"\nvoid main() {}\n';

export const isInstalled = (program) => spawnSync(program, ["--version"]).status === 0;

/** A scratch folder, which is the current folder until the test ends. */
export function sandbox(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "xshade-"));
  const before = process.cwd();
  const write = (name, content) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const cacheFolder = mkdtempSync(join(tmpdir(), "xshade-cache-"));
  process.env.XDG_CACHE_HOME = cacheFolder;
  process.chdir(folder);
  onTestFinished(() => {
    process.chdir(before);
    rmSync(folder, { recursive: true });
    rmSync(cacheFolder, { recursive: true });
  });
  const call =
    (command, isTTY = false) =>
    async (...args) => {
      const result = { status: 0, stdout: "", stderr: "" };
      const stream = (name) => ({ write: (text) => (result[name] += text), isTTY });
      result.status = await command(args, { stdout: stream("stdout"), stderr: stream("stderr") });
      return result;
    };
  return {
    folder,
    cacheFolder,
    write,
    bytes: (name) => readFileSync(join(folder, name)),
    text: (name) => readFileSync(join(folder, name), "utf8"),
    list: (path = ".") =>
      readdirSync(join(folder, path), { recursive: true, encoding: "utf8" }).sort(),
    xshade: call(main),
    terminal: call(main, true),
    glslc: call(glslcMain),
    /** The built executable, in a process of its own. */
    spawn: (args, options = {}) =>
      spawnSync(process.execPath, [binPath("xshade"), ...args], { cwd: folder, ...options }),
  };
}
