/** What engines write, after the patterns of public ones, and libraries of entry points. */
import { disassemble } from "@x/spirv";
import { describe, expect, it } from "vitest";
import { compile, reflect, type CompileOptions } from "../src/index.js";
import { expectValid } from "@x/fixtures/spirv-val";

function build(source: string, options: CompileOptions) {
  const target = options.target ?? "vulkan1.2";
  const { spirv, diagnostics } = compile(source, {
    hlslVersion: "2021",
    strict: true,
    ...options,
    target,
  });
  expect(diagnostics.map(({ message }) => message)).toEqual([]);
  expectValid(spirv, target);
  return spirv;
}

const compute = (globals, body) =>
  `RWStructuredBuffer<float4> o; ${globals} [shader("compute")] [numthreads(8, 8, 1)] void main(uint3 id : SV_DispatchThreadID) { ${body}; }`;

it.each([
  [
    "typed views of the heap",
    compute(
      `template <typename T> struct View { T operator[](uint i) { return (T)ResourceDescriptorHeap[i]; } };
      static const View<Texture2D<min16float4> > narrow; static const View<Texture2D> full;
      float4 at(Texture2D t) { return t[uint2(1, 1)]; } float4 at(Texture2D<min16float4> t) { return t.mips[7][uint2(1, 1)]; }`,
      "o[0] = at(narrow[1]) + at(full[id.x])",
    ),
    ["Lod %int_7", "Lod %int_0"],
  ],
  [
    "overloads on normalized texels",
    compute(
      "RWTexture2D<unorm float> u; int f(RWTexture2D<float> t) { return 5; } int f(RWTexture2D<unorm float> t) { return 6; }",
      "o[0] = f(u)",
    ),
    ["%float_6"],
  ],
  [
    "templates of literals and of normalized texels",
    compute(
      `template <typename T> T most(T a, T b) { return max(a, b); } RWTexture2D<unorm float> u;
      template <typename T> struct Of; template <> struct Of<float> { static const int n = 7; };
      template <typename T> int n(T x) { return Of<T>::n; }`,
      "o[most(1, id.x)] = n(u[id.xy])",
    ),
    ["UMax", "%float_7"],
  ],
  [
    "a returned call of a void method",
    compute(
      "Texture2D t; void size(out uint2 s) { return t.GetDimensions(s.x, s.y); } void sync() { return GroupMemoryBarrier(); }",
      "uint2 s; size(s); sync(); o[0] = s.xyxy",
    ),
    ["OpImageQuerySizeLod"],
  ],
  [
    "Barrier",
    compute("", "Barrier(UAV_MEMORY | GROUP_SHARED_MEMORY, GROUP_SYNC); Barrier(o, DEVICE_SCOPE)"),
    ["OpControlBarrier", "OpMemoryBarrier"],
  ],
  [
    "64-bit atomics on byte buffers, however they arrive",
    compute(
      "RWByteAddressBuffer b[] : register(u0, space1); void mark(RWByteAddressBuffer x) { x.InterlockedOr64(8, 1ull << 40); }",
      "int64_t was; b[id.x].InterlockedMin64(id.y, (int64_t)id.z, was); mark(ResourceDescriptorHeap[was])",
    ),
    ["OpAtomicSMin %ulong", "OpAtomicOr %ulong", "ArrayStride 8"],
  ],
  [
    "rows of an array of arrays of resources",
    compute(
      "Texture2D t[2][3]; float4 of(Texture2D row[3]) { return row[2][uint2(0, 0)]; }",
      "o[0] = of(t[id.x]); Texture2D all[2][3] = t; o[1] = of(all[1])",
    ),
    ["%t %int_5"],
  ],
  [
    "a variable index into structures of resources",
    compute("struct M { Texture2D t; float k; }; M m[2];", "o[0] = m[id.x].t[id.xy] * m[id.x].k"),
    ["OpSwitch"],
  ],
  [
    "a coherent buffer from the heap",
    compute(
      "",
      "globallycoherent RWStructuredBuffer<float4> c = ResourceDescriptorHeap[0]; c[0] = c[1]",
    ),
    ["Coherent"],
  ],
  [
    "an image without a format in a structure",
    compute(
      `[[vk::image_format("unknown")]] RWTexture2D<float4> u; struct P { RWTexture2D<float4> i; };`,
      "P p; p.i = u; p.i[id.xy] += 1",
    ),
    ["StorageImageReadWithoutFormat", "StorageImageWriteWithoutFormat"],
  ],
  [
    "a specialized number of threads",
    `[[vk::constant_id(3)]] const uint N = 2; [shader("compute")] [numthreads(N, 1, 1)] void main() {}`,
    ["BuiltIn WorkgroupSize"],
  ],
  [
    "streams through aliases and templates",
    `struct V { float4 p : SV_Position; }; using Out = TriangleStream<V>;
    template <typename S> void put(inout S s, V v) { s.Append(v); }
    template <typename T> void cut(inout TriangleStream<T> s) { s.RestartStrip(); }
    [shader("geometry")] [maxvertexcount(3)] void main(point V v[1], inout Out s) { put(s, v[0]); cut(s); }`,
    ["OutputTriangleStrip", "OpEmitVertex", "OpEndPrimitive"],
  ],
  [
    "a derivative that a constant rules out",
    `static const bool PIXEL = false; [shader("vertex")] float4 main(float4 p : P) : SV_Position { if (PIXEL) p = ddx(p); return p; }`,
    ["Vertex"],
  ],
  [
    "an execution mode by its number",
    `[shader("pixel")] void main() { vk::ext_execution_mode(9); }`,
    ["EarlyFragmentTests"],
  ],
])("%s", (_, source, words) => {
  const text = disassemble(build(source, {}));
  expect(words.filter((word) => !text.includes(word))).toEqual([]);
});

describe("a library", () => {
  const LIBRARY = `struct Payload { float4 color; }; struct Record { float4 tint; };
    RaytracingAccelerationStructure scene; RWTexture2D<float4> image; cbuffer Sky { float4 sky; };
    [[vk::shader_record_ext]] ConstantBuffer<Record> record;
    [shader("raygeneration")] void start() {
      Payload p = { sky }; TraceRay(scene, 0, 0xff, 0, 1, 0, (RayDesc)0, p); image[DispatchRaysIndex().xy] = p.color;
    }
    namespace hits { [shader("closesthit")] void near(inout Payload p, BuiltInTriangleIntersectionAttributes a) { p.color = record.tint; } }
    [shader("miss")] void missed(inout Payload p) { p.color = sky; }
    [shader("compute")] [numthreads(4, 2, 1)] void clear(uint2 id : SV_DispatchThreadID) { image[id] = __SHADER_TARGET_STAGE; }
    [shader("pixel")] float4 show(float2 uv : UV) : SV_Target { return sky * uv.x; }`;

  it.each([{}, { optimize: "performance" }, { debug: "lines" }, { nonSemantic: "source" }])(
    "describes each entry point, with %o",
    (options) => {
      const { resources, entryPoints } = reflect(build(LIBRARY, { library: true, ...options }))!;
      expect(resources.map(({ name, binding }) => `${name} ${binding}`)).toEqual([
        "scene 0",
        "image 1",
        "Sky 2",
      ]);
      const names = (list) => list.map(({ name }) => name);
      expect(
        entryPoints.map((entry) => [
          entry.entryPoint,
          entry.executionModel,
          ...names(entry.resources),
        ]),
      ).toEqual([
        ["start", expect.stringMatching(/^RayGeneration/), "scene", "image", "Sky"],
        ["hits::near", expect.stringMatching(/^ClosestHit/)],
        ["missed", expect.stringMatching(/^Miss/), "Sky"],
        ["clear", "GLCompute", "image"],
        ["show", "Fragment", "Sky"],
      ]);
      expect(entryPoints.map(({ workgroupSize }) => workgroupSize)).toEqual([
        null,
        null,
        null,
        [4, 2, 1],
        null,
      ]);
      expect(names(entryPoints[4].inputs)).toEqual(["in.var.UV"]);
    },
  );

  it.each(["none", "performance"] as const)(
    "of only exports has no entry point: %s",
    (optimize) => {
      const source = `Texture2D t; SamplerState s; static float gain = 2;
      float idle() { return 1; } float helper(float x) { return x * gain++; }
      export float twice(float x) { return helper(x); }
      namespace n { export float4 look(float2 uv) { return t.Sample(s, uv); } }`;
      const { spirv, diagnostics } = compile(source, { library: true, optimize });
      const text = disassemble(spirv);
      expect(diagnostics).toEqual([]);
      expect(text.match(/(?<=LinkageAttributes ).*/g)).toEqual([
        '"twice" Export',
        '"n::look" Export',
      ]);
      expect(text).toMatch(/%gain = OpVariable \S+ Private %float_2/);
      expect(text).toContain("OpImageSampleImplicitLod");
      expect(text).not.toMatch(/OpEntryPoint|idle/);
      expect(reflect(spirv).resources.map(({ name, binding }) => name + binding)).toEqual([
        "t0",
        "s1",
      ]);
    },
  );

  it.each([
    ["void f() {}", { library: true }, "empty-library"],
    ["export void f(int a) {} export void f(float a) {}", { library: true }, "no-spirv-form"],
    [
      "float u; static float k = u; export float f() { return k; }",
      { library: true },
      "no-spirv-form",
    ],
    [
      `[shader("miss")] void a() { x; } [shader("miss")] void b() {}`,
      { library: true },
      "unknown-identifier",
    ],
    [`[shader("pixle")] void a() {}`, { library: true }, "bad-attribute"],
    [`[shader("vertex")] void main() {}`, { stage: "fragment" }, "stage-mismatch"],
  ])("reports once what is wrong with %s", (source, options, code) => {
    const { ok, diagnostics } = compile(source, { hlslVersion: "2021", ...options });
    expect([ok, ...diagnostics.map((item) => item.code)]).toEqual([false, code]);
  });
});

it("gives resources without registers the same bindings in each stage of a file", () => {
  const source = `Texture2D height; Texture2D color; SamplerState s;
    float4 vs() : SV_Position { return height.SampleLevel(s, 0, 0); } float4 ps() : SV_Target { return color.Sample(s, 0); }`;
  const bindingsOf = (entryPoint, stage) =>
    reflect(compile(source, { language: "hlsl", entryPoint, stage }).spirv)!.resources.map(
      ({ name, binding }) => `${name} ${binding}`,
    );
  expect([bindingsOf("vs", "vertex"), bindingsOf("ps", "fragment")]).toEqual([
    ["height 0", "s 2"],
    ["color 1", "s 2"],
  ]);
});
