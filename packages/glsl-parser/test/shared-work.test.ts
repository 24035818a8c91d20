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

test("a header is shared whether or not the one before it is included", () => {
  const source = `#version 450
    #extension GL_GOOGLE_include_directive : enable
    #if A
    #include "a"
    #endif
    #include "b"`;
  const include = (file) => ({ file, text: `int ${file};` });
  const shared = new SharedWork();
  const lastOf = (A) => parse(source, { defines: { A }, include, shared }).tree.items.at(-1);
  expect(lastOf(1)).toBe(lastOf(0));
});

test("sharing goes on after permutations have filled the room for it", () => {
  const source = `#version 450\n${"int f() { return N + 1 + 2 + 3; }".repeat(4000)}`;
  const shared = new SharedWork();
  const lastOf = (N) => {
    const { items } = parse(source, { defines: { N }, shared }).tree;
    shared.makeRoom();
    return items.at(-1);
  };
  [1, 2, 3, 4, 5].forEach(lastOf);
  expect(lastOf(5) === lastOf(5)).toBe(true);
});
