import { hasValidator, spirvVal } from "@x/fixtures/spirv-val";
import { describe, expect, test } from "vitest";
import { threePrograms } from "../../../../tools/bench/src/three-programs.mjs";
import { compileProgram, compileProgramToWgsl } from "../../src/index.js";
import { validated, validator } from "./dawn.js";

const OPTIONS = { webgl: true, convertClipSpace: "depth" };

const programs = new Map();
for (const { name, text } of threePrograms()) {
  const [, program, suffix] = /(.*)\.(\w+)$/.exec(name);
  const shader = { source: text, stage: suffix === "vert" ? "vertex" : "fragment" };
  programs.set(program, [...(programs.get(program) ?? []), shader]);
}

function pipelineOf([vertex, fragment], { attributes }) {
  const stage = ({ code, entryPoint }) => ({
    module: validator.createShaderModule({ code }),
    entryPoint,
  });
  const buffers = attributes.map(({ type, location }) => ({
    arrayStride: 16,
    attributes: [{ shaderLocation: location, offset: 0, format: `float32x${type.at(-1)}` }],
  }));
  return validator.createRenderPipeline({
    layout: "auto",
    vertex: { ...stage(vertex), buffers },
    fragment: { ...stage(fragment), targets: [{ format: "rgba8unorm" }] },
  });
}

test("three.js gives 20 programs", () => {
  expect(programs.size).toBe(20);
});

describe.each([...programs])("%s", (_name, shaders) => {
  test.skipIf(!hasValidator)("is valid SPIR-V", () => {
    const { modules, diagnostics } = compileProgram(shaders, OPTIONS);
    expect(diagnostics).toEqual([]);
    expect(modules.map(({ spirv }) => spirvVal(spirv, "vulkan1.0"))).toEqual(["", ""]);
  });

  test.skipIf(!validator)("makes a render pipeline", async () => {
    const { modules, layout, diagnostics } = compileProgramToWgsl(shaders, OPTIONS);
    expect(diagnostics).toEqual([]);
    await expect(validated(validator, () => pipelineOf(modules, layout))).resolves.toBeDefined();
  });
});
