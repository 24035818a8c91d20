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

const functions = Array.from(
  { length: 150 },
  (_, i) => `float f${i}(float x) { if (x > 0) { x++; } return (float)x; }`,
).join("\n");

/** Several batches of functions before and after `middle`. */
const long = (middle) => `${functions}\n${middle}\n${functions}`;

test.each([
  ["good code", long(""), 0],
  ["one long namespace", `namespace n { ${long("")} }`, 0],
  ["a pragma after each function", long("").replaceAll("}\n", "}\n#pragma a\n"), 0],
  ["a pragma operator after each", long("").replaceAll("}\n", '} _Pragma("a")\n'), 0],
  ["a mistake in each function", long("").replaceAll("x++;", "x + ;"), 100],
  ["a missing brace", long("void g() {"), 1],
  ["nesting that is too deep", `${long(`int a = ${"(".repeat(2000)}`)}\n#error last`, 2],
  ["an open comment", long("/*"), 1],
])("a long text with %s parses in batches as it does whole", (_, source, errors) => {
  const result = parse(source, { stage: "vertex" });
  expect(result).toEqual(parse(source, { stage: "vertex", readsWhole: true }));
  const shared = new SharedWork();
  for (let i = 0; i < 2; i++) expect(parse(source, { stage: "vertex", shared })).toEqual(result);
  expect(Math.min(result.diagnostics.length, 100)).toBe(errors);
});

const distinct = (middle) => `${functions}\n${middle}\n${functions.replace(/ f(?=\d)/g, " g")}`;

test.each([
  ["good code", distinct("float main() : A { return f149(1); }"), []],
  ["a call of what comes later", distinct("float h() { return g0(1); }"), ["unknown-function"]],
  [
    "a #line after a mistake",
    distinct("static int a = b;\n#line 9\nstatic int c = d;"),
    ["unknown-identifier", "unknown-identifier"],
  ],
  ["a last pragma", `${distinct("")}\n#pragma pack_matrix(none)`, ["unknown-matrix-packing"]],
])("a long text with %s is checked in batches as it is whole", (_, source, codes) => {
  const { result } = parseAndCheck(source, { stage: "vertex" });
  expect(result).toEqual(check(parse(source, { stage: "vertex" }).tree));
  expect(result.diagnostics.map(({ code }) => code)).toEqual(codes);
});

test("nothing that was checked counts once the preprocessor has passed a limit", () => {
  const source = distinct('static int a = b;\n#include "again"');
  const include = () => ({ file: "again", text: '#include "again"' });
  const { parsed, result } = parseAndCheck(source, { stage: "vertex", include });
  expect(parsed.diagnostics.map(({ code }) => code)).toEqual(["limit-exceeded"]);
  expect([result.diagnostics, result.unit.items]).toEqual([[], []]);
});
