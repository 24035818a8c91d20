import { LIMITS } from "@x/diagnostics";
import { SharedWork } from "@x/preprocessor/internal";
import { expect, test, vi } from "vitest";
import { check } from "../src/check.js";
import { parse } from "../src/index.js";
import { parseAndCheck } from "../src/internal.js";

vi.mock("@x/preprocessor/internal", async (load) => {
  const real = await load();
  const tokenize = (source, options, dialect, mode) =>
    real.tokenize(source, options, dialect, options.readsWhole ? undefined : mode);
  return { ...real, tokenize };
});

const functions = (count) =>
  Array.from(
    { length: count },
    (_, i) => `float f${i}(float x) { if (x > 0.) { x++; } return x; }`,
  );

/** Several batches of functions before and after `middle`. */
const long = (middle, version = "#version 450") =>
  [version, ...functions(150), middle, ...functions(150)].join("\n");

test.each([
  ["good code", long(""), 0],
  ["one long function", long(`void g() { ${"{ g(); }".repeat(900)} }`), 0],
  ["a directive after each function", long("").replaceAll("}\n", "}\n#pragma a\n"), 0],
  ["a mistake in each function", long("").replaceAll("x++;", "x++"), 100],
  ["a missing brace", long("void g() {"), 1],
  [
    "a late keyword",
    long("int int64_t;\n#extension GL_ARB_gpu_shader_int64 : enable\nint64_t a;"),
    0,
  ],
  [
    "late casts",
    `${long("struct S { int a; };")}\n#extension GL_NV_explicit_typecast : enable\nS s = (S) 1;`,
    0,
  ],
  ["a version that is too low", long("uint a;", "#version 110"), 1],
  ["nesting that is too deep", `${long(`int a = ${"(".repeat(2000)}`)}\n#error last`, 2],
  ["an open comment", long("/*"), 1],
])("a long text with %s is read in batches as it is whole", (_, source, errors) => {
  const options = { stage: "vertex", target: "vulkan1.0" };
  const result = parse(source, options);
  expect(result).toEqual(parse(source, { ...options, readsWhole: true }));
  const shared = new SharedWork();
  for (let i = 0; i < 2; i++) expect(parse(source, { ...options, shared })).toEqual(result);
  expect(Math.min(result.diagnostics.length, 100)).toBe(errors);
  const { parsed, result: checked } = parseAndCheck(source, options);
  expect(parsed.diagnostics).toEqual(result.diagnostics);
  expect(checked).toEqual(check(result.tree, options));
});

test("a limit that a late batch passes leaves no items", () => {
  const { tree, diagnostics } = parse(long("a".repeat(LIMITS.tokenLength.max + 1)));
  expect([tree.items, diagnostics.map(({ code }) => code)]).toEqual([[], ["limit-exceeded"]]);
});

test("and nothing that was checked before it", () => {
  const source = long("a".repeat(LIMITS.tokenLength.max + 1)).replace("x++", "y++");
  const { result } = parseAndCheck(source, { stage: "vertex" });
  expect([result.unit.items, result.diagnostics]).toEqual([[], []]);
});
