import { describe, expect, test } from "vitest";
import { errorCodes, lastStatement, outline } from "./shader.js";

const globals = "int i; float f;";

test.each([
  ["break;", "misplaced-jump"],
  ["switch (i) { default: continue; }", "misplaced-jump"],
  ["discard;", "wrong-stage"],
  ["if (i) {}", "condition-type"],
  ["while (f) {}", "condition-type"],
  ["case 1: ;", "misplaced-label"],
  ["switch (i) { case 0: { case 1: break; } }", "misplaced-label"],
  ["switch (f) { default: break; }", "integer-needed"],
  ["switch (i) { case i: break; }", "constant-needed"],
  ["switch (i) { case 2: case 1 + 1: break; }", "repeated-label"],
  ["switch (i) { default: default: break; }", "repeated-label"],
  ["switch (i) { i++; case 0: break; }", "statement-before-label"],
  ["for (int j = 0; ; ) { int j; }", "redefinition"],
  ["for (int j = 0; ; ) if (true) j++; j++;", "unknown-name"],
])("%s is refused as %s", (body, code) => {
  expect(errorCodes(body, { globals })).toEqual([code]);
});

test("the body of a switch alternates labels and sequences", () => {
  const node = lastStatement("switch (i) { case 0: case 1: i++; break; default: }", { globals });
  expect(node.kind === "switch" && outline(node.body)).toBe(
    "{case; case; {postIncrement(i); branch}; case; {branch}}",
  );
});

test("attributes become the controls of a loop", () => {
  const extensions = ["EXT_control_flow_attributes"];
  const body = "[[unroll, dependency_length(1 + 3), flatten]] while (true) {}";
  expect(lastStatement(body, { extensions })).toMatchObject({
    control: { unroll: true, dependencyLength: 4 },
  });
});

test("a chain of 5,000 'else if' is not deep", () => {
  expect(errorCodes(`${"if (i > 0) i--; else ".repeat(5000)};`, { globals })).toEqual([]);
});

describe("under the least limits of ESSL 100", () => {
  const limits = { nonInductiveForLoops: 0, whileLoops: 0, generalVariableIndexing: 0 };
  const setting = { version: "100", globals: "int n; float a[4]; void set(out int x);", limits };

  test.each([
    ["for (int i = 0; i < 4; i += 2) a[i + 1] = 0.0;", []],
    ["a[n];", ["limited-index"]],
    ["while (true) {}", ["limited-loop"]],
    ["for (int i = 0; i < n; i++) {}", ["limited-loop"]],
    ["for (int i = 1; i < 4; i *= 2) {}", ["limited-loop"]],
    ["for (int i = 0; i < 4; i++) set(i);", ["limited-loop"]],
  ])("%s gives %j", (body, codes) => {
    expect(errorCodes(body, setting)).toEqual(codes);
  });
});
