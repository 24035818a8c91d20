import { deepFreeze, fixtures } from "@x/fixtures";
import { expectValid } from "@x/fixtures/spirv-val";
import { disassemble } from "@x/spirv";
import { expect } from "vitest";
import { emitSpirv } from "../src/index.js";

/** The instructions of a module, without the names of results that have only a number. */
export function textOf(spirv: Uint32Array): string {
  return disassemble(spirv).replace(/%\d+/g, "%").replace(/^ +/gm, "").replace(/ +/g, " ");
}

/** A GLSL 460 shader. The extensions are named without `GL_`. */
export function shader(globals: string, body: string, extensions: readonly string[] = []): string {
  const lines = extensions.map((name) => `#extension GL_${name} : enable\n`).join("");
  return `#version 460\n${lines}${globals}\nvoid main() { ${body} }`;
}

/** Call it once in a test file, with `import.meta.url`. The options are those of `compile`. */
export function emitter(testUrl: string) {
  const { linked } = fixtures(testUrl);
  const emit = (source, options) => emitSpirv(deepFreeze(linked(source, options)), options);
  function words(source, options): Uint32Array {
    const { spirv, diagnostics } = emit(source, options);
    expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
    return spirv;
  }
  function valid(source, options, ...flags): string {
    const spirv = words(source, options);
    expectValid(spirv, options.target === "opengl" ? "opengl4.5" : options.target, ...flags);
    return textOf(spirv);
  }
  return { emit, words, valid };
}
