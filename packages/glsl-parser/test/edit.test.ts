import { describe, expect, test } from "vitest";
import { analyze } from "../src/check.js";
import { insert, removeUnused, rename } from "../src/edit.js";
import { analyzeScopes, parse, preprocess, print, walk } from "../src/index.js";

const keep = (source) => parse(source, { directives: "keep" }).tree;
const CURVE =
  "#define GAIN 2.0\nfloat curve(float x) {\n  // why\n#ifdef FINE\n  return x * GAIN;\n#else\n  return x;\n#endif\n}";

describe("edits of a tree", () => {
  test("inserted nodes bring their text, and land outside their neighbour's #if", () => {
    const tree = keep("#ifdef HAZE\nuniform float haze;\n#endif\n\nvoid main() {}\n");
    tree.items.splice(-1, 0, ...keep(CURVE).items);
    expect(print(tree)).toBe(
      `#ifdef HAZE\nuniform float haze;\n#endif\n${CURVE}\n\nvoid main() {}\n`,
    );
  });

  test("a node from a branch brings its condition, and is indented like its neighbours", () => {
    const tree = keep("void main() {\r\n\ta;\r\n}");
    tree.items[0].body.statements.push(
      keep("#if A\nb;\n#else\n// why\nif (c) {\n\td;\n}\n#endif\ne;").items[1],
    );
    expect(print(tree)).toBe(
      "void main() {\r\n\ta;\r\n\t#if A\r\n\t#else\r\n\t// why\r\n\tif (c) {\r\n\t\td;\r\n\t}\r\n\t#endif\r\n}",
    );
  });

  test("any node prints, with its edits", () => {
    const [item] = keep(CURVE).items;
    item.prototype.name.name = "bend";
    expect(print(item)).toBe(CURVE.slice(CURVE.indexOf("float")).replace("curve", "bend"));
    expect(print(structuredClone(item.prototype.parameters[0]))).toBe("float x");
  });

  test("a directive can be added", () => {
    const tree = keep("#version 450\n#if A\nint a;\n#endif\n");
    tree.directives.push(...keep("#define TAPS 4").directives);
    expect(print(tree)).toBe("#version 450\n#define TAPS 4\n#if A\nint a;\n#endif\n");
  });

  test("a removed item takes its comments, and leaves its macros", () => {
    const tree = keep("// Copyright\nint a;\n// About f.\nvoid f() {\n#define N 1\n} // f\nint b;");
    tree.items.splice(0, 2);
    expect(print(tree)).toBe("// Copyright\n#define N 1\nint b;");
  });

  test("an edit that would lose a directive throws", () => {
    const tree = keep("int a =\n#if A\n1 +\n#endif\n2;");
    tree.items[0].declarators[0].initializer = keep("3;").items[0].expression;
    expect(() => print(tree)).toThrow("directive");
  });
});

describe("random edits near directives", () => {
  let seed = 7;
  const random = (count) => ((seed = (seed * 48271) % 2147483647) >> 4) % count;
  const BUILDS = [{}, { A: "1" }, { B: "1" }, { A: "1", B: "1" }];
  let next = 0;
  function lines(depth) {
    const one = () => {
      const kind = random(depth > 0 ? 5 : 3);
      if (kind < 3)
        return [
          `int v${next++};`,
          `// on v${next}\nint v${next++};`,
          `int v${next}; // on v${next++}`,
        ][kind];
      const otherwise = kind === 4 ? `#else\n${lines(depth - 1)}\n` : "";
      return `#ifdef ${"AB"[random(2)]}\n${lines(depth - 1)}\n${otherwise}#endif`;
    };
    return Array.from({ length: 1 + random(3) }, one).join("\n");
  }
  const built = (text, defines) => preprocess(text, { defines }).text.match(/v\d+/g) ?? [];
  const nameOf = (node) => node.declarators[0].name.name;
  const comments = (text) => (text.match(/on v\d+/g) ?? []).sort();

  test("insert puts code beside its neighbour, in just the builds that have it", () => {
    for (let round = 0; round < 60; round++) {
      const [source, code] = [lines(2), lines(1)];
      const { items } = keep(source);
      const neighbour = items[random(items.length)];
      const side = random(2);
      const edited = insert(
        source,
        code,
        side ? { after: neighbour } : { before: nameOf(neighbour) },
      ).source;
      for (const defines of BUILDS) {
        const expected = built(source, defines);
        const at = expected.indexOf(nameOf(neighbour));
        if (at >= 0) expected.splice(at + side, 0, ...built(code, defines));
        expect(built(edited, defines)).toEqual(expected);
      }
      expect(comments(edited)).toEqual(comments(source + code));
    }
  });

  test("a splice keeps every other item in its builds, and the new ones in theirs", () => {
    for (let round = 0; round < 100; round++) {
      const [source, code] = [`void main() {\n${lines(2)}\n}`, lines(1)];
      const tree = keep(source);
      const { statements } = tree.items[0].body;
      const gone = statements.splice(random(statements.length), random(2)).map(nameOf);
      statements.splice(random(statements.length + 1), 0, ...keep(code).items);
      const edited = print(tree);
      const order = statements.map(nameOf);
      expect(keep(edited).items[0].body.statements.map(nameOf)).toEqual(order);
      for (const defines of BUILDS) {
        const names = built(edited, defines);
        const added = names.filter((name) => code.includes(`${name};`));
        expect(names.filter((name) => !added.includes(name))).toEqual(
          built(source, defines).filter((name) => !gone.includes(name)),
        );
        expect([[], built(code, defines)]).toContainEqual(added);
      }
      const others = (text) => comments(text).filter((comment) => !gone.includes(comment.slice(3)));
      expect(others(edited)).toEqual(others(source + code));
    }
  });
});

describe("analysis of the whole file", () => {
  test("a name in a macro is a reference, and can be assigned to", () => {
    const tree = keep("float t;\n#define BEAT(x) (t * x.t + t)\nvoid f() { BEAT(s); }");
    const { declarations, references } = analyzeScopes(tree).global.bindings.get("t");
    for (const node of [...declarations, ...references]) node.name = "time";
    expect(print(tree)).toBe(
      "float time;\n#define BEAT(x) (time * x.t + time)\nvoid f() { BEAT(s); }",
    );
  });

  test("declared names, macros and every branch have types", () => {
    const tree =
      keep(`#define N 2\n#define TURN 6.28\nuniform vec3 lamps[N * 2];\nstruct S { int f; };
uniform B { mat2 m; } b;\nvoid main(ivec2 p) {\n#ifdef WIDE\nvec4 c = vec4(TURN);\n#else\nvec2 c;\n#endif\n}`);
    tree.items[0].declarators[0].name.name = "lights";
    const { typeOf } = analyze(tree);
    const found = [];
    walk(tree, {
      identifier: (node) => typeOf(node) && found.push(`${node.name} ${typeOf(node).name}`),
    });
    expect(found).toEqual([
      "lights vec3[4]",
      "N int",
      "S S",
      "f int",
      "m mat2",
      "b B",
      "p ivec2",
      "c vec4",
      "TURN float",
      "c vec2",
    ]);
  });

  test.each([
    ["float f(TAKES_MAP(map), vec2 at) { return at.x; }", "TAKES_MAP(map),"],
    ["float f(vec2 at, TAKES_MAP(map)) { return at.x; }", ", TAKES_MAP(map)"],
    ["float f(BEST in vec2 at) { return at.y; }", "BEST"],
  ])("an unknown macro in %j is kept as text", (source, text) => {
    const { tree, diagnostics } = parse(source, { directives: "keep" });
    expect([diagnostics, tree.unparsed.map((part) => part.text)]).toEqual([[], [text]]);
    expect(tree.items[0].prototype.parameters).toHaveLength(1);
  });
});

describe("rename", () => {
  test.each([
    ["float @;\nvoid f() {\n#if A\nfloat x;\n#else\n@++;\n#endif\n}"],
    ["float @;\nvoid f() {\n#if A\nfloat @;\n#endif\n@++;\n}"],
    ["float @;\nvoid f() {\n#if A\nfloat x;\n#else\nint x;\n#endif\nx++;\n}"],
    ["float @;\n#define G @\n#define L x\n#define P(x) x\nvoid f() { G; float x; L; }"],
    ["#define @ 1\n#if @\nint a = @;\n#endif // x"],
    ["#if A\nvoid @(int a) {\n#else\nvoid @() {\n#endif\n}"],
  ])("of each @ in %j", (marked) => {
    expect(rename(marked.replaceAll("@", "x"), "x", "wide").source).toBe(
      marked.replaceAll("@", "wide"),
    );
  });

  test("finds a local by an offset", () => {
    expect(rename("int a; void f(int a) { a++; }", 23, "n").source).toBe(
      "int a; void f(int n) { n++; }",
    );
  });

  test.each([
    ["float a; void f(float b) { a = b; }", "a", "b", "edit-name-taken"],
    ["void a() { sin(1.0); }", "a", "sin", "edit-name-taken"],
    ["float a;\n#define F(b) a + b", "a", "b", "edit-name-taken"],
    ["float a;", "a", "vec2", "edit-bad-name"],
    ["float a;", "b", "c", "edit-no-such-name"],
    ["float a1;\n#define N(i) a##i\nfloat b = N(1);", "a1", "c", "edit-unsure-use"],
    ["int min(bool b) { return min(1, 2); }", "min", "c", "edit-unsure-use"],
  ])("is refused in %j", (source, from, to, code) => {
    expect(rename(source, from, to)).toMatchObject({ ok: false, source, diagnostics: [{ code }] });
  });
});

test("removeUnused sees overloads, macros and branches", () => {
  const marked = `uniform float unread;
-// About idle.
-float idle(float x);
-struct S { int a; };
-const float K = 2.0; // for idle
float wave(float x) { return x; }
-float wave(vec2 x) { return idle(K); }
float twice(float x) { return 2.0 * x; }
float fog() { return 0.0; }
-float idle(float x) { S s; return x; }
#define DOUBLE(x) twice(x)
void main() {
  DOUBLE(wave(1.0));
#ifdef FOG
  fog();
#endif
}`;
  expect(removeUnused(marked.replace(/^-/gm, "")).source).toBe(marked.replace(/^-.*\n/gm, ""));
  expect(removeUnused("void f() {}").ok).toBe(false);
  expect(removeUnused("void f() {}\n#include <c>\nvoid g() {}\nvoid main() {}").source).toBe(
    "void f() {}\n#include <c>\nvoid main() {}",
  );
});

test.each([
  [
    "#version 450\n#extension a : enable\nint a;",
    "top",
    "#version 450\n#extension a : enable\nz;\nint a;",
  ],
  ["void f() {}", { startOf: "f" }, "void f() {\n    z;\n}"],
  ["int f() {\n  a;\n  return 1;\n}", { endOf: "f" }, "int f() {\n  a;\n  z;\n  return 1;\n}"],
  [
    "void f() {\n#if A\n  a;\n#endif\n}",
    { endOf: "f" },
    "void f() {\n#if A\n  a;\n#endif\n  z;\n}",
  ],
  [
    "#if A\nint a;\n#else\nfloat a;\n#endif",
    { after: "a" },
    "#if A\nint a;\nz;\n#else\nfloat a;\nz;\n#endif",
  ],
])("insert into %j at %j", (source, place, expected) => {
  expect(insert(source, "z;", place).source).toBe(expected);
});

describe("rename of a field", () => {
  const TWO = "struct A { vec4 @; }; struct B { vec4 x; };\n";
  test.each([
    `${TWO}uniform A a[2]; uniform B b; vec4 f(vec4 x) { return a[1].@.x + b.x + x.x; }`,
    `${TWO}A make(); void f(B b) {\n#ifdef OFF\nmake().@ + b.x;\n#endif\n}`,
    `${TWO}#define OF(v) v.@\n#define TWICE(v) (v + v)\nvoid f(A a, B b) { OF(a); TWICE(a.@); b.x; }`,
    "#if M\nstruct A { int @; };\n#else\nstruct A { float @; };\n#endif\nvoid f(A a) { a.@; }",
    "#version 450\nuniform A { vec4 @; } a; void main() { gl_Position = a.@; }",
  ])("changes each @ in %j", (marked) => {
    const source = marked.replaceAll("@", "x");
    for (const target of ["A.x", marked.indexOf("@"), marked.lastIndexOf("@")])
      expect(rename(source, target, "wide").source).toBe(marked.replaceAll("@", "wide"));
  });

  test.each([
    ["void f() { engine.x; }", "is not known"],
    ["#if M\nA v;\n#else\nB v;\n#endif\nvoid f() { v.x; }", "not always the same"],
    ["#define OF(v) v.x\nvoid f(A a, B b) { OF(a); OF(b); }", "not always the same"],
    ["#define OF(v, field) v.field\nvoid f(A a) { OF(a, x); }", "would break"],
  ])("is refused in %j", (code, reason) => {
    const { diagnostics } = rename(TWO.replace("@", "x") + code, "A.x", "wide");
    expect(diagnostics[0].message).toContain(reason);
  });

  test("is refused if its structure has the new name, or lacks the old", () => {
    expect(rename("struct A { int x, y; };", "A.x", "y").ok).toBe(false);
    expect(rename("struct A { int x; }; int y;", "A.y", "z").ok).toBe(false);
  });
});

const ESSL = "#version 300 es\nprecision highp float;\n";

test.each([
  ["int a;", "#version 330\nint z;", "#version 330\nint z;\nint a;"],
  ["#version 450\nint a;", "#version 330\nint z;", "#version 450\nint z;\nint a;"],
  [`${ESSL}int a;`, "float z;", `${ESSL}float z;\nint a;`],
  [`${ESSL}int a;`, "#define Z", "#version 300 es\n#define Z\nprecision highp float;\nint a;"],
  [
    "#ifdef GL_ES\nprecision highp float;\n#endif\nint a;",
    "float z;",
    "#ifdef GL_ES\nprecision highp float;\n#endif\nfloat z;\nint a;",
  ],
  [
    "#ifndef ONCE\nprecision highp float;\nint a;\n#endif",
    "float z;",
    "#ifndef ONCE\nprecision highp float;\nfloat z;\nint a;\n#endif",
  ],
  [
    "#ifdef GL_ES\n#extension e : enable\nprecision highp float;\n#endif\nint a;",
    "#define Z",
    "#ifdef GL_ES\n#extension e : enable\nprecision highp float;\n#endif\n#define Z\nint a;",
  ],
  [
    "precision highp float;\nint a;",
    "#extension e : enable\n// why\n#if Z\nfloat z;\n#endif",
    "#extension e : enable\nprecision highp float;\n// why\n#if Z\nfloat z;\n#endif\nint a;",
  ],
  ["int a;", "// notice\n#version 330\nint z;", "#version 330\n// notice\nint z;\nint a;"],
])("at the top of %j, %j", (source, code, expected) => {
  expect(insert(source, code, "top").source).toBe(expected);
});

test("a function has no end to insert at where an #if decides whether it returns", () => {
  const source = "void f() {\n#ifdef A\n  if (x)\n#endif\n  return;\n}";
  expect(insert(source, "z;", { endOf: "f" }).diagnostics[0].code).toBe("edit-no-place");
});

test("a comment that goes on below its first line stays whole", () => {
  const kept = "uniform float b; // in metres, from\n                 // the near plane\n";
  const idle = "float c; // never\n         // read\n// nor called\nvoid f() {}\n";
  expect(removeUnused(`${kept}${idle}void main() {}`).source).toBe(`${kept}void main() {}`);
});

test.each([
  ["#define GET(s) v.s\nvoid main() { GET(x) + x; }", "x", "y", "a field or a swizzle"],
  ["#define F x\nvoid main() { v.F + x; }", "x", "wide", "a field or a swizzle"],
  ["void main() { x; }", "x", "length", "would break"],
  ["void main() { x; }", "x", "__LINE__", "is not a name"],
  ["#define K 1\nvoid main() { K; }", "K", "GL_K", "is not a name"],
  ["#define K 1\nvoid main() { K; }", "K", "defined", "is not a name"],
])("in %j, %s is not renamed to %s", (code, from, to, reason) => {
  const { diagnostics } = rename(`${ESSL}uniform float x; uniform vec3 v;\n${code}`, from, to);
  expect(diagnostics[0].message).toContain(reason);
});

test("a macro that makes swizzles does not stop other renames", () => {
  const marked = `${ESSL}uniform vec3 @;\n#define GET(s) @.s\nvoid main() { GET(x); }`;
  expect(rename(marked.replaceAll("@", "v"), "v", "w").source).toBe(marked.replaceAll("@", "w"));
});

test("a text whose branches each have a header and functions has no top", () => {
  const source = "#if A\n#extension e : enable\nvoid f() {}\n#else\nvoid f() {}\n#endif";
  expect(insert(source, "int z;", "top").diagnostics[0].code).toBe("edit-no-place");
});

test.each([
  "if (a > 0) return 1; else return 2;",
  "switch (a) { case 0: return 1; default: return 2; }",
  "for (;;) { if (a++ > 0) return 1; }",
  "{ return 1; }",
])("no code goes at an end that is never reached: %s", (body) => {
  const source = `int f(int a) { ${body} }`;
  const result = insert(source, "z;", { endOf: "f" });
  expect([result.source, result.diagnostics[0].code]).toEqual([source, "edit-no-place"]);
});

test("an early return without a value leaves a function its end", () => {
  expect(insert("void f() {\n  if (a) return /* soon */;\n}", "z;", { endOf: "f" }).source).toBe(
    "void f() {\n  if (a) return /* soon */;\n  z;\n}",
  );
});
