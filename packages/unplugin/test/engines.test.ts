// The shaders that three.js and gl-transitions ship, in their environments.
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { compile, compileProgramToWgsl } from "@x/compiler";
import { installedThree } from "@x/project";
import { expect, test } from "vitest";

const ADD_ONS = join(import.meta.dirname, "../node_modules/three/examples/jsm/shaders");

async function addOns() {
  const modules = await Promise.all(
    readdirSync(ADD_ONS).map((name) => import(join(ADD_ONS, name))),
  );
  return modules
    .flatMap((module) => Object.entries<Record<string, string>>(module))
    .filter(([, { vertexShader }]) => vertexShader)
    .flatMap(([name, { vertexShader, fragmentShader }]) => [
      { file: `${name}.vert`, source: vertexShader },
      { file: `${name}.frag`, source: fragmentShader },
    ]);
}

function transitions() {
  const all = createRequire(import.meta.url)("gl-transitions");
  return all.map(({ name, glsl }) => ({ file: `${name}.glsl`, source: glsl }));
}

test.each([
  ["three.js's add-ons", addOns, installedThree(import.meta.dirname), "main"],
  ["gl-transitions", transitions, "gl-transitions", "transition"],
])(
  "%s pass, and a typo in each is found at its line",
  async (_name, list, environment, entry) => {
    const shaders = await list();
    const said = (file, source) =>
      compile(source, { file, environment, target: "none" }).diagnostics.map(
        ({ severity, start }) => `${file}:${start.line} ${severity}`,
      );
    expect(shaders.length).toBeGreaterThan(70);
    for (const { file, source } of shaders) {
      const [head] = new RegExp(`[^]*\\w\\s+${entry}\\s*\\([^)]*\\)\\s*\\{`).exec(source);
      const planted = `${head} gl_DepthRange.far * misspelt; ${source.slice(head.length)}`;
      expect(said(file, source)).toEqual([]);
      expect(said(file, planted)).toEqual([`${file}:${head.split("\n").length} error`]);
    }
  },
  60_000,
);

test("a lit material with shadows makes modules from the installed chunks", async () => {
  const { ShaderLib } = await import("three");
  const shaders = [
    { stage: "vertex", source: ShaderLib.phong.vertexShader },
    { stage: "fragment", source: ShaderLib.phong.fragmentShader },
  ];
  const defines = { NUM_DIR_LIGHTS: 2, NUM_DIR_LIGHT_SHADOWS: 2, USE_SHADOWMAP: "" };
  const environment = installedThree(import.meta.dirname);
  const { diagnostics, layout } = compileProgramToWgsl(shaders, { environment, defines });
  expect(diagnostics).toEqual([]);
  expect(layout.textures.map(({ name }) => name)).toContain("directionalShadowMap[1]");
});
