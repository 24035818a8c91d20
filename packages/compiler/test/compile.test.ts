import { expect, test } from "vitest";
import * as glslOnly from "../src/glsl.js";
import { compile, createIncludeResolver } from "../src/index.js";

const FRAGMENT =
  "#version 450\nlayout(location = 0) out vec4 color;\nvoid main() { color = vec4(VALUE); }";
const codes = ({ diagnostics }) => diagnostics.map(({ code }) => code);

test("compiles GLSL for Vulkan 1.0 by default", () => {
  const { ok, spirv, diagnostics } = compile(FRAGMENT, {
    stage: "fragment",
    defines: { VALUE: "1" },
  });
  expect([ok, diagnostics, spirv[0], spirv[1]]).toEqual([true, [], 0x07230203, 0x10000]);
});

test("takes the stage and the language from the file's name", () => {
  expect(compile("float4 main() : SV_Target { return 1; }", { file: "a.FRAG.hlsl" }).ok).toBe(true);
});

test("a mistake gives a located diagnostic and no words", () => {
  const { ok, spirv, diagnostics } = compile(FRAGMENT, { stage: "fragment", file: "a.frag" });
  expect([ok, spirv.length]).toEqual([false, 0]);
  expect(diagnostics).toMatchObject([
    { severity: "error", file: "a.frag", start: { line: 3, column: 28 }, end: { column: 33 } },
  ]);
});

test("a missing stage is a diagnostic", () => {
  expect(codes(compile(FRAGMENT))).toEqual(["missing-stage"]);
});

test("the GLSL entry gives the same words, and says what it leaves out", () => {
  const options = { stage: "fragment", defines: { VALUE: "1" } } as const;
  expect(glslOnly.compile(FRAGMENT, options).spirv).toEqual(compile(FRAGMENT, options).spirv);
  expect(codes(glslOnly.compile("", { ...options, language: "hlsl" }))).toEqual(["not-in-entry"]);
});

test("includes are found beside the includer, then in the folders, and can be confined", () => {
  const files = {
    "src/a.h": '#include "b.h"',
    "lib/b.h": "#define VALUE 1",
    "src/../secret.h": "#define VALUE 2",
  };
  const realPath = (path) => `/${path.replace("src/../", "")}`;
  const run = (name, confine?) =>
    compile(
      FRAGMENT.replace(
        "\n",
        `\n#extension GL_GOOGLE_include_directive : require\n#include "${name}"\n`,
      ),
      {
        file: "src/main.frag",
        include: createIncludeResolver({ read: (path) => files[path], folders: ["lib"], confine }),
      },
    ).ok;
  const confine = { roots: ["src", "lib"], realPath };
  expect([
    run("a.h"),
    run("../secret.h"),
    run("a.h", confine),
    run("../secret.h", confine),
  ]).toEqual([true, true, true, false]);
});

test("a shader without its entry point is refused by that name", () => {
  const { ok, diagnostics } = compile("float4 shade() : SV_Target { return 1; }", {
    language: "hlsl",
    stage: "fragment",
  });
  expect(ok).toBe(false);
  expect(diagnostics.at(-1).code).toBe("nothing-to-optimize");
  expect(diagnostics.at(-1).message).toContain("'main'");
});

test("HLSL's packing allows a vector at an offset inside a register", () => {
  const source = `#version 450
    layout(binding = 0) buffer B { float f; layout(offset = 4) vec3 v; }; void main() { v.x = f; }`;
  const accepts = (hlslOffsets) =>
    compile(source, { stage: "compute", target: "vulkan1.1", hlslOffsets }).ok;
  expect([accepts(false), accepts(true)]).toEqual([false, true]);
});
