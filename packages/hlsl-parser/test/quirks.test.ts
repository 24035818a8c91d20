/** Each quirk shows in the dump of glslang's dialect, and not in that of DXC's. */
import { dump } from "@x/intermediate";
import { expect, it } from "vitest";
import { quirksOf } from "../src/check/quirks.js";
import { DXC, unitOf } from "./checked.js";

const STREAM = "struct V { float4 p : SV_Position; };";

const SIGNS = {
  repeatsOperands: ["void f(float x) { float s, c; sincos(x + 1, s, c); }", /add[^]*add/],
  uniformTypedefs: [
    "typedef float2 T; T f(float x) { return T(x, x); }",
    /Construct vec2 \( uniform/,
  ],
  uniformParameters: ["void f(uniform float x) {}", /'x' \( uniform/],
  reshapeTakesQualifier: ["void g(float2 v) {} void f(float x) { g(x); }", /Construct vec2 \( in/],
  dropsPrecision: ["float f(min16float2 v) { return v.x; }", /direct index \( temp float/],
  directUpdates: ["void f(int a, uint b) { a += b; }", /add second child into first child/],
  unswizzledStores: [
    "RWTexture1D<float2> t; float2 f() { return t[0].yx = 1; }",
    /imageStore(?![^]*swizzle)/,
  ],
  labelsKeepTypes: ["void f(uint u) { switch (u) { case 7: break; } }", /7 \(const int\)/],
  signedWordIndexes: [
    "ByteAddressBuffer b; uint f(uint a) { return b.Load(a); }",
    /right-shift \( temp int/,
  ],
  bitCastsByResult: ["int f(uint u) { return asint(u); }", /floatBitsToInt/],
  decrementsByAdding: [
    "RWStructuredBuffer<int> b; void f() { b.DecrementCounter(); }",
    /AtomicAdd/,
  ],
  eagerSamplePositions: [
    "Texture2DMS<float> t; float2 f() { return t.GetSamplePosition(1); }",
    /no shortcircuit/,
  ],
  consumeIsAppend: [
    "ConsumeStructuredBuffer<int> c; template <typename T> void f(T b) {} void g() { f(c); }",
    /f<Append/,
  ],
  earlyRestartStrip: [
    `${STREAM} void f(inout LineStream<V> s) { s.RestartStrip(); }`,
    /EndPrimitive/,
    "geometry",
  ],
  idleStreamsGiveZero: [
    `${STREAM} void f(inout LineStream<V> s) { s.RestartStrip(); }`,
    /0\.000000/,
  ],
  lastDistanceNames: [
    "struct I { float a : SV_ClipDistance0; float b : SV_ClipDistance1; }; void main(I i) {}",
    /'i\.b'/,
  ],
  preciseCopies: [
    "struct S { precise float p; }; void f(S s, float x) { x = s.p; }",
    /first child \( noContraction/,
  ],
  unplacedWords: ["ByteAddressBuffer b; uint2 f() { return b.Load2(0); }", /Construct vec2/],
  unplacedLoops: ["void f(int i) { for (i = 0, i = 1; ; ) {} }", /0:\? +Sequence\n[^\n]*Comma/],
};

it("has a sign of every quirk", () => {
  expect(Object.keys(SIGNS)).toEqual(Object.keys(quirksOf(true)));
});

it.each(Object.entries(SIGNS))("%s", (_, [source, sign, stage = "fragment"]) => {
  expect(dump(unitOf(source, { stage }))).toMatch(sign);
  expect(dump(unitOf(source, { ...DXC, stage }))).not.toMatch(sign);
});
