import { fixtures } from "@x/fixtures";
import { expect, test } from "vitest";
import { lowerForWebGpu } from "../src/index.js";
import { bodies, lowered, nodesOf, show } from "./support.js";

const { linked } = fixtures(import.meta.url);

const unitOf = (globals, body) =>
  linked(
    `Texture2D a, b, list[3]; SamplerState s; RWStructuredBuffer<float> x, y; static int n; ${globals}
    [numthreads(1, 1, 1)] void main() { ${body} }`,
    { stage: "compute", hlslVersion: "2021", declarations: true, autoMapBindings: true },
  );

/** One argument of each lookup in the lowered code. */
const lookups = (unit, argument = 0) =>
  nodesOf(unit, ({ op }) => op === "textureLod" || op === "textureLodOffset").map(({ args }) =>
    show(args.at(argument)),
  );
const TAP = "float tap(Texture2D t) { return t.SampleLevel(s, 0.5, 0).x; }";

test.each([
  ["an alias", "", "Texture2D t = b; x[0] = t.SampleLevel(s, 0.5, 0).x;", ["b"]],
  ["a parameter", TAP, "x[0] = tap(a) + tap(list[2]) + tap(a);", ["a", "list[2]"]],
  [
    "an element by a variable index",
    TAP,
    "x[0] = tap(list[NonUniformResourceIndex(n)]);",
    ["list[0]", "list[1]", "list[2]"],
  ],
  ["a choice", TAP, "Texture2D t = a; if (n) t = b; x[0] = tap(t);", ["a", "b"]],
  ["a conditional", TAP, "x[0] = tap(n ? list[1] : a);", ["list[1]", "a"]],
  ["a result", `${TAP} Texture2D pick() { n++; return b; }`, "x[0] = tap(pick());", ["b"]],
  [
    "an out parameter",
    `${TAP} void pick(out Texture2D t) { t = b; }`,
    "Texture2D t; pick(t); x[0] = tap(t);",
    ["b"],
  ],
  ["a static", `${TAP} static Texture2D kept = list[0];`, "x[0] = tap(kept);", ["list[0]"]],
  [
    "members",
    `${TAP} struct M { Texture2D p; float k; Texture2D q; };`,
    "M m = { a, 1, b }; M copy = m; x[0] = tap(copy.q);",
    ["b"],
  ],
  [
    "a copy of an array",
    TAP,
    "Texture2D all[3] = list; x[0] = tap(all[n]);",
    ["list[0]", "list[1]", "list[2]"],
  ],
])("names the textures behind %s", (_name, globals, body, textures) => {
  expect(lookups(lowered(unitOf(globals, body)))).toEqual(textures.map((name) => `[${name}, s]`));
});

test("a buffer is chosen around the store to it, and apart for each read", () => {
  const [code] = bodies(
    lowered(unitOf("", "RWStructuredBuffer<float> p = x; if (n) p = y; p[0] = p[1];")),
    "@main",
  );
  expect(code.match(/[xy]\.@data\[0\] =/g)).toEqual(["x.@data[0] =", "y.@data[0] ="]);
  expect(code).toContain("chosen = y.@data[1]");
});

test("a method works on an object in workgroup memory itself", () => {
  const globals = "struct C { uint k; void add() { InterlockedAdd(k, 1); } }; groupshared C cs[2];";
  const [atomic] = nodesOf(
    lowered(unitOf(globals, "cs[n].add();")),
    ({ op }) => op === "atomicAdd",
  );
  expect(show(atomic.args[0])).toMatch(/^cs\[.*\]\.k$/);
});

test.each([
  ["Texture2D many[];", "x[0] = many[n].Load(0).x;", "as many resources as 'many'"],
  ["", "Texture2D t; x[0] = t.Load(0).x;", "never given a resource"],
])("refuses %s %s", (globals, body, message) => {
  expect(() => lowerForWebGpu(unitOf(globals, body))).toThrow(message);
});

const SHIFTED = "float shifted(int2 by) { return a.SampleLevel(s, 0.5, 0, by).x; }";

test.each([
  [
    "for (int i = 0; i < 2; i++) for (int j = 1; j > -2; j -= 2) x[0] += shifted(int2(i, -j).yx);",
    ["(-1 0)", "(1 0)", "(-1 1)", "(1 1)"],
  ],
  ["int2 by = int2(1, 2); x[0] = shifted(by * 2);", ["(2 4)"]],
  [
    "for (uint i = 0; i < 2; ++i) { if (n) continue; x[0] += shifted(table[i].by); }",
    ["(3 4)", "(5 6)"],
  ],
  [
    "for (int i = 0; i <= 1; ++i) { if (n) break; x[0] += shifted(i > 0 ? 7 : i << 1); }",
    ["(0 0)", "(7 7)"],
  ],
  ["int i = 1; float sum = 0; while (i < 3) { sum += shifted(i); i = i + 1; }", ["(1 1)", "(2 2)"]],
  ["for (int i = 0; i < n; i++) x[0] += shifted(i);", ["by"]],
])("makes offsets constant where it can: %s", (body, offsets) => {
  const table =
    "struct E { int k; int2 by; }; static const E table[2] = { { 0, int2(3, 4) }, { 0, int2(5, 6) } };";
  expect(lookups(lowered(unitOf(SHIFTED + table, body)), -1)).toEqual(offsets);
});

test("a fetch gives zero outside the texture and its levels", () => {
  const [code] = bodies(
    lowered(unitOf("", "x[0] = a.Load(int3(1, 2, n), int2(1, 1)).x;")),
    "@main",
  );
  expect(code).toMatch(
    /textureQueryLevels\(a\).*all\(lessThan\(.*textureSize\(a, .*else { tmp = \(0 0 0 0\) }/,
  );
});
