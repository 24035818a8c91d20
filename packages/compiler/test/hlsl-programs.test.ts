/** HLSL's namespaces, computed group sizes, `-Gec`, and the bindings of stages from several files. */
import { expectValid } from "@x/fixtures/spirv-val";
import { disassemble } from "@x/spirv";
import { expect, it } from "vitest";
import { compile, compileProgram, compileToWgsl, reflect } from "../src/index.js";

const DXC = { hlslVersion: "2021", stage: "compute", optimize: "performance", strict: true };

function build(source, options = {}) {
  const { spirv, diagnostics } = compile(source, { ...DXC, ...options });
  expect(diagnostics.map(({ message }) => message)).toEqual([]);
  expectValid(spirv, options.target ?? "vulkan1.0");
  return spirv;
}

const storing = (value, threads = "1, 1, 1") =>
  `RWBuffer<uint> o; [numthreads(${threads})] void main() { o[0] = ${value}; }`;

it("reads joined namespaces and their aliases", () => {
  const source = `namespace a::b::c { struct S { uint x; }; static const uint k = 30; }
    namespace a { namespace b { uint f() { return c::k; } } }
    namespace n = a::b; namespace n = a::b; ${storing("n::f() + ((n::c::S)7).x")}`;
  expect(disassemble(build(source))).toContain("%uint_37");
});

it.each(["namespace a:: {}", "namespace n = missing;", "struct S {}; namespace n = S;"])(
  "refuses %s",
  (source) => expect(compile(source + storing(1), DXC).ok).toBe(false),
);

const CONSTANTS = "[[vk::constant_id(3)]] const int N = 4;";

it.each(["vulkan1.0", "vulkan1.3"])("computes a group size from constants in %s", (target) => {
  const spirv = build(CONSTANTS + storing(1, "N * 2 + 1, N, 2"), { target });
  expect(reflect(spirv).workgroupSize).toEqual([9, 4, 2]);
  expect(disassemble(spirv)).toMatch(/BuiltIn WorkgroupSize.*OpSpecConstantOp %int IMul %N/s);
});

it("computes a group size from overrides in WGSL", () => {
  const { wgsl } = compileToWgsl(CONSTANTS + storing(1, "N * 2 + 1, N, 2"), DXC);
  expect(wgsl).toMatch(/@workgroup_size\(.*N \* 2/);
});

it("lets an older shader assign to uniforms, and use Direct3D 9's semantics", () => {
  const source = `float gain; cbuffer C { float4 tint; bool on; float2 rest[2]; }
    void twice(inout float2 v) { v *= 2; }
    float4 main(float4 at : VPOS, out float z : DEPTH) : COLOR {
      gain++; tint.rgb *= gain; on = !on; twice(rest[1]); z = rest[1].x; return tint * at * on;
    }`;
  const spirv = build(source, { stage: "fragment", backwardCompatible: true });
  expect(disassemble(spirv)).toMatch(/BuiltIn FragCoord/);
  expect(disassemble(spirv)).toMatch(/BuiltIn FragDepth/);
  expect(reflect(spirv).resources).toHaveLength(2);
  expect(compile(source, { ...DXC, stage: "fragment" }).ok).toBe(false);
});

it.each([undefined, "2021"])("binds a resource alike in two files, under %s", (hlslVersion) => {
  const [a, b] = ["cbuffer A { float4 a; }", "StructuredBuffer<float4> b;"];
  const { modules, diagnostics } = compileProgram(
    [
      {
        stage: "vertex",
        source: `${a} ${b} Texture2D h; float4 main() : SV_Position { return a + b[0] + h[uint2(0, 0)]; }`,
      },
      {
        stage: "fragment",
        source: `StructuredBuffer<float4> c; ${b} ${a} Texture2D t : register(t2);
          float4 main() : SV_Target { return a + b[0] + c[0] + t[uint2(0, 0)]; }`,
      },
    ],
    { language: "hlsl", hlslVersion },
  );
  expect(diagnostics.map(({ message }) => message)).toEqual([]);
  expect(
    modules.map(({ spirv }) => reflect(spirv).resources.map(({ name, binding }) => name + binding)),
  ).toEqual([
    ["A0", "b1", "h3"],
    ["A0", "b1", "t2", "c4"],
  ]);
});

it.each([undefined, "2021"])(
  "gives an unbounded array no size from a huge index (%s)",
  (hlslVersion) => {
    const source = `Buffer<uint> all[]; ${storing("all[4294967295u][0]")}`;
    const spirv = build(source, {
      language: "hlsl",
      hlslVersion,
      target: "vulkan1.2",
      optimize: "none",
    });
    expect(disassemble(spirv)).toContain("OpTypeRuntimeArray");
  },
);

it.each([undefined, "2021"])(
  "refuses a read-only buffer for a writable one (%s)",
  (hlslVersion) => {
    const source = `StructuredBuffer<uint> b; uint f(RWStructuredBuffer<uint> w) { return w[0]; }
    ${storing("f(b)")}`;
    const { diagnostics } = compile(source, { ...DXC, language: "hlsl", hlslVersion });
    expect(diagnostics.map(({ code }) => code)).toEqual(["no-counter"]);
  },
);

it("passes a groupshared structure in place, in a module that is valid unoptimized", () => {
  const source = `struct S { uint a, b; }; groupshared S s; uint f(out S p) { p.a = p.b = 1; return 2; }
    ${storing("f(s)")}`;
  expect(disassemble(build(source, { optimize: "none" }))).toMatch(/OpFunctionCall .* %s$/m);
});
