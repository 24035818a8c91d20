import { memberOffsets } from "@x/intermediate";
import { describe, expect, test } from "vitest";
import { assignInterfaces, link, linkStages } from "../src/index.js";
import { bindings, linker, locations } from "./support.js";

const { units, linked, codes, stages } = linker(import.meta.url);

describe("one stage", () => {
  test.each([
    ["void f() {}", "missing-entry-point"],
    ["void f(); void main() { f(); }", "missing-body"],
    ["void g(); void f() { g(); } void g() { f(); } void main() {}", "recursion"],
    [
      "layout(push_constant) uniform A { int a; }; layout(push_constant) uniform B { int b; }; void main() {}",
      "only-one-allowed",
    ],
    [
      "layout(location = 0, xfb_offset = 0, xfb_stride = 8) out vec4 v; void main() {}",
      "bad-feedback-stride",
    ],
  ])("%s gives %s", (text, code) => {
    expect(codes({ "a.vert": text })).toEqual([code]);
  });

  test("a body is needed only for what the entry point reaches", () => {
    expect(codes({ "a.vert": "void f(); void unused() { f(); } void main() {}" })).toEqual([]);
  });

  test("layout declarations may be spread over units, but not disagree", () => {
    const first = "layout(triangles) in; void main() {}";
    const rest = "layout(points, max_vertices = 1) out;";
    expect(codes({ "a.geom": first })).toEqual(["missing-mode", "missing-mode"]);
    expect(codes({ "a.geom": first, "b.geom": rest })).toEqual([]);
    expect(codes({ "a.geom": first, "b.geom": `${rest} layout(lines) in;` })).toEqual([
      "conflicting-mode",
    ]);
  });

  test("a unit's layout sizes the per-vertex arrays of another", () => {
    const input = "layout(location = 0) in float v[];";
    const first = `layout(triangles) in; layout(points, max_vertices = 1) out; ${input} void main() {}`;
    expect(codes({ "a.geom": first, "b.geom": `${input} float f() { return v[1]; }` })).toEqual([]);
    expect(codes({ "a.geom": first, "b.geom": "layout(location = 1) in float w[2];" })).toEqual([
      "wrong-vertex-count",
    ]);
  });

  test("units share a block, whatever they call its instance", () => {
    const block = "layout(binding = 3) uniform B { vec4 v; }";
    const [unit] = stages({
      "a.vert": `${block} one; vec4 f(); void main() { gl_Position = one.v + f(); }`,
      "b.vert": `${block} other; vec4 f() { return other.v; }`,
    });
    expect(bindings(unit)).toEqual({ B: "0/3" });
  });

  test("an array without a size gets the largest index of all units", () => {
    const [{ globals }] = stages({
      "a.vert": "layout(location = 0) out float v[]; void f(); void main() { v[1] = 1.0; f(); }",
      "b.vert": "layout(location = 0) out float v[]; void f() { v[4] = 1.0; }",
    });
    expect(globals[0].type).toMatchObject({ kind: "array", size: 5 });
  });

  test("an error names both declarations", () => {
    const [error] = linked({
      "a.vert": "float x; void main() {}",
      "b.vert": "\nint x;",
    }).diagnostics;
    expect(error).toMatchObject({
      code: "mismatched-declaration",
      file: "b.vert",
      start: { line: 3 },
    });
    expect(error.message).toContain("a.vert:2");
    expect(error.notes[0].place).toMatchObject({ file: "a.vert", start: { line: 2 } });
  });
});

describe("across stages", () => {
  const vertex =
    "layout(location = 0) out vec4 a; layout(location = 1) out vec4 b; void main() { a = b = vec4(1); }";
  const fragment = (inputs) =>
    `${inputs} layout(location = 0) out vec4 c; void main() { c = vec4(a); }`;

  test("an input must have its output's type", () => {
    expect(
      codes({ "a.vert": vertex, "a.frag": fragment("layout(location = 0) in float a;") }),
    ).toEqual(["mismatched-declaration"]);
  });

  test("a uniform must be the same in both", () => {
    const uniform = (type) => `layout(binding = 0) uniform U { ${type} u; }; void main() {}`;
    expect(codes({ "a.vert": uniform("int"), "a.frag": uniform("uint") })).toEqual([
      "mismatched-declaration",
    ]);
  });

  test("an input that nothing feeds is refused on request", () => {
    const files = {
      "a.vert": "void main() {}",
      "a.frag": fragment("layout(location = 0) in vec4 a;"),
    };
    expect(codes(files)).toEqual([]);
    expect(codes(files, { validateInterfaces: true })).toEqual(["unmatched-input"]);
  });

  test("unread inputs and their outputs are removed on request", () => {
    const files = {
      "a.vert": vertex,
      "a.frag": fragment("layout(location = 0) in vec4 a; layout(location = 1) in vec4 b;"),
    };
    const [first, second] = stages(files, { optimizeInterfaces: true });
    expect([locations(first, "output"), locations(second, "input")]).toEqual([{ a: 0 }, { a: 0 }]);
  });

  test("relaxed rules give both stages the same default block", () => {
    const both = stages(
      {
        "a.vert": "uniform vec4 p; void main() { gl_Position = p; }",
        "a.frag": "uniform vec4 q; layout(location = 0) out vec4 c; void main() { c = q; }",
      },
      { relaxedVulkan: true, autoMapBindings: true },
    );
    for (const { globals } of both) {
      const { type } = globals.find(({ qualifier }) => qualifier.layout.defaultBlock);
      expect(type.members.map(({ name }) => name)).toEqual(["p", "q"]);
      expect(memberOffsets(type, "std140", false)).toEqual([0, 16]);
    }
  });
});

describe("assignment", () => {
  const resources = {
    "a.frag": `uniform texture2D t; uniform sampler s; layout(binding = 0) uniform U { vec2 uv; };
      layout(set = 1) uniform sampler2D c; layout(location = 0) out vec4 o;
      void main() { o = texture(sampler2D(t, s), uv) + texture(c, uv); }`,
  };

  test("locations count in order of declaration", () => {
    const text =
      "in mat3 m; in vec2 a[2]; in float f; void main() { gl_Position = vec4(m[0].x, a[0], f); }";
    expect(locations(stages({ "a.vert": text }, { autoMapLocations: true })[0], "input")).toEqual({
      m: 0,
      a: 3,
      f: 5,
    });
  });

  test("locations skip those that are declared", () => {
    const text =
      "in vec4 a; in vec4 b[2]; layout(location = 2) in vec4 c; void main() { gl_Position = a + b[1] + c; }";
    const [unit] = stages({ "a.vert": text }, { autoMapLocations: true });
    expect(locations(unit, "input")).toEqual({ a: 0, b: 3, c: 2 });
  });

  test("bindings skip those that are declared, set by set", () => {
    expect(bindings(stages(resources, { autoMapBindings: true })[0])).toEqual({
      U: "0/0",
      t: "0/1",
      s: "0/2",
      c: "1/0",
    });
  });

  test("shifts move declared and assigned bindings, and a set's own shift wins", () => {
    const bindingShifts = [
      { resource: "uniform-buffer", base: 10 },
      { resource: "texture", base: 20 },
      { resource: "sampler", base: 30, stage: "vertex" },
      { resource: "combined-sampler", base: 40, set: 1 },
      { resource: "combined-sampler", base: 50 },
    ];
    const [stage] = stages(resources, { autoMapBindings: true, bindingShifts, defaultSet: 2 });
    expect(bindings(stage)).toEqual({ U: "2/10", t: "2/20", s: "2/0", c: "1/40" });
  });
});

describe("inputs stay as they are", () => {
  const TEXTURED = {
    "a.frag": `layout(binding = 1) uniform sampler2D s; layout(location = 0) out vec4 o;
      void main() { o = texture(s, vec2(0)); }`,
  };
  const shifted = (base) => ({ bindingShifts: [{ resource: "combined-sampler", base }] as const });

  test("a frozen unit links twice, with different shifts", () => {
    const frozen = units(TEXTURED);
    const results = [10, 20].map((base) => link(frozen, shifted(base)).program!.stages[0]);
    expect(results.map(bindings)).toEqual([{ s: "0/11" }, { s: "0/21" }]);
  });

  test("a linked program is assigned twice", () => {
    const { program } = linkStages(units(TEXTURED), shifted(10));
    const results = [10, 20].map((base) => assignInterfaces(program!, shifted(base)).program!);
    expect([program!, ...results].map(({ stages }) => bindings(stages[0]).s)).toEqual([
      "0/1",
      "0/11",
      "0/21",
    ]);
  });

  test("a library serves two programs", () => {
    const [library, ...mains] = units({
      "library.vert": "float twice(float x) { return 2 * x; }",
      "a.vert": "float twice(float); void main() { gl_PointSize = twice(1); }",
      "b.vert": "float twice(float); void main() { gl_PointSize = twice(2); }",
    });
    expect(mains.flatMap((main) => link([library, main]).diagnostics)).toEqual([]);
  });
});
