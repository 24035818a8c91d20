import { expect, test } from "vitest";
import { format } from "../src/format.js";

test.each([
  "RWBuffer<vector<float, 3>> b : register(u0);",
  "x = (float)-a * (V)0 + (a) - b + f(a < b, c > d) + N::f<int, 2>(1.0.x);",
  "CBUFFER_START(M)\nfloat a;\nCBUFFER_END",
  "[numthreads(8, 8, 1)]\nvoid f() {\n    [unroll]\n    for (;;)\n        a;\n}",
  "switch (a) {\n    case 0: b; break;\n    default:\n        c = d ? 1 : 2;\n}",
  "switch (a) {\n    case b ? 1 : 2:\n        c;\n}",
  "sampler s = sampler_state { Texture = <t>; };",
  'float2 c : COLOR <\n    string name = "c";\n    int2 range = {0, 1};\n>;',
  "technique T < int a = 1; > {\n    pass P {}\n}",
  "template struct S<int>;",
  "template <template <typename> class C>\nstruct S {\n    C<int> c;\n};",
  "template <typename T>\nstruct S {\n    T operator+(T o) { return o; }\n};",
])("%j is restored from its bare tokens", (expected) => {
  expect(format(expected.replace(/(?<=\W) +| +(?=\W)/g, ""))).toBe(`${expected}\n`);
});
