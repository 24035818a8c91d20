import { describe, expect, test } from "vitest";
import { analyzeScopes, parse, print, walk } from "../src/index.js";
import { EVERY_CONSTRUCT } from "./syntax-sample.js";

const keep = (source) => parse(source, { directives: "keep" });
const statement = (text) => keep(text).tree.items[0];
const expression = (text) => statement(`${text};`).expression;

function edited(source, visitor, options = { directives: "keep" }) {
  const tree = JSON.parse(JSON.stringify(parse(source, options).tree));
  walk(tree, visitor);
  return print(tree);
}

describe("directives: keep", () => {
  test("every branch is in the tree, also in a struct and in arguments", () => {
    const source = `\uFEFFstruct S {\r\n#if A\n  int a;\n#else\n  N b;\n#endif\n};
float x = f(a\n#ifdef B\n, b\n#endif\n);`;
    const { tree, diagnostics } = keep(source);
    expect([diagnostics, tree.unparsed]).toEqual([[], []]);
    expect(tree.items[0].type.base.members).toHaveLength(2);
    expect(tree.items[1].declarators[0].initializer.arguments).toHaveLength(2);
    expect(tree.directives.map(({ name }) => name)).toEqual([
      "if",
      "else",
      "endif",
      "ifdef",
      "endif",
    ]);
    expect(print(tree)).toBe(source);
  });

  test.each([
    ["#if A\nvoid f(int a) {\n#else\nvoid f() {\n#endif\n}", "void f() {"],
    ["int x =\n#if A\n1\n#else\n2\n#endif\n;", "2"],
    ["#if 0\nIt's prose.\n#endif\nint x;", "It's prose."],
    ["#define DECLARE(t, n) t n;\nDECLARE(int, a)\nint x;", "DECLARE(int, a)"],
    ["#define HIGH highp\nuniform HIGH float x;", "HIGH"],
  ])("in %j, %j is kept as text", (source, text) => {
    const { tree, diagnostics } = keep(source);
    expect(diagnostics).toEqual([]);
    expect(tree.unparsed.map((part) => part.text)).toEqual([text]);
    expect(tree.items).toHaveLength(1);
    expect(print(tree)).toBe(source);
  });

  test("a real mistake is still reported", () => {
    expect(keep("#if 1\nint x = ;\n#endif").diagnostics).toMatchObject([{ code: "syntax" }]);
  });
});

test.each([
  ["a  /* + */ +  b;", { binary: (node) => (node.operator = "*") }, "a  /* + */ *  b;"],
  [
    "a * b * c;",
    { binary: (node, up) => (node.operator = up.length === 3 ? "+" : "*") },
    "(a + b) * c;",
  ],
  ["a+-b;", { binary: (node) => (node.operator = "-") }, "a - -b;"],
  [
    "x = 2 * y ;",
    { binary: { leave: (node) => (node.right = expression("p + q")) } },
    "x = 2 * (p + q) ;",
  ],
  ["f( a /* a */ , b );", { call: (node) => node.arguments.shift() }, "f(  /* a */  b );"],
  ["f( a,b );", { call: (node) => node.arguments.pop() }, "f( a );"],
  ["f( a );", { call: (node) => node.arguments.push(expression("1")) }, "f( a, 1 );"],
  ["f( );", { call: (node) => node.arguments.push(expression("1")) }, "f(1);"],
  ["in  float a;", { qualifier: (node) => (node.keyword = "out") }, "out  float a;"],
  [
    "void f( )  { }",
    { "function-prototype": (node) => (node.parameters = statement("void g(int n);").parameters) },
    "void f(int n)  { }",
  ],
  [
    "{\n\ta;\n#if X\n\tb;\n#endif\n}",
    { compound: (node) => node.statements.pop() },
    "{\n\ta;\n#if X\n#endif\n}",
  ],
  [
    "{\r\n#if X\r\n\tb;\r\n#endif\r\n}",
    { compound: (node) => node.statements.unshift(statement("int z;")) },
    "{\r\n\tint z;\r\n#if X\r\n\tb;\r\n#endif\r\n}",
  ],
  ["{ a; }", { compound: (node) => node.statements.push(statement("z++;")) }, "{ a; z++; }"],
  [
    "void f() {}",
    { compound: (node) => node.statements.push(statement("z;")) },
    "void f() {\n    z;\n}",
  ],
  [
    "#version 450\n#if A\nint a;\n#endif\n",
    { "translation-unit": (node) => node.items.unshift(statement("uniform float t;")) },
    "#version 450\nuniform float t;\n#if A\nint a;\n#endif\n",
  ],
  [
    "#define N 1\nint a; // c",
    { directive: (node) => (node.text = "#define N 2") },
    "#define N 2\nint a; // c",
  ],
  ["int /* c */a;", { "translation-unit": (node) => (node.comments = []) }, "int a;"],
])("an edit of %j changes nothing else", (source, visitor, expected) => {
  expect(edited(source, visitor)).toBe(expected);
});

test("an edited tree in which macros were expanded keeps its comments and directives", () => {
  const include = (file) => ({ file, text: "#define HALF 0.5\nfloat lib(float v) { return v; }" });
  const source = `// why
#include "lib.glsl"
#define SQ(v) v * v
#ifdef OFF
int off;
#endif
float a = SQ(b); // square
float d = lib(e) * HALF + GAIN;`;
  const renamed = (from) =>
    edited(
      source,
      { identifier: (node) => node.name === from && (node.name = "c") },
      { include, preamble: "#define GAIN 2.0" },
    );
  expect(renamed("none")).toBe(source);
  expect(renamed("a")).toBe(source.replace("float a", "float c"));
  expect(renamed("e")).toBe(source.replace("(e)", "(c)"));
  expect(renamed("b")).toBe(source.replace("SQ(b)", "c * c"));
  expect(() => renamed("lib")).toThrow("included file");

  const { tree } = parse(source, { include, preamble: "#define GAIN 2.0" });
  tree.items.splice(1, 0, ...parse("int first;").tree.items);
  tree.items.splice(-1, 1, ...parse("int last;").tree.items);
  expect(print(tree)).toMatch(/^\/\/ why\n#include[^]*int off;[^]*int first;[^]*square\nint last;/);
});

test("a tree of new nodes prints as text that parses to the same tree", () => {
  const withoutPlaces = (tree) =>
    JSON.stringify(tree.items, (key, value) =>
      ["start", "end", "at"].includes(key) ? undefined : value,
    );
  const text = edited(EVERY_CONSTRUCT, { enter: (node, up) => up.length > 0 && (node.start = -1) });
  expect(withoutPlaces(parse(text).tree)).toBe(withoutPlaces(parse(EVERY_CONSTRUCT).tree));
});

test("walk enters and leaves in order, and skips on false", () => {
  const events = [];
  walk(statement("a + f(b);"), {
    identifier: ({ name }, ancestors) => events.push(`${name} in ${ancestors.at(-1).kind}`),
    call: () => false,
    binary: { leave: () => events.push("left") },
  });
  expect(events).toEqual(["a in binary", "left"]);
});

test("scopes give each use its declaration", () => {
  const source = `struct S { int x; }; uniform B { S y; }; uniform C { int z; } c;
int x;
int f(int y) {
  int x = x + y;
  for (int x = 0; ; ) x;
  return x + z + c.z;
}
int g = y;`;
  const { bindings, unresolved } = analyzeScopes(keep(source).tree);
  const line = ({ start }) => source.slice(0, start).split("\n").length;
  const uses = [...bindings]
    .filter(([node, { references }]) => references.includes(node))
    .map(([node, { declarations }]) => `${node.name} ${line(node)}>${line(declarations[0])}`);
  expect(uses).toEqual(["S 1>1", "x 4>2", "y 4>3", "x 5>5", "x 6>4", "c 6>1", "y 8>1"]);
  expect(unresolved.map(({ name }) => name)).toEqual(["z"]);
});

test.each([
  ["a = b-c;", { binary: (node) => void (node.right = expression("-q")) }, "a = b- -q;"],
  ["a = b +/*c*/ d;", { binary: (node) => void (node.operator = "/") }, "a = b / /*c*/ d;"],
  ["return-c;", { return: (node) => void (node.value = expression("z")) }, "return z;"],
  [
    "if (a) b; else{ c; }",
    { if: (node) => void (node.otherwise = statement("y;")) },
    "if (a) b; else y;",
  ],
  [
    "if (a) b; else c;",
    {
      if: (node) => {
        if (node.otherwise) node.consequent = statement("for (;;) if (z) y;");
      },
    },
    "if (a) { for (;;) if (z) y; } else c;",
  ],
  [
    "if (a) if (b) c;",
    {
      if: (node) => {
        if (node.condition.name === "a") node.otherwise = statement("y;");
      },
    },
    "if (a) { if (b) c; } else y;",
  ],
])("an edit of %j keeps its tokens apart and each else with its if", (source, visitor, printed) => {
  expect(edited(source, visitor)).toBe(printed);
});

test.each([
  ["g(a\n#if X\n, c\n#endif\n);", 2, "g(a\n#if X\n, c\n#endif\n, z\n);"],
  ["g(\n#if X\nc,\n#endif\na);", 1, "g(\n#if X\nc,\n#endif\nz,\na);"],
  ["g(\n#if X\nc,\n#endif\na);", 0, "g(\nz, \n#if X\nc,\n#endif\na);"],
  [
    "g(a,\n#if X\nb, c\n#else\nd, e\n#endif\n);",
    9,
    "g(a,\n#if X\nb, c\n#else\nd, e\n#endif\n, z\n);",
  ],
])("an argument added to %j at %d is outside the #if", (source, index, printed) => {
  const call = (node) => void node.arguments.splice(index, 0, expression("z"));
  expect(edited(source, { call })).toBe(printed);
});
