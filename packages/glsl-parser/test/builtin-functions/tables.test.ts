import { builtinOperations, imageType } from "@x/intermediate";
import { expect, test } from "vitest";
import { listBuiltinFunctions } from "../../src/check.js";
import {
  derivedOverloads,
  fixedOverloads,
  kindsOf,
} from "../../src/check/builtin-functions/expansion.js";
import { FAMILIES, rowsByName } from "../../src/check/builtin-functions/table.js";
import { parse } from "../../src/index.js";

const IMAGES = ["combined", "image", "subpass", "attachment"].flatMap((form) =>
  [false, true].map((multisampled) =>
    imageType({ form, scalar: "int", dimension: "2D", multisampled }),
  ),
);

const list = (header, stage = "fragment") =>
  listBuiltinFunctions(parse(header, { stage, target: "none" }).tree);
const named = (prototypes, name) =>
  prototypes.filter((prototype) => prototype.includes(` ${name}(`));

test("every name expands to overloads with known types and a known operation", () => {
  const broken = [];
  const operations = builtinOperations();
  for (const [name, rows] of rowsByName()) {
    const overloads = rows.flatMap((row) =>
      "sig" in row
        ? kindsOf(row).flatMap((kind) => fixedOverloads(name, row, kind))
        : IMAGES.flatMap((image) => derivedOverloads(name, row, image)),
    );
    const sound = overloads.every(
      ({ op, row, returnType, parameters }) =>
        (row.lower || op in operations) && returnType && parameters.every(({ type }) => type),
    );
    if (overloads.length === 0 || !sound) broken.push(name);
  }
  expect(broken).toEqual([]);
});

test.each(["#version 100", "#version 320 es", "#version 120", "#version 460 compatibility"])(
  "%s has no overload twice",
  (header) => {
    const calls = list(header).map((prototype) => prototype.slice(prototype.indexOf(" ")));
    expect(calls.filter((call, i) => calls.indexOf(call) !== i)).toEqual([]);
  },
);

test("no name has rows in two families", () => {
  const names = FAMILIES.flatMap((family) => [
    ...new Set(family().flatMap((row) => row.names.split(" "))),
  ]);
  expect(new Set(names).size).toBe(names.length);
});

test("a generic row stands for each size", () => {
  expect(named(list("#version 100"), "step")).toEqual([
    "float step(float, float)",
    "vec2 step(vec2, vec2)",
    "vec3 step(vec3, vec3)",
    "vec4 step(vec4, vec4)",
    "vec2 step(float, vec2)",
    "vec3 step(float, vec3)",
    "vec4 step(float, vec4)",
  ]);
});

test("texture overloads follow from the sampler's type", () => {
  const prototypes = list("#version 450");
  expect(prototypes).toEqual(
    expect.arrayContaining([
      "float texture(sampler1DShadow, vec3, float)",
      "float texture(samplerCubeArrayShadow, vec4, float)",
      "ivec4 textureProjGradOffset(isampler2D, vec4, vec2, vec2, ivec2)",
      "uvec4 texelFetch(usampler2DMSArray, ivec3, int)",
      "ivec3 textureSize(samplerCubeArray, int)",
      "vec4 imageLoad(imageCubeArray, ivec3)",
      "void umulExtended(uvec2, uvec2, out uvec2, out uvec2)",
    ]),
  );
  expect(named(prototypes, "textureProj").join()).not.toMatch(/Cube|Array|MS|Buffer/);
});

test("the list follows the stage, the profile and the extensions", () => {
  expect(named(list("#version 450", "vertex"), "dFdx")).toEqual([]);
  expect(list("#version 300 es").join()).not.toMatch(/1D|Rect|\(texture2D/);
  expect(named(list("#version 450"), "clock2x32ARB")).toEqual([]);
  expect(
    named(list("#version 450\n#extension GL_ARB_shader_clock : enable"), "clock2x32ARB"),
  ).toEqual(["uvec2 clock2x32ARB()"]);
});
