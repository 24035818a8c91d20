import { expect, test } from "vitest";
import { analyze } from "../src/check.js";
import { parse } from "../src/index.js";

const builtins = (version, stage) =>
  analyze(parse(`#version ${version}\n`, { stage }).tree).builtins();

test("the built-in names are those of the version and the stage", () => {
  const old = builtins("100", "fragment");
  const recent = builtins("450", "vertex");
  expect(old.variables).toContain("gl_FragColor");
  expect(old.variables).not.toContain("gl_Position");
  expect(recent.variables).toContain("gl_Position");
  expect([old, recent].map(({ types }) => types.includes("dvec2"))).toEqual([false, true]);
  expect([old, recent].map(({ keywords }) => keywords.includes("switch"))).toEqual([false, true]);
  expect(old.functions).toContain("vec4 texture2D(sampler2D, vec2)");
});
