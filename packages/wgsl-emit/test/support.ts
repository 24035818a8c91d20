import { deepFreeze } from "@x/fixtures";
import { expect } from "vitest";
import { emitWgsl } from "../src/index.js";

const OPTIONS = {
  declarations: true,
  autoMapBindings: true,
  autoMapLocations: true,
  target: "vulkan1.1",
};

/** Ways to emit the shaders of one test file. `program` is its fixtures'. */
export function emitting(program) {
  function resultOf(shaders, options = {}, wgslOptions = {}) {
    const sources = Object.entries(shaders).map(([stage, text]) => ({
      stage,
      source: options.hlslVersion ? text : `#version 450\n${String(text)}`,
    }));
    return emitWgsl(deepFreeze(program(sources, { ...OPTIONS, ...options })), wgslOptions);
  }
  function moduleOf(stage, source, options) {
    const { modules, diagnostics } = resultOf({ [stage]: source }, options);
    expect(diagnostics).toEqual([]);
    return modules[0];
  }
  return {
    resultOf,
    moduleOf,
    /** On one line. */
    codeOf: (stage, source, options) => moduleOf(stage, source, options).code.replace(/\s+/g, " "),
    refusalOf: (stage, source, options) =>
      resultOf({ [stage]: source }, options).diagnostics.at(-1)?.message,
  };
}

export const extensions = (...names) =>
  names.map((name) => `#extension GL_${name} : require\n`).join("");
