import { SharedWork } from "@x/preprocessor/internal";
import { expect, test } from "vitest";
import { parse } from "../src/index.js";

test("permutations share the declarations that read no macro in which they differ", () => {
  const source = "#version 450\nint a() { return 1; }\n#define UNUSED\nint b() { return N; }";
  const shared = new SharedWork();
  const [first, second] = [1, 2].map((N) => parse(source, { defines: { N }, shared }).tree.items);
  expect(second[0]).toBe(first[0]);
  expect(second[1]).not.toBe(first[1]);
});
