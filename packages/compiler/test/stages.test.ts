// The stages, called by hand: each takes a frozen input, gives a valid unit, and agrees with `compile`.
import { readFileSync } from "node:fs";
import { deepFreeze } from "@x/fixtures";
import * as glsl from "@x/glsl-parser";
import * as glslChecker from "@x/glsl-parser/check";
import * as hlsl from "@x/hlsl-parser";
import * as hlslChecker from "@x/hlsl-parser/check";
import { deserialize, serialize, validate } from "@x/intermediate";
import { link } from "@x/linker";
import { emitSpirv } from "@x/spirv-emit";
import { optimize } from "@x/spirv-opt";
import { emitWgsl } from "@x/wgsl-emit";
import { describe, expect, test } from "vitest";
import { compile, compileToWgsl } from "../src/index.js";

const example = (name) =>
  readFileSync(new URL(`../../../examples/${name}`, import.meta.url), "utf8");

const UNNUMBERED = `#version 450
  out float o; uniform U { float u; }; float a[];
  float unused() { return u; }
  void main() { a[2] = u; precise float p = a[2] * u; o = p; }`;

const METHODS = `
  struct Sum { float total; void add(float x) { total += x; } };
  RWStructuredBuffer<float> values;
  float scale;
  [numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) {
    Sum sum = (Sum)0;
    if (i > 0 && values[i - 1] > 0) sum.add(scale);
    values[i] = sum.total;
  }`;

const AUTO = { autoMapLocations: true, autoMapBindings: true };

function byHand(source, options) {
  const [{ parse }, { check }] = options.language ? [hlsl, hlslChecker] : [glsl, glslChecker];
  const { unit } = check(deepFreeze(parse(source, options).tree), options);
  expect(validate(unit)).toEqual([]);
  // The options of the first step are remembered.
  const { program } = link([deepFreeze(unit)]);
  expect(validate(program.stages[0])).toEqual([]);
  return deepFreeze(program);
}

describe.each([
  ["GLSL", example("histogram.comp"), { stage: "compute" }],
  ["GLSL without numbers", UNNUMBERED, { stage: "fragment", ...AUTO }],
  ["HLSL", example("blur.frag.hlsl"), { stage: "fragment", language: "hlsl" }],
  ["HLSL with methods", METHODS, { stage: "compute", language: "hlsl", ...AUTO }],
  ["HLSL 2021", METHODS, { stage: "compute", language: "hlsl", hlslVersion: "2021" }],
])("%s", (_, source, given) => {
  const options = { target: "vulkan1.1", ...given };

  test("gives the SPIR-V of compile, also through a stored program", () => {
    const program = byHand(source, options);
    const whole = compile(source, { ...options, optimize: "size" });
    expect(whole.ok).toBe(true);
    for (const unit of [program.stages[0], deserialize(serialize(program)).units[0]])
      expect(optimize(emitSpirv(unit).spirv, { level: "size" }).spirv).toEqual(whole.spirv);
  });

  test("gives the WGSL of compileToWgsl", () => {
    const { modules } = emitWgsl(byHand(source, { ...options, declarations: true }));
    expect(modules[0].code).toBe(compileToWgsl(source, options).wgsl);
  });
});

test("compile reports the errors of linking", () => {
  const { diagnostics } = compile("#version 450\nvoid f();\nvoid main() { f(); }", {
    stage: "vertex",
  });
  expect(diagnostics.map(({ code }) => code)).toEqual(["missing-body"]);
});

test("a sample mask with a variable index is as if declared with one word", () => {
  const shader = (declaration) =>
    compile(`#version 450\n${declaration}\nvoid main() { gl_SampleMask[gl_SampleID] = 1; }`, {
      stage: "fragment",
    });
  expect(shader("").ok).toBe(true);
  expect(shader("").spirv).toEqual(shader("out int gl_SampleMask[1];").spirv);
});
