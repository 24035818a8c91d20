/** Values that glslang gets wrong, or cannot compute, run on a Vulkan driver in both dialects. */
import { describe, expect, it } from "vitest";
import { canRunCompute, runCompute } from "../../../tools/run-compute/index.mjs";
import { compile } from "../src/index.js";
import { expectValid } from "@x/fixtures/spirv-val";

/** `I` hides a value from folding. The buffer at binding 2 holds 0, 1, 2 and so on. */
const PRELUDE = `
  [[vk::binding(0)]] RWStructuredBuffer<int> results;
  [[vk::binding(1)]] RWByteAddressBuffer bytes;
  static int count;
  int I(int x) { return x + bytes.Load(252); }
  void put(int x) { results[count++] = x; }
  void put(int2 x) { put(x.x); put(x.y); }
  void put(int3 x) { put(x.xy); put(x.z); }`;

function run(globals, body, length, hlslVersion) {
  const source = `${PRELUDE} ${globals} [numthreads(1, 1, 1)] void main() { ${body}; }`;
  const options = { language: "hlsl", stage: "compute", target: "vulkan1.2", hlslVersion } as const;
  const { spirv, diagnostics } = compile(source, options);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  expectValid(spirv, "vulkan1.2", "--scalar-block-layout");
  const [results] = runCompute(spirv, [
    { binding: 0, words: new Uint32Array(length) },
    { binding: 1, words: new Uint32Array(64) },
    { binding: 2, words: Uint32Array.from({ length: 64 }, (_, i) => i) },
  ]);
  return Array.from(results, (word) => word | 0);
}

const MATRICES = `struct M { int2x3 a; row_major int2x2 b; bool2x2 c; };
  [[vk::binding(2)]] RWStructuredBuffer<M> m;`;
const LARGE = `struct L { int a[200]; }; static L shared_;
  void both(inout L x, inout L y) { x.a[0] = 1; put(y.a[0]); }
  void reach(inout L x) { x.a[1] = 5; put(shared_.a[1]); }`;

const CASES = [
  [
    "remainders",
    "",
    "put(I(-7) % 3); put(-7 % 3); put(fmod(I(-7), 3.0)); int a = I(7); a %= -4; put(a)",
    [-1, -1, -1, 3],
  ],
  [
    "compound assignments",
    "",
    "int a = I(8); a *= 0.5; put(a); a += -0.5; put(a); a = I(-8); a /= 2u; put(a)",
    [4, 3, 0x7ffffffc],
  ],
  ["lit", "", "put(lit(1, I(2), 3).z + 0.5)", [8]],
  [
    "statics start at zero",
    "struct S { RWStructuredBuffer<int> b; int n; }; static S s; static int2 v[2]; int tick() { static int n; return ++n; }",
    "put(s.n); put(v[1]); tick(); put(tick())",
    [0, 0, 0, 2],
  ],
  [
    "a bit-field's assignment",
    "struct B { uint a : 3; int b : 4; };",
    "B b = { 7, 7 }; put(++b.a); put(b.b += I(1)); put(b.a = I(13)); put(b.a++)",
    [0, -8, 5, 5],
  ],
  [
    "nameless bit-fields",
    "struct B { uint a : 3, : 5, b : 4; uint : 0; uint c : 2; };",
    "B b = { 1, 2, 3 }; bytes.Store(0, b); put(bytes.Load2(0))",
    [0x201, 3],
  ],
  [
    "a matrix swizzle as inout",
    "void flip(inout float2 v) { v = v.yx; }",
    "float2x2 a[2] = { 1, 2, 3, 4, 5, 6, 7, 8 }; int i = I(0); flip(a[i++]._11_22); put(i); put(a[0]._11_22); put(a[1]._11)",
    [1, 4, 1, 5],
  ],
  [
    "signed atomics on bytes",
    "",
    "int was; bytes.InterlockedMin(0, I(-5)); bytes.InterlockedMax(0, I(-9), was); put(was); bytes.InterlockedMin(0, 7u); put(bytes.Load(0))",
    [-5, 7],
  ],
  [
    "atomics of 64 bits on bytes",
    "",
    "int64_t was; bytes.InterlockedAdd64(8, 0xffffffffull); bytes.InterlockedAdd64(I(8), 2); put(bytes.Load2(8)); bytes.InterlockedMin64(8, (int64_t)I(-1), was); put(was >> 32); bytes.InterlockedCompareStore64(8, -1ll, 5); put(bytes.Load2(8))",
    [1, 1, 1, 5, 0],
  ],
  [
    "atomics in methods",
    "struct C { uint n; uint take() { uint was; InterlockedAdd(n, 2, was); return was; } uint again() { return take(); } }; [[vk::binding(2)]] RWStructuredBuffer<C> c; groupshared C g;",
    "c[3].take(); put(c[3].again()); g.n = 1; g.take(); put(g.n)",
    [5, 3],
  ],
  [
    "reading integer matrices",
    MATRICES,
    "put(m[0].a[0]); put(m[0].a[I(1)][I(2)]); put(m[0].b[0]); put(m[0].a[1].zx); M k = m[0]; put(k.a[1]); put(m[0].a._12_21)",
    [0, 2, 4, 5, 6, 7, 5, 1, 1, 3, 5, 2, 1],
  ],
  [
    "writing integer matrices",
    MATRICES,
    "m[0].a = int2x3(1, 2, 3, 4, 5, 6); m[0].a[I(1)] += 10; m[0].a[0].zx = int2(7, 8); m[0].a[0][1]++; InterlockedAdd(m[0].a[1][0], 100); m[1] = m[0]; put(m[1].a[0]); put(m[1].a[1])",
    [8, 3, 7, 114, 15, 16],
  ],
  [
    "a row of an integer matrix as an argument",
    `${MATRICES} void turn(inout int3 v, out int2 w) { v = v.yzx; w = 9; }`,
    "turn(m[0].a[I(1)], m[0].a[0].xz); put(m[0].a[0]); put(m[0].a[1])",
    [9, 2, 9, 3, 5, 1],
  ],
  [
    "boolean matrices",
    MATRICES,
    "m[0].c = bool2x2(true, true, false, false); m[0].c[1] = bool2(false, true); bool2x2 c = m[0].c; put((int2)c[0]); put((int2)m[0].c[1])",
    [1, 1, 0, 1],
  ],
  [
    "a large inout argument is still a copy",
    LARGE,
    "L l = (L)0; both(l, l); reach(shared_); put(shared_.a[1]); reach(l); put(l.a[1])",
    [0, 0, 5, 5, 5],
  ],
  [
    "narrow types in overloads",
    "int f(float x) { return 1; } int f(half x) { return 2; } int f(min16float x) { return 3; } struct H { half2 h; }; half g() { return 1; }",
    "H s = (H)0; min16float m = 1; put(f(s.h.x)); put(f(m)); put(f(s.h.x * (float)m)); put(f(abs(g() + s.h[0]))); put(f((float)m))",
    [2, 3, 1, 2, 1],
  ],
  [
    "enumerations in overloads",
    "enum A { a }; enum class B { b }; int f(int x) { return 1; } int f(A x) { return 2; } int f(B x) { return 3; }",
    "A v = a; put(f(0)); put(f(v)); put(f(B::b)); put(f(a + 1)); put(f((A)I(0)))",
    [1, 2, 3, 1, 2],
  ],
  [
    "both in templates",
    "enum E { e }; template <typename T> struct Id { static const int v = 1; }; template <> struct Id<half> { static const int v = 2; }; template <> struct Id<E> { static const int v = 3; }; template <typename T> int id(T x) { return Id<T>::v; }",
    "half h = 0; put(id(1.0f)); put(id(h)); put(id(e)); put(id(0)); auto copy = h; put(id(copy))",
    [1, 2, 3, 1, 2],
  ],
];

describe.skipIf(!canRunCompute()).each([undefined, "2021"])("in version %s", (version) => {
  it.each(CASES)("%s", (_, globals, body, expected) => {
    expect(run(globals, body, expected.length, version)).toEqual(expected);
  });
});
