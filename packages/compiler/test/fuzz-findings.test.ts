/** One case for each kind of fault that tools/fuzz has found. */
import { hasValidator, spirvVal } from "@x/fixtures/spirv-val";
import { expect, test } from "vitest";
import { disassemble } from "@x/spirv";
import { compile, type CompileOptions } from "../src/index.js";

const HLSL: CompileOptions = { language: "hlsl", stage: "fragment", autoMapBindings: true };

const SPECIALIZED = `#version 450
  layout(constant_id = 0) const int n = 1;
  layout(binding = 0) buffer B { int x; };`;

function errorCodes(source: string, options: CompileOptions): string[] {
  const { diagnostics } = compile(source, { target: "vulkan1.2", ...options });
  return diagnostics.filter(({ severity }) => severity === "error").map(({ code }) => code);
}

test.each<[string, string, CompileOptions, string]>([
  [
    "a structure that holds a buffer of itself",
    "struct S { float a; StructuredBuffer<S> more; }; void main() {}",
    HLSL,
    "incomplete-type",
  ],
  [
    "a structure that holds a constant buffer of itself",
    "struct S { ConstantBuffer<S> b; }; ConstantBuffer<S> c; void main() { S s = c; }",
    HLSL,
    "bad-element-type",
  ],
  [
    "a plain sample with a comparison sampler",
    "Texture2D t; SamplerComparisonState s[2]; void main() { t.Sample(s[1], 0); }",
    HLSL,
    "needs-plain-sampler",
  ],
  [
    "an assignment to a resource that the application binds",
    "RWBuffer<uint> a, b; void main() { a = b; a[0] = 1; }",
    HLSL,
    "not-writable",
  ],
  [
    "'++' on a cooperative matrix",
    `#version 450
     #extension GL_KHR_cooperative_matrix : enable
     void main() { coopmat<float, 3, 8, 8, 0> m; m++; }`,
    { stage: "compute" },
    "unary-operand",
  ],
  [
    "an index that gives an array too large a size",
    "#version 450\nfloat a[]; void main() { a[4294967295u] = 1.0; }",
    { stage: "compute" },
    "limit-exceeded",
  ],
  [
    "a constant vector of two billion components",
    `#version 450
     #extension GL_EXT_long_vector : enable
     void main() { vector<float, 2000000000>(1.0); }`,
    { stage: "compute" },
    "limit-exceeded",
  ],
])("%s is refused", (_, source, options, code) => {
  expect(errorCodes(source, options)).toEqual([code]);
});

test.skipIf(!hasValidator).each<[string, string, CompileOptions]>([
  ["a negative index into a buffer", "RWStructuredBuffer<int> b; void main() { b[-1] = 1; }", HLSL],
  [
    "a pointer with too small an alignment",
    "float main() : SV_Target { return vk::BufferPointer<float, 3>(16ull).Get(); }",
    { ...HLSL, hlslVersion: "2021" },
  ],
  [
    "a depth that is only read",
    "#version 450\nlayout(location = 0) out float o; void main() { o = gl_FragDepth; }",
    { stage: "fragment" },
  ],
  [
    "a location on a texture",
    "#version 450\nlayout(location = 1, binding = 0) uniform sampler2D t; void main() { textureSize(t, 0); }",
    { stage: "fragment" },
  ],
  [
    "comparing vectors of specialization constants",
    `${SPECIALIZED} void main() { if (ivec2(n) != ivec2(1, 2)) x = 1; }`,
    { stage: "compute" },
  ],
  [
    "a chain of '&&' and '||' on specialization constants",
    `${SPECIALIZED} void main() { if (n > 0 && n + 1 < 9 && n != 4 || n * 2 > 7) x = 1; }`,
    { stage: "compute" },
  ],
  [
    "derivatives and interpolation of doubles",
    `#version 450
     #extension GL_EXT_shader_explicit_arithmetic_types : require
     layout(location = 0) flat in dvec2 d;
     void main() { dvec2 e = fwidth(d) + interpolateAtCentroid(d); }`,
    { stage: "fragment" },
  ],
  [
    "a payload of one ray-tracing extension in the pipeline of the other",
    `#version 460
     #extension GL_NV_ray_tracing : require
     #extension GL_EXT_ray_query : require
     layout(location = 0) rayPayloadEXT float p;
     void main() { p = 1.0; }`,
    { stage: "ray-generation" },
  ],
  [
    "a counter that is used after its buffer",
    "RWStructuredBuffer<int> b; void main() { b[0] = 1; b.IncrementCounter(); }",
    { ...HLSL, hlslFunctionality1: true },
  ],
  [
    "ray flags that only the optimizer finds constant",
    `RaytracingAccelerationStructure t;
     void main() { uint flags = 0x400; RayQuery<0> q; q.TraceRayInline(t, flags, 1, (RayDesc)0); }`,
    HLSL,
  ],
  [
    "'GatherCmp' at four offsets",
    `Texture2D t; SamplerComparisonState s; static const int2 o = 1;
     float4 main() : SV_Target { return t.GatherCmp(s, 0, 0, o, o, o, o); }`,
    HLSL,
  ],
  [
    "a negative index into a heap",
    "void main() { RWBuffer<uint> b = ResourceDescriptorHeap[-1]; b[0] = 1; }",
    HLSL,
  ],
])("%s gives a valid module", (_, source, options) => {
  const { ok, spirv } = compile(source, { target: "vulkan1.2", ...options });
  expect([ok, spirvVal(spirv, "vulkan1.2")]).toEqual([true, ""]);
});

test("'||' on specialization constants branches where glslang's does", () => {
  const source = `${SPECIALIZED} void main() { if (n == 1 || n + 1 > 4) x = 1; }`;
  const text = disassemble(compile(source, { stage: "compute" }).spirv);
  expect(text).toMatch(/OpSpecConstantOp %bool LogicalNot[^]*OpPhi %bool/);
});

test("a component of a specialization constant beside '||' is one too", () => {
  const source = `${SPECIALIZED} void main() { if (n == 1 || bvec2(n).y) x = 1; }`;
  const text = disassemble(compile(source, { stage: "compute" }).spirv);
  expect(text).toMatch(/OpSpecConstantOp %bool CompositeExtract/);
});

test("as in glslang, neither a conditional branch nor the end of an empty body has a line", () => {
  const source = "#version 450\nvoid f()\n{\n}\nvoid main() { do f(); while (false); }";
  const text = disassemble(compile(source, { stage: "compute", debug: "lines" }).spirv);
  expect(text).toMatch(/OpLabel\s+OpBranchConditional/);
  expect(text).toMatch(/OpLine %\w+ 2 0\s+OpReturn/);
});

test("as in glslang, a vector takes the elements of a matrix at full precision", () => {
  const source = "#version 450\nvoid main() { mediump mat2 m; mediump vec4 v = vec4(m); }";
  const text = disassemble(compile(source, { stage: "compute" }).spirv);
  expect(text.match(/RelaxedPrecision/g)).toHaveLength(4);
});

test("'precise' reaches the operations whose result is indexed", () => {
  const source = "#version 450\nvoid main() { mat2 m; precise vec2 v = (m * m)[1]; }";
  expect(disassemble(compile(source, { stage: "compute" }).spirv)).toMatch(/NoContraction/);
});

test("a folded product with a matrix keeps the precision of its operands", () => {
  const source = `#version 310 es
    const highp vec2 v = vec2(1); void main() { lowp vec2 a; a /= v * mat2(2.0); }`;
  const text = disassemble(compile(source, { stage: "compute" }).spirv);
  const [, quotient] = /(%\w+) = OpFDiv/.exec(text) ?? [];
  expect(quotient).toBeDefined();
  expect(text).not.toContain(`OpDecorate ${quotient} RelaxedPrecision`);
});

test("a stream takes only its own type of vertex", () => {
  const source = `struct A { float4 p : SV_Position; }; struct B { int i, j; };
    [maxvertexcount(1)] void main(point A a[1], inout PointStream<A> s) { B b; s.Append(b); }`;
  expect(errorCodes(source, { ...HLSL, stage: "geometry" })).toHaveLength(1);
});

test.each([
  ["a call", "S s = S(x, x * x); s = next(s.a); precise float r = s.b;"],
  ["a reference", "Node n = head; n.v = x * x; n = n.next; precise float r = n.v;"],
])("'precise' comes to an end where %s leads back to the variable", (_, body) => {
  const source = `#version 450
    #extension GL_EXT_buffer_reference : enable
    layout(buffer_reference) buffer Node;
    layout(buffer_reference) buffer Node { Node next; float v; };
    layout(binding = 0) buffer B { Node head; float x, y; };
    struct S { float a, b; };
    S next(float a) { return S(a, a); }
    void main() { ${body} y = r + x; }`;
  const text = disassemble(compile(source, { stage: "compute" }).spirv);
  expect(text.match(/NoContraction/g)).toHaveLength(1);
});
