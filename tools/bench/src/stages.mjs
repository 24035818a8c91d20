// Where our own time goes.
import * as glsl from "@x/glsl-parser";
import * as glslChecker from "@x/glsl-parser/check";
import * as hlsl from "@x/hlsl-parser";
import * as hlslChecker from "@x/hlsl-parser/check";
import { link } from "@x/linker";
import { emitSpirv } from "@x/spirv-emit";
import { optimize } from "@x/spirv-opt";
import { median, timed, warmUp } from "./measure.mjs";

const VULKAN_1_1 = { api: "vulkan", apiVersion: 110, spirvVersion: 0x10300, semanticsVersion: 100 };

function timeOnce(shaders) {
  const totals = { parse: 0, check: 0, link: 0, emit: 0, legalize: 0 };
  function stage(name, action) {
    const start = performance.now();
    const result = action();
    totals[name] += (performance.now() - start) / shaders.length;
    return result;
  }
  for (const { text, kind, options: given } of shaders) {
    const [{ parse }, { check }] = kind === "hlsl" ? [hlsl, hlslChecker] : [glsl, glslChecker];
    const options = {
      ...given,
      inPlace: true,
      target: { ...VULKAN_1_1, relaxed: kind === "webgl" },
    };
    const { tree } = stage("parse", () => parse(text, options));
    const { unit } = stage("check", () => check(tree, options));
    const { program } = stage("link", () => link([unit], options));
    const { spirv } = stage("emit", () => emitSpirv(program.stages[0], options));
    if (kind === "hlsl") stage("legalize", () => optimize(spirv, { level: "legalize" }));
  }
  return totals;
}

/** Milliseconds a shader, for each stage. `parse` includes preprocessing. */
export function stageTimes({ name, shaders }, rounds) {
  warmUp(() => timed(() => timeOnce(shaders)), 1500);
  const samples = Array.from({ length: rounds }, () => timeOnce(shaders));
  const stages = Object.keys(samples[0]).map((stage) => [
    stage,
    median(samples.map((sample) => sample[stage])),
  ]);
  return { work: name, ...Object.fromEntries(stages) };
}
