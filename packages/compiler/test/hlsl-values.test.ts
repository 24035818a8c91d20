/** Runs HLSL's expressions on a Vulkan driver. `I`, `U` and `F` hide a value from folding. */
import { describe, expect, it } from "vitest";
import { canRunCompute, runCompute } from "../../../tools/run-compute/index.mjs";
import { compile } from "../src/index.js";

const PRELUDE = `
  [[vk::binding(0)]] RWStructuredBuffer<int> results;
  [[vk::binding(1)]] RWByteAddressBuffer bytes;
  static int count = 0;
  static int calls = 0;
  int I(int x) { return x + bytes.Load(252); }
  uint U(uint x) { return x + bytes.Load(252); }
  float F(float x) { return x + bytes.Load(252); }
  int next() { return calls++; }
  void put(int x) { results[count++] = x; }
  void put(int2 x) { put(x.x); put(x.y); }
  void put(int3 x) { put(x.xy); put(x.z); }
  void put(int4 x) { put(x.xy); put(x.zw); }
  void twice(inout float x) { x *= 2; }
  void add(inout int x) { InterlockedAdd(x, 5); }
  void addTwice(inout int x) { add(x); add(x); }
  void pair(out float2 x) { x = float2(8, 9); }
  [[vk::binding(2)]] RWStructuredBuffer<int> others;
  void redirect(RWStructuredBuffer<int> b, int i) { if (i) b = results; b[i] = 6; }
  void bump(inout RWStructuredBuffer<int> b) { b[0]++; }
  struct Bits { uint low : 4; int middle : 5; uint high : 23; };
  struct Mixed { float a; int2 b; double c; };`;

function run(body, length, options) {
  const source = `${PRELUDE} [numthreads(1, 1, 1)] void main() { ${body}; }`;
  const settings = { language: "hlsl", stage: "compute", target: "vulkan1.1", ...options };
  const { spirv, diagnostics } = compile(source, settings);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  const [results] = runCompute(spirv, [
    { binding: 0, words: new Uint32Array(length) },
    { binding: 1, words: new Uint32Array(1024) },
    { binding: 2, words: new Uint32Array(1) },
  ]);
  return Array.from(results, (word) => word | 0);
}

const IN_BOTH = [
  ["a vote on each component", "put((int2)WaveActiveAllEqual(int2(I(1), 2)))", [1, 1]],
  ["doubles keep their digits", "double d = I(16777217); put(max(d, 1.0l))", [16777217]],
  ["a constructor as the only argument", "put(round(log2(int2(8, I(4)))))", [3, 2]],
  ["atomics through inout parameters", "results[0] = 2; addTwice(results[0])", [12]],
  ["64-bit sums of pairs", "put(AddUint64(uint2(U(0xffffffff), 1), uint2(3, 10)))", [2, 12]],
  [
    "a long chain that is no plain sum",
    `int2x2 m = I(1); put((m${" + m".repeat(199)})._22)`,
    [200],
  ],
  [
    "bitwise assignments to booleans",
    "bool a = I(0), b = I(1), c = b; a |= I(1) > 0; b &= I(0) > 0; c ^= true; put(int3(a, b, c))",
    [1, 0, 0],
  ],
  [
    "a parameter that is assigned another buffer, or is inout",
    "redirect(others, 0); redirect(others, I(1)); bump(results)",
    [1, 6],
  ],
  [
    "long arrays in a byte-address buffer",
    "struct P { int a; int2 b[150]; }; struct Q { int first; P p[2]; }; Q q; q.first = 7; for (int i = 0; i < 300; i++) q.p[i / 150].b[i % 150] = int2(i, -i); q.p[0].a = 8; q.p[1].a = 9; bytes.Store<Q>(U(256), q); put(bytes.Load3(256)); put(bytes.Load3(260 + 1204)); put(bytes.Load<Q>(256).p[1].b[149])",
    [7, 8, 0, 9, 150, -150, 299, -299],
  ],
  [
    "matrices multiply by component",
    "float2x2 m = float2x2(F(1), 2, 3, 4); m *= m; put((int4)(float4)(m * m))",
    [1, 16, 81, 256],
  ],
  [
    "integer matrices",
    "int2x3 m = int2x3(I(1), 2, 3, 4, 5, 6); m++; put((m * 2 - 1)[1]); put(mul(m, int3(1, 10, 100)))",
    [9, 11, 13, 432, 765],
  ],
  [
    "matrices of one row or column",
    "float1x3 r = float1x3(F(1), 2, 3); float3x1 c = transpose(r); put(mul(r, c)[0][0]); put(mul(c, r)[2])",
    [14, 3, 6, 9],
  ],
  [
    "intrinsics of matrices",
    "float2x2 m = float2x2(F(-1), 4, 9, -16); put(sqrt(abs(m))[1]); put(any(m > 8)); put(all(m > 0))",
    [3, 4, 1, 0],
  ],
  [
    "matrix swizzles",
    "float2x2 m = float2x2(F(1), 2, 3, 4); m._12_21 = m._21_12; m._11_22 += 10; put(m[0]); pair(m._22_11); put(m._11_22)",
    [11, 3, 9, 8],
  ],
  ["an inout argument of another type", "int x = I(21); twice(x); put(x)", [42]],
  [
    "an argument is evaluated once",
    "put(f32tof16(float2(next(), 1)).x); put(lit(next(), 1, 1).y); float2x2 m = next(); put(calls)",
    [0, 1, 3],
  ],
  [
    "sincos into its own angle",
    "float x = F(0), c; sincos(x + 0, x, c); x = F(1.5707964); sincos(x, x, c); put(round(x)); put(round(c))",
    [1, 0],
  ],
  ["unsigned values have no sign", "put(abs(U(0xfffffffe))); put(sign(U(0x80000000)))", [-2, 1]],
  [
    "prefix sums leave their own lane out",
    "put(WavePrefixSum(I(5))); put(WavePrefixProduct(I(5)))",
    [0, 1],
  ],
  [
    "a byte-address buffer's size is in bytes",
    "uint size; bytes.GetDimensions(size); put(size)",
    [4096],
  ],
  [
    "raw values",
    "Mixed m = { F(1.5), int2(2, 3), 4.0 }; bytes.Store<Mixed>(8, m); put(bytes.Load2(12)); put(bytes.Load<Mixed>(8).c); put(bytes.Load<double>(24))",
    [2, 3, 4, 4],
  ],
  [
    "raw matrices lie column by column",
    "bytes.Store4(0, uint4(1, 2, 3, 4)); put(bytes.Load<int2x2>(0)[0])",
    [1, 3],
  ],
  [
    "atomics on raw words",
    "uint old; bytes.InterlockedAdd(4, 5); bytes.InterlockedCompareExchange(4, 5, 7, old); put(old); put(bytes.Load(4))",
    [5, 7],
  ],
  [
    "packed bytes",
    "put(pack_clamp_u8(int4(I(-1), 2, 300, 0))); put(unpack_s8s32(U(0x80ff0201))); put(dot4add_u8packed(U(0x01020304), 0x01010101, 5))",
    [0xff0200, 1, 2, -1, -128, 15],
  ],
  [
    "masked differences",
    "put(msad4(U(0x00000301), uint2(0x04030201, 0x00000005), 10))",
    [11, 11, 13, 15],
  ],
];

const IN_DXC = [
  ["a shorter vector is an l-value", "int3 v = I(1); (int2)v = 5; put(v)", [5, 5, 1]],
  [
    "a number wins over a NaN",
    "float nan = asfloat(U(0x7fc00000)); put(min(nan, 2)); put(max(3, nan)); put(saturate(nan))",
    [2, 3, 0],
  ],
  [
    "remainders have the sign of the left",
    "put(I(-7) % 3); put(I(7) % -3); put(fmod(F(-7), 4)); int x = I(-9); x %= 4; put(x)",
    [-1, 1, -3, -1],
  ],
  ["shift counts wrap", "put(I(1) << I(33)); put(U(256) >> U(36))", [2, 16]],
  ["compound assignment computes in the common type", "int x = I(10); x *= 0.5; put(x)", [5]],
  [
    "short circuits",
    "bool b = I(0) && next(); b = I(1) || next(); put(I(1) ? 7 : next()); put(calls)",
    [7, 0],
  ],
  [
    "and, or and select do not skip",
    "bool b = and(I(0), next()); b = or(I(1), next()); put(select(I(1), 7, next())); put(calls)",
    [7, 3],
  ],
  [
    "bit-fields",
    "Bits b = (Bits)0; b.low = I(19); b.middle = -3; b.high++; b.middle *= 2; put(b.low); put(b.middle); put(b.high)",
    [3, -6, 1],
  ],
  ["flat casts", "Mixed m = (Mixed)float4(F(1.5), 2, 3, 4); put((int4)m)", [1, 2, 3, 4]],
  ["a prefix increment is an l-value", "int x = I(1); ++(++x); (x += 2) *= 10; put(x)", [50]],
  [
    "bits of 64",
    "uint64_t x = (uint64_t)U(0x30) << 32; put(countbits(x)); put(firstbitlow(x)); put(firstbithigh(x)); put(firstbithigh(x >> 33)); put(firstbithigh(x >> 63)); put(reversebits(x))",
    [2, 36, 37, 4, -1, 0x0c000000],
  ],
  ["lit raises to a power", "put(round(lit(F(1), 2, 5).z))", [32]],
  [
    "a literal takes its operand's width",
    "uint64_t x = U(1); put((x * 0x100000000) >> 32); double d = I(1) ? 0.1 : 0.2; put(d == 0.1)",
    [1, 1],
  ],
];

describe.skipIf(!canRunCompute())("on a driver", () => {
  it.each(IN_BOTH)("in glslang's dialect: %s", (_title, body, expected) => {
    expect(run(body, expected.length, {})).toEqual(expected);
  });

  it.each([...IN_BOTH, ...IN_DXC])("in DXC's dialect: %s", (_title, body, expected) => {
    expect(run(body, expected.length, { hlslVersion: "2021" })).toEqual(expected);
  });
});
