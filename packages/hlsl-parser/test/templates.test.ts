import { expect, it } from "vitest";
import { DXC, errorsOf, resultOf, unitOf } from "./checked.js";

function functionsOf(source: string): string[] {
  return unitOf(source, DXC).items.flatMap((item) =>
    item.kind === "function" ? [item.signature.name] : [],
  );
}

it("deduces arguments, and checks only the instances that are called", () => {
  const source = `template <typename T, int N> T sum(vector<T, N> v) { return v[N - 1]; }
    template <typename T, uint N> T last(T a[N]) { return a[N - 1]; }
    template <typename T> struct Box { T value; T x() { return value.x; } T broken() { return value.nothing; } };
    void f() { int a[3]; Box<float> b; sum(uint2(1, 2)); last(a); b.x(); }`;
  expect(functionsOf(source)).toEqual(["f", "sum<uint, 2>", "last<int, 3>", "Box<float>::x"]);
});

it("checks the instances that only a default, a static's value or another instance calls", () => {
  const source = `template <int N> int leaf() { return N; }
    template <int N> int outer() { return leaf<N>(); }
    static int global = leaf<1>();
    int given(int x = leaf<2>()) { return x; }
    int unused(int x = leaf<5>()) { return x; }
    int f() { static int local = leaf<3>(); return given(); }
    int g() { return outer<4>(); }`;
  const instances = functionsOf(source).filter((name) => name.includes("<"));
  expect(instances.sort()).toEqual(["leaf<1>", "leaf<2>", "leaf<3>", "leaf<4>", "outer<4>"]);
});

it("chooses the most special specialization", () => {
  const source = `template <typename T, int N = 1> struct S { static const int id = 0; };
    template <typename T> struct S<T, 2> { static const int id = 1; };
    template <> struct S<bool, 2> { static const int id = 2; };
    template <typename T, int N> struct S<vector<T, N>, 3> { static const int id = 10 + N; };
    static const int result[] = { S<int>::id, S<int, 2>::id, S<bool, 2>::id, S<float3, 3>::id };`;
  expect(resultOf(source, DXC)).toEqual([0, 1, 2, 13]);
});

it("instantiates aliases, variables and recursive structures", () => {
  const source = `template <int N> struct F { static const int value = N * F<N - 1>::value; };
    template <> struct F<0> { static const int value = 1; };
    template <typename T> using Pair = vector<T, 2>;
    template <int N> static const int twice = 2 * N;
    static const Pair<int> result = { F<5>::value, twice<4> };`;
  expect(resultOf(source, DXC)).toEqual([120, 8]);
});

it("drops an overload whose substitution fails", () => {
  const source = `template <bool B, typename T> struct If {};
    template <typename T> struct If<true, T> { typedef T type; };
    template <int N> typename If<(N > 0), int>::type g() { return 1; }
    template <int N> typename If<(N <= 0), float>::type g() { return 2; }
    void f() { g<0>(); }`;
  const [, instance] = unitOf(source, DXC).items;
  expect(instance).toMatchObject({ signature: { returnType: { scalar: "float" } } });
});

it("takes definitions that stand apart from their declarations", () => {
  const source = `template <typename T> T g(T x);
    template <typename T> struct S { T get(); };
    void f() { S<int> s; g(s.get()); }
    template <typename U> U g(U y) { return y; }
    template <typename U> U S<U>::get() { return (U)1; }`;
  expect(functionsOf(source)).toEqual(["f", "g<int>", "S<int>::get"]);
});

it.each([
  ["template <int N> struct S { S<N + 1> s; }; static S<0> s;", "limit-exceeded"],
  ["template <int N> void g() { g<N + 1>(); } void f() { g<0>(); }", "limit-exceeded"],
  ["template <typename T> struct S {}; static S<1> s;", "template-mismatch"],
  ["template <typename T> int a, b;", "bad-template"],
])("refuses %s", (source, code) => {
  expect(errorsOf(source, DXC)).toContain(code);
});
