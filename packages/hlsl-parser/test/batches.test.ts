import { SharedWork } from "@x/preprocessor/internal";
import { expect, test } from "vitest";
import { parse } from "../src/index.js";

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
  // Shared text is read whole.
  expect(result).toEqual(parse(source, { stage: "vertex", shared: new SharedWork() }));
  expect(Math.min(result.diagnostics.length, 100)).toBe(errors);
});
