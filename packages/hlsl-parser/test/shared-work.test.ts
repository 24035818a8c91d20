import { SharedWork } from "@x/preprocessor/internal";
import { expect, test } from "vitest";
import { parse } from "../src/index.js";

test("permutations share the bodies that read no macro in which they differ", () => {
  const source = "int a() { return 1; }\n#define UNUSED\nint b() { return N; }";
  const shared = new SharedWork();
  const [first, second] = [1, 2].map(
    (N) => parse(source, { defines: { N }, shared }).tree.declarations,
  );
  expect(second[0].body).toBe(first[0].body);
  expect(second[1].body).not.toBe(first[1].body);
});
