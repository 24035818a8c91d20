import { describe, expect, it } from "vitest";
import { parse, preprocess } from "../src/index.js";

function statementsOf(body: string, before = "") {
  const { tree, diagnostics } = parse(`${before} void f() { ${body} }`);
  expect(diagnostics).toEqual([]);
  const last = tree.declarations.at(-1);
  return last?.kind === "function" ? (last.body?.statements ?? []) : [];
}

function expressionOf(text: string, before = "") {
  const [statement] = statementsOf(`${text};`, before);
  return statement.kind === "expressionStatement" ? statement.expression : null;
}

describe("what a name is decides the grammar", () => {
  it.each([
    ["(T)-x", "typedef int T;", "cast"],
    ["(T)-x", "int T;", "binary"],
    ["(float)*x", "int float;", "binary"],
    ["(float3(1, 2, 3))", "", "parenthesized"],
    ["(float4[2])x", "", "cast"],
    ["(unsigned int)x", "", "cast"],
    ["(N::S)0", "namespace N { struct S {}; }", "cast"],
    ["g<1>(2)", "template <int N> int g(int x);", "call"],
    ["g<1>(2)", "int g;", "binary"],
    ["b.Load<vector<int, 2>>(0)", "", "call"],
    ["a.x < b > (c)", "", "binary"],
    ["vector<int, (3 > 2) + 1>(1, 2)", "", "construction"],
    ["1.xxx", "", "member"],
    ["sizeof(int)", "", "sizeof"],
    ["sample * 2", "", "binary"],
  ])("%s after %j is a %s", (text, before, kind) => {
    expect(expressionOf(text, before)?.kind).toBe(kind);
  });

  it("reads modifiers that are also names", () => {
    expect(
      statementsOf("sample float point; point = 1; payload p;", "struct payload {};"),
    ).toMatchObject([
      { modifiers: [{ name: "sample" }], declarators: [{ name: "point" }] },
      { kind: "expressionStatement" },
      { modifiers: [], specifier: { name: "payload" } },
    ]);
  });
});

it("gives operators their precedence", () => {
  expect(expressionOf("a = b || c ? d + e * f : g")).toMatchObject({
    operator: "=",
    right: { condition: { operator: "||" }, whenTrue: { operator: "+", right: { operator: "*" } } },
  });
});

it("reads what stands around a declaration", () => {
  const { tree } =
    parse(`[[vk::binding(1)]] Texture2D t[2] : register(ps_5_0, t3[1], space2) < string s = "x"; >;
    struct S { uint a : 3; float b : packoffset(c1.y) : B; };`);
  expect(tree.declarations).toMatchObject([
    {
      attributes: [{ namespace: "vk", name: "binding" }],
      declarators: [
        { suffixes: [{ profile: "ps_5_0", slot: "t3", space: "space2" }, { kind: "annotations" }] },
      ],
    },
    {
      specifier: {
        members: [
          { declarators: [{ bitWidth: { text: "3" } }] },
          { declarators: [{ suffixes: [{ slot: "c1", component: "y" }, { name: "B" }] }] },
        ],
      },
    },
  ]);
});

it("gives a tree that survives JSON", () => {
  const { tree } = parse(`#pragma pack_matrix(row_major)
    template <typename T> struct S : B { T operator[](int i) const { return 1.#INF; } };
    enum class E : uint { a = 1, b };`);
  expect(JSON.parse(JSON.stringify(tree.declarations))).toEqual(tree.declarations);
});

describe("recovery", () => {
  it("reports each mistake once, on its line, and keeps what follows", () => {
    const { tree, diagnostics } = parse(
      "void f() {\nint a = ;\nif (a { a; }\nint b\nb = 1;\n}\n) x;\nvoid g() {}",
    );
    expect(diagnostics.map(({ anchor }) => anchor.line)).toEqual([2, 3, 5, 7]);
    expect(tree.declarations).toMatchObject([{ name: "f" }, { name: "g" }]);
  });

  it.each([
    ["(", "int x = "],
    ["-", "int x = "],
    ["{", "void f() "],
    [".a", "int x = y"],
    ["struct S {", ""],
    ["vector<", ""],
    ["A::", ""],
    ["if (a) ", "void f() {"],
  ])("bounds nested %j", (opener, before) => {
    const { diagnostics } = parse(before + `${opener} `.repeat(20_000));
    expect(diagnostics.map(({ code }) => code)).toContain("limit-exceeded");
  });

  it("takes long chains, which are not deep", () => {
    expect(
      statementsOf(`x = ${"a + ".repeat(10_000)}a; ${"if (a) x; else ".repeat(2000)};`),
    ).toHaveLength(2);
  });
});

it("predefines the macros of each dialect", () => {
  const source = "VULKAN __HLSL_VERSION __SHADER_TARGET_STAGE";
  expect(preprocess(source).text.trim()).toBe("100 __HLSL_VERSION __SHADER_TARGET_STAGE");
  expect(preprocess(source, { hlslVersion: "2021", stage: "compute" }).text.trim()).toBe(
    "VULKAN 2021 5",
  );
});
