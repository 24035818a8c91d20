// Runs each command of the manual's `sh` blocks, in a folder that has the files which they name.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { manualPages, ROOT } from "./workspace.js";

const VERTEX = "#version 450\nvoid main() { gl_Position = vec4(1); }\n";
const FRAGMENT =
  "#version 450\nlayout(location = 0) out vec4 color;\nvoid main() { color = vec4(1); }\n";
const WEBGL_VERTEX = "void main() { gl_Position = vec4(1); }\n";
const WEBGL_FRAGMENT = "void main() { gl_FragColor = vec4(1); }\n";
const hlsl = (name) => `float4 ${name}() : SV_Target { return 1; }\n`;

const FILES = {
  "blur.frag": FRAGMENT,
  "blur.comp": "#version 450\nlayout(local_size_x = 8) in;\nvoid main() {}\n",
  "blur.frag.hlsl": hlsl("main"),
  "shader.hlsl": hlsl("PSMain"),
  "sky.vert": VERTEX,
  "sky.frag": FRAGMENT,
  "lit.vert": WEBGL_VERTEX,
  "lit.frag": WEBGL_FRAGMENT,
  "water.vert": WEBGL_VERTEX,
  "water.frag": WEBGL_FRAGMENT,
  "src/water.vert": WEBGL_VERTEX,
  "src/water.frag": WEBGL_FRAGMENT,
  "clouds.glsl": "void mainImage(out vec4 color, vec2 pixel) { color = vec4(iTime); }\n",
  "shaders/sky.vert": VERTEX,
  "shaders.cfg": "shader.hlsl -T ps -E PSMain\n",
  "xshade.json": '{ "shaders": [{ "files": "shaders/*" }], "outDir": "built" }',
};

/** The others never end. */
const isFinite = (line) => /^xshade(-dxc|-glslc)? /.test(line) && !line.includes("--watch");

const blocks = manualPages().flatMap(({ name, text }) =>
  Array.from(text.matchAll(/^```sh\n([^]*?)^```$/gm), ([, code]) => ({
    name,
    commands: code.replaceAll("\\\n", "").split("\n").filter(isFinite),
  })).filter(({ commands }) => commands.length > 0),
);

test.each(blocks)(
  "the commands of $name succeed: %#",
  ({ commands }) => {
    const cwd = mkdtempSync(join(tmpdir(), "xshade-manual-"));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    for (const [name, text] of Object.entries(FILES)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), text);
    }
    mkdirSync(join(cwd, "bin"));
    for (const name of ["xshade", "xshade-dxc", "xshade-glslc"])
      symlinkSync(join(ROOT, `apps/cli/bin/${name}.cjs`), join(cwd, "bin", name));
    const env = {
      PATH: join(cwd, "bin") + delimiter + process.env.PATH,
      XDG_CACHE_HOME: join(cwd, "cache"),
    };
    for (const command of commands) {
      const { status, stderr } = spawnSync(command, { cwd, env, shell: true, encoding: "utf8" });
      expect(status, `${command}\n${stderr}`).toBe(0);
    }
  },
  60_000,
);
