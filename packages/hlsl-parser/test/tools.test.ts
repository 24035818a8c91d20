import { describe, expect, test } from "vitest";
import { analyze } from "../src/check.js";
import { analyzeScopes, parse, print, walk } from "../src/index.js";

const keep = (source) => parse(source, { directives: "keep", hlslVersion: "2021" });
const lineIn = (source) => (node) => node && source.slice(0, node.at).split("\n").length;

function edited(source, visitor) {
  const tree = JSON.parse(JSON.stringify(keep(source).tree));
  walk(tree, visitor);
  return print(tree);
}

const SAMPLE = `namespace N { static const uint size = 4; enum class E : uint { A, B = 2 }; }
using namespace N;
using Pair = vector<float, 2>;
template <typename T, uint K = 1> struct Box { T items[K]; T first() const { return this.items[0]; } };
template struct Box<int>;
template <template <typename, uint> class C> struct Holder { C<int, 2> held; struct Part; };
template <template <typename, uint> class C> struct Holder<C>::Part { __decltype(size) count; };
struct Derived : Box<float, 2> { uint flag : 1; float4 color : COLOR0; };
[[vk::binding(0)]] cbuffer Scene : register(b0, space1) { row_major float4x4 view : packoffset(c1.y); };
_Static_assert(sizeof(float) == 4, "size");
[numthreads(8, 1, 1)] void main(uint3 id : SV_DispatchThreadID, in float k = 1.0) { // A comment.
  float3 v[2] = { float3(1, 2, 3), (float3)- -k };
  [unroll] for (int i = 0; i < N::size; i++, k--) v[i].x += i > 1 ? 0 : (k - 1);
  do { continue; } while (false);
  switch (id.x) { case 1: break; default: discard; }
  if (bool b = k) return; else while (b) ;
}`;

test("a tree prints as its source, and new nodes as text that parses to the same tree", () => {
  const withoutPlaces = ({ tree }) =>
    JSON.stringify(tree.declarations, (key, value) =>
      ["start", "end", "at"].includes(key) ? undefined : value,
    );
  expect(keep(SAMPLE).diagnostics).toEqual([]);
  expect(keep(SAMPLE).tree.comments).toMatchObject([{ text: "// A comment." }]);
  expect(edited(SAMPLE, {})).toBe(SAMPLE);
  const text = edited(SAMPLE, { enter: (node, up) => up.length > 0 && (node.start = -1) });
  expect(withoutPlaces(keep(text))).toBe(withoutPlaces(keep(SAMPLE)));
});

test("with directives kept, every branch is in the tree or kept as text", () => {
  const source =
    "struct S {\n#if A\nint a;\n#else\nint b;\n#endif\n};\n#if A\nvoid f(int a) {\n#else\nvoid f() {\n#endif\n}";
  const { tree, diagnostics } = keep(source);
  expect(diagnostics).toEqual([]);
  expect(tree.declarations[0].specifier.members).toHaveLength(2);
  expect(tree.unparsed).toMatchObject([{ text: "void f() {" }]);
  expect(print(tree)).toBe(source);
});

test("a snippet may have statements, and a shader of a stage may not", () => {
  const source = "float k = 2; [branch] if (k) color *= k; clip(k);";
  expect(parse(source).diagnostics).toEqual([]);
  expect(parse(source, { stage: "fragment" }).diagnostics).not.toEqual([]);
});

test("an edit changes nothing else", () => {
  const [added] = keep("x=(a,b);").tree.declarations;
  const source = "void f() {\n  [loop] while ( a * b ) ;\n#if X\n  g( );\n#endif\n}";
  expect(edited(source, { block: { leave: (node) => node.statements.push(added) } })).toBe(
    source.replace("\n}", "\n  x=(a,b);\n}"),
  );
  const replace = { leave: (node) => (node.right = added.expression) };
  expect(edited(source, { binary: replace })).toBe(source.replace("* b", "* (x=(a,b))"));
});

describe("names", () => {
  const source = `namespace N { float f(float x); }
struct Base { float size; };
struct S : Base { float get() { return size + later; } float later; };
float N::f(float x) { return x; }
int pick(int x) { return x; }
float2 pick(float2 x) { return x; }
float4 main(float2 uv : UV) : SV_Target {
  S s = (S)0; float f = N::f(s.size) + s.get() + pick(uv).x + abs(1);
  return f;
}`;
  const line = lineIn(source);

  test("renaming a binding changes its declarations and references alone", () => {
    const { tree } = keep(source);
    const { global } = analyzeScopes(tree);
    const rename = ({ declarations, references }, name) => {
      for (const node of [...declarations, ...references]) node.name = name;
    };
    rename(global.children[0].bindings.get("f"), "g");
    rename(global.bindings.get("S"), "Shape");
    rename(global.children[2].bindings.get("later"), "extra");
    expect(print(tree)).toBe(
      source.replaceAll("f(", "g(").replace(/\bS\b/g, "Shape").replaceAll("later", "extra"),
    );
  });

  test("analyze gives types, and the declarations of members and overloads", () => {
    const { tree } = parse(source, { hlslVersion: "2021" });
    const { typeOf, declarationOf, diagnostics } = analyze(tree);
    const declared = [];
    const types = [];
    const visit = (node) => declared.push(`${node.name} ${line(declarationOf(node))}`);
    walk(tree.declarations.at(-1).body.statements[1], {
      identifier: visit,
      member: visit,
      call: (node) => types.push(typeOf(node).name),
    });
    expect(diagnostics).toEqual([]);
    expect(types.slice(0, 3)).toEqual(["float", "float", "float2"]);
    expect(declared).toEqual([
      expect.stringMatching(/^f [14]$/),
      "size 2",
      "s 8",
      "get 3",
      "s 8",
      "x null",
      "pick 6",
      "uv 7",
      "abs null",
    ]);
  });
});
