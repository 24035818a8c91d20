import { runInNewContext } from "node:vm";
import { rollup } from "rollup";
import { describe, expect, test } from "vitest";
import { writeModule } from "../src/module.js";
import forRollup from "../src/rollup.js";
import forVite from "../src/vite.js";
import { BUNDLERS, importer, main } from "./bundlers.js";
import { BLUR, BROKEN_TINT, project, TINT } from "./project.js";

describe.each(Object.keys(BUNDLERS))("%s", (name) => {
  const { build, load, failure } = importer(name);
  const blur = { "blur.frag": BLUR, "lib/tint.glsl": TINT };

  test("gives SPIR-V, reflection, and source with its includes in place", async () => {
    const { spirv, reflection, source } = await load("./blur.frag", blur);
    expect([spirv.constructor.name, spirv[0]]).toEqual(["Uint32Array", 0x07230203]);
    expect(reflection.resources).toMatchObject([{ set: 1, binding: 2, size: 16 }]);
    expect(source).toMatch(/^#version 450\n[^#]*vec4\(0\.25\)[^#]*$/);
  });

  test("gives WGSL for ?wgsl", async () => {
    const { wgsl, bindings, reflection, spirv } = await load("./blur.frag?wgsl", blur);
    expect(wgsl).toContain("@group(1) @binding(2)");
    expect(bindings).toMatchObject([{ group: 1, binding: 2, kind: "uniform" }]);
    expect(reflection.resources[0].type.members[1]).toMatchObject({ name: "direction", offset: 8 });
    expect(spirv).toBeUndefined();
  });

  test.each(["#version 300 es\n", ""])("checks WebGL's source %j for ?source", async (version) => {
    const text = `${version}precision mediump float;\n#include "lib/tint.glsl"
      uniform float loose;\nvoid main() { tint() * loose; }`;
    const { source } = await load("./a.frag?source", { ...blur, "a.frag": text });
    expect(source).toMatch(new RegExp(`^${version}precision[^#]*vec4\\(0\\.25\\)[^#]*$`));
  });

  test("takes options for each file, and searches the include folders", async () => {
    const { root } = project({ "level.hlsli": "static const float level = LEVEL;" });
    const text = "#include <level.hlsli>\nfloat4 shade() : SV_Target { return level; }";
    const compile = (file) =>
      file.endsWith("a.hlsl")
        ? { stage: "fragment", entryPoint: "shade", defines: { LEVEL: "0.75" } }
        : undefined;
    const shader = await load("./a.hlsl", { "a.hlsl": text }, { compile, includeFolders: [root] });
    expect(shader.reflection).toMatchObject({ entryPoint: "shade", executionModel: "Fragment" });
    expect(shader.source).toContain("level = 0.75");
  });

  test("fails at the shader's own line", async () => {
    const files = { ...blur, "blur.frag": BLUR.replace("* radius", "* radios") };
    expect(await failure("./blur.frag", files)).toMatch(/blur\.frag:5:32[^]*\* radios/);
  });

  test("fails at the line of an include", async () => {
    const files = { ...blur, "lib/tint.glsl": BROKEN_TINT };
    expect(await failure("./blur.frag?wgsl", files)).toMatch(/tint\.glsl:2:10[^]*return missing/);
  });

  test("keeps a shader's text as text", async () => {
    const pragma = '#pragma note "`${globalThis.ran = 1}` </script> \'; import.meta.env.MODE"';
    const files = { "a.frag.hlsl": `${pragma}\nfloat4 main() : SV_Target { return 1; }` };
    const context = {};
    const code = await build("./a.frag.hlsl", files);
    expect(runInNewContext(`${code}\n;bundle.shader.source`, context)).toContain(pragma.slice(13));
    expect(context).not.toHaveProperty("ran");
  });
});

test("Vite's own ?raw is left alone", async () => {
  const code = await BUNDLERS.vite(
    project({ "main.js": main("./a.frag?raw"), "a.frag": "no" }),
    forVite(),
  );
  expect(runInNewContext(`${code}\n;bundle.shader`)).toBe("no");
});

test("a warning has its place, and does not fail the build", async () => {
  const text = "#version 450\n#extension GL_NO_such : enable\nvoid main() {}";
  const { path } = project({ "main.js": main("./a.vert"), "a.vert": text });
  const warnings = [];
  await rollup({ input: path("main.js"), plugins: [forRollup()], onwarn: (w) => warnings.push(w) });
  expect(warnings).toMatchObject([{ loc: { file: path("a.vert"), line: 2 } }]);
});

test("the module cannot end an inline script", () => {
  expect(writeModule({ source: "</script><!--\u2028" })).not.toMatch(/[<\u2028]/);
});
