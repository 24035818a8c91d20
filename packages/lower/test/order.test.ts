import { fixtures } from "@x/fixtures";
import { expect, test } from "vitest";
import { bodies, lowered, nodesOf } from "./support.js";

const { linked } = fixtures(import.meta.url);

const GLOBALS = `#version 450
  int a, b, list[4]; bool c; ivec2 v;
  int bump() { return a += 1; }
  int twice(int x) { return 2 * x; }
  void give(out int x, inout int y) { x = y++; }
  void ignore(inout int x) { b = x; }`;

const unitOf = (body) =>
  lowered(linked(`${GLOBALS}\nvoid main() { ${body} }`, { stage: "compute", declarations: true }));

test.each([
  ["b = a + bump();", "var tmp = a; var tmp = bump(); b = (tmp + tmp)"],
  ["b = a + twice(a);", "b = (a + twice(a))"],
  ["int x = bump();", "var x = bump()"],
  ["v = ivec2(a, ++a);", "var tmp = a; var tmp = (a + 1); a = tmp; v = [tmp, tmp]"],
  ["list[a] = a++;", "var tmp = a; var tmp = a; a += 1; list[tmp] = tmp"],
  ["a++, b--;", "a += 1; b -= 1"],
  ["b = (bump(), a);", "var tmp = bump(); b = a"],
  ["c = c && bump() > 0;", "var tmp = c; if tmp { var tmp = bump(); tmp = (tmp > 0) }; c = tmp"],
  ["c = c || a > 0;", "c = (c || (a > 0))"],
  ["b = c ? a : 1;", "b = (c ? a : 1)"],
  ["b = c ? twice(a) : 1;", "var tmp; if c { tmp = twice(a) } else { tmp = 1 }; b = tmp"],
  ["c ? a++ : b++;", "if c { a += 1 } else { b += 1 }"],
  ["give(list[a], a);", "var tmp = a; var x; var y = a; give(x, y); list[tmp] = x; a = y"],
  ["int p, q; give(p, q);", "var p; var q; give(p, q)"],
  ["ignore(a);", "var x = a; ignore(x); a = x"],
  ["while (bump() < 3) b++;", "loop (var tmp = bump(); (tmp < 3) | ) { b += 1 }"],
  [
    "if (c) b = 1; else if (a++ > 0) b = 2;",
    "if c { b = 1 } else { var tmp = a; a += 1; if (tmp > 0) { b = 2 } }",
  ],
  [
    "switch (a++) { case 1: b = 1; break; }",
    "var tmp = a; a += 1; switch tmp { case 1; b = 1; break; default; break }",
  ],
  ["float f; f = modf(1.5 * float(a), f);", "var f; f = modf((1.5 * a), f)"],
])("%s", (body, expected) => {
  expect(bodies(unitOf(body))).toEqual([expected]);
});

test("cuts a long sum and a long chain of else if into pieces", () => {
  const arms = Array.from({ length: 40 }, (_, i) => `if (a == ${i}) b = ${i};`).join(" else ");
  const [code] = bodies(unitOf(`b = ${Array(60).fill("a").join(" + ")}; ${arms}`));
  expect(code.match(/var tmp/g)).toHaveLength(2);
  expect(code.match(/if \(nextArm == \d+\)/g)).toEqual(
    [0, 16, 32].map((arm) => `if (nextArm == ${arm})`),
  );
});

test("a case that falls through is found first, and then run with those after it", () => {
  expect(bodies(unitOf("switch (a) { case 1: int k = 2; case 2: b = k; }"))).toEqual([
    "var k; var firstCase = 2; switch a { case 1; firstCase = 0; break; case 2; firstCase = 1; break; default; break }; " +
      "switch 0 { default; if (firstCase <= 0) { k = 2 }; if (firstCase <= 1) { b = k }; break }",
  ]);
});

test.each([
  [{ language: "hlsl" }, 0],
  [{ hlslVersion: "2021" }, 2],
])("HLSL's && and ?: skip an operand only where the dialect says so: %o", (options, branches) => {
  const source = `static int n; bool f() { return n++ > 0; }
    [numthreads(1, 1, 1)] void main() { bool c = n > 0 && f(); n = c ? f() : 2; }`;
  const unit = lowered(linked(source, { ...options, stage: "compute", declarations: true }));
  expect(nodesOf(unit, ({ kind }) => kind === "if")).toHaveLength(branches);
});

test("after a discard, only a loop that may never end is left", () => {
  const source = `#version 450
    layout(location = 0) out float t;
    void main() { for (int i = 0; i < 4; i++) t += 1.0; while (true) if (t++ > 9.0) discard; }`;
  const [code] = bodies(lowered(linked(source, { stage: "fragment", declarations: true })));
  expect(code).toContain("loop ((i < 4) | i += 1) { t += 1 }");
  expect(code).toMatch(/loop \(true \| \) { if discarded { break }.*discarded = true; discard/);
});
