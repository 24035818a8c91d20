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

const BOX = `template <typename T> struct Box { T value; T get() { return value; } };
  template <typename T> T twice(T x) { return x + x; }`;

it.each([
  ["template struct Box<int>;", []],
  ["extern template struct Box<float2>; static Box<float2> b;", []],
  ["template float twice<float>(float); static float x = twice(1.0f);", []],
  ["template uint twice(uint x);", []],
  ["template int Box<int>::get();", []],
  ["namespace n { template <int N> struct S {}; } template struct n::S<1>;", []],
  ["template struct Box<void>;", ["incomplete-type"]],
  ["template struct Box<1>;", ["template-mismatch"]],
  ["template int Box<int>::get(int);", ["not-declared"]],
  ["template float twice(float, float);", ["not-declared"]],
  ["template float thrice(float);", ["not-declared"]],
  ["template float twice(float x) { return x; }", ["bad-instantiation"]],
  ["template struct Plain {};", ["bad-instantiation"]],
])("instantiates explicitly: %s", (text, errors) => {
  expect(errorsOf(`${BOX} ${text}`, DXC)).toEqual(errors);
});

it("takes a template as the argument of a template", () => {
  const source = `${BOX}
    template <typename T> struct Pair { T first, second; };
    template <typename T> using Four = vector<T, 4>;
    template <typename T, template <typename> class C = Box> struct Of { C<T> held; };
    template <template <typename U> typename C> struct Both { Of<int, C> a; Of<double, C> b; };
    template <template <typename, int> class V> struct Short { V<float, 2> v; };
    template <typename T> struct IsBoxed { static const uint value = 0; };
    template <typename T> struct IsBoxed<Of<T, Box> > { static const uint value = 1; };
    static const uint result[] = {
      sizeof(Of<int>), sizeof(Of<int, Pair>), sizeof(Of<int, Four>), sizeof(Both<Pair>),
      sizeof(Short<vector>), IsBoxed<Of<int> >::value, IsBoxed<Of<int, Pair> >::value };`;
  expect(resultOf(source, DXC)).toEqual([4, 8, 16, 24, 8, 1, 0]);
});

it("deduces a template, and refuses a type or a value in its place", () => {
  const source = `${BOX}
    template <template <typename> class C, typename T> C<int> toInt(C<T> c) { C<int> r = { (int)c.value }; return r; }
    template <template <typename> class C> struct Use { C<int> c; };`;
  expect(functionsOf(`${source} void f(Box<float> b) { toInt(b); }`)).toContain(
    "toInt<Box, float>",
  );
  for (const argument of ["int", "Box<int> ", "1"])
    expect(errorsOf(`${source} static Use<${argument}> u;`, DXC)).toEqual(["template-mismatch"]);
});

it("defines and specializes a structure outside its scope", () => {
  const source = `namespace n { typedef float2 Pair; struct Later; template <typename T> struct Size { static const uint value = 1; }; }
    struct n::Later { Pair a, b; };
    template <> struct n::Size<int> { static const uint value = sizeof(Pair); };
    template <typename T, int N> struct n::Size<vector<T, N> > { static const uint value = N; };
    static struct n::Later later;
    static const uint result[] = { sizeof(later), n::Size<bool>::value, n::Size<int>::value, n::Size<int3>::value };`;
  expect(resultOf(source, DXC)).toEqual([16, 1, 8, 3]);
  expect(errorsOf("namespace n {} struct n::S {};", DXC)).toEqual(["not-declared"]);
});

it("gives the type of an expression, without evaluating it", () => {
  const source = `template <typename T> T any(); struct S { using Part = double; };
    template <typename A, typename B> struct Product { using Type = __decltype(any<A>() * any<B>()); };
    static S s; static const __decltype(s)::Part part = 1;
    static const uint result[] = { sizeof(Product<float, int3>::Type), sizeof(part), (__decltype(1u > 2))5 };
    void f(float2 a) { __decltype(a.xxx) b = 1; b.z = a.y; }`;
  expect(resultOf(source, DXC)).toEqual([12, 8, 1]);
  expect(functionsOf(source)).toEqual(["f"]);
});

it("defines a member template outside its structure's template", () => {
  const source = `template <typename T> struct Box { T value; template <typename U> U as(); };
    void early(Box<int> b) { b.as<float>(); }
    template <typename T> template <typename U> U Box<T>::as() { T copy = value; return (U)copy; }
    void late(Box<uint> b) { b.as<bool>(); }`;
  expect(functionsOf(source)).toEqual([
    "early",
    "late",
    "Box<int>::as<float>",
    "Box<uint>::as<bool>",
  ]);
});

const ENABLE_IF = `template <bool B, typename T = void> struct EnableIf {};
  template <typename T> struct EnableIf<true, T> { using Type = T; };
  template <bool B, typename T = void> using If = typename EnableIf<B, T>::Type;
  template <typename T> struct Void { using Type = void; }; template <typename T> T any();
  struct Full { static const bool on = true; int f(int x) { return x; } }; struct Bare { int f() { return 0; } };`;

it.each([
  "typename Void<__decltype(any<T>().f(1))>::Type",
  "typename EnableIf<T::on>::Type",
  "If<T::on> ",
])("passes over a specialization where %s has no meaning", (pattern) => {
  const source = `${ENABLE_IF}
    template <typename T, typename = void> struct Has { static const uint value = 0; };
    template <typename T> struct Has<T, ${pattern}> { static const uint value = 1; };
    static const uint result[] = { Has<Full>::value, Has<Bare>::value, Has<float>::value };`;
  expect(resultOf(source, DXC)).toEqual([1, 0, 0]);
});

it("passes over a function each time that an alias or a parameter rules it out", () => {
  const source = `${ENABLE_IF}
    template <typename T> If<sizeof(T) == 4, T> a(T x) { return x; }
    template <typename T> If<sizeof(T) != 4, T> a(T x) { return y; }
    template <typename T, typename EnableIf<sizeof(T) == 4, bool>::Type = true> void b(T) {}
    template <typename T, typename EnableIf<sizeof(T) != 4, bool>::Type = true> void b(T) { y; }
    void f(float x, uint u) { a(x); a(x); a(u); b(x); }`;
  expect(functionsOf(source).slice(2)).toEqual(["f", "a<float>", "a<uint>", "b<float, 1>"]);
  expect(errorsOf(`${source} static If<false, float> z;`, DXC)).toEqual(["unknown-type"]);
});

it("reports an error inside a structure that a substitution instantiates", () => {
  const source = `template <typename T> struct S { typename T::Part part; };
    template <typename T> S<T> f(T); void f(float) {} void g(int x) { f(x); }`;
  expect(errorsOf(source, DXC)).toEqual(["unknown-type"]);
});

it("deduces through aliases and from bases", () => {
  const source = `${BOX} template <typename T> using Boxed2 = Box<vector<T, 2> >;
    template <int N, typename T> using Square = matrix<T, N, N>;
    struct Derived : Box<uint> {};
    template <typename T> void a(Boxed2<T> x) {} template <typename T, int N> void b(Square<N, T> x) {}
    template <typename T> void c(Box<T> x) {}
    void f(Box<int2> p, float3x3 m, Derived d) { a(p); b(m); c(d); }`;
  expect(functionsOf(source)).toEqual(["f", "a<int>", "b<float, 3>", "c<uint>"]);
});

it("defines a nested structure outside its template", () => {
  const source = `template <typename T> struct Outer { struct Inner; };
    template <typename T> struct Outer<T>::Inner { T a, b; };
    static const uint result = sizeof(Outer<double>::Inner);`;
  expect(resultOf(source, DXC)).toEqual([16]);
});
