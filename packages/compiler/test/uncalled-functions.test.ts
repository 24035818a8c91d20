import { expect, test } from "vitest";
import { compile } from "../src/index.js";

const codesOf = (source, language) =>
  compile(`${language === "glsl" ? "#version 450\n" : ""}${source} void main() {}`, {
    stage: "vertex",
    language,
  }).diagnostics.map(({ code }) => code);

test.each(["glsl", "hlsl"])("%s that nothing calls is still checked", (language) => {
  expect(codesOf("void f() { f(); }", language)).toEqual(["recursion"]);
  expect(codesOf("void g(); void f() { g(); } void g() { f(); }", language)).toEqual(["recursion"]);
  expect(codesOf("void f() {} void g() { f(); f(); }", language)).toEqual([]);
  expect(codesOf("void f() { missing = 1; }", language)).toHaveLength(1);
});
