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
  [
    "a nested structure's method that uses the structure around it",
    compute(
      `struct Wide { struct Narrow { uint bits; Wide widen() { Wide w = { bits, SCALE }; return w; } };
        static const int SCALE = 9; float a, b; };`,
      "Wide::Narrow n = { id.x }; o[0] = n.widen().b",
    ),
    ["%float_9"],
  ],
  [
    "a structure passed for its base to be written",
    compute(
      "struct Base { float a; }; struct Hit : Base { float b; }; void set(out Base x) { x.a = 3; } void grow(inout Base x) { x.a *= 7; }",
      "Hit h; set(h); grow(h); o[0] = h.a",
    ),
    ["%float_21"],
  ],
  [
    "a result whose size follows the parameters",
    compute("float pair()[2] { float r[2] = { 4, 11 }; return r; }", "o[0] = pair()[1]"),
    ["%float_11"],
  ],
  [
    "a heap's sampler as a method's argument",
    compute(
      "Texture2D t;",
      "o[0] = t.SampleLevel(SamplerDescriptorHeap[1], 0, 0) + t.SampleCmpLevelZero(SamplerDescriptorHeap[2], 0, 0)",
    ),
    ["OpImageSampleExplicitLod", "OpImageSampleDrefExplicitLod"],
  ],
  [
    "an empty payload",
    `struct None {}; [shader("amplification")] [numthreads(1, 1, 1)] void main() { None n; DispatchMesh(1, 1, 1, n); }`,
    ["OpEmitMeshTasksEXT"],
  ],
  [
    "a ray's empty payload",
    `struct None {}; RaytracingAccelerationStructure scene;
    [shader("raygeneration")] void main() { None n; TraceRay(scene, 0, 1, 0, 0, 0, (RayDesc)0, n); }`,
    ["OpTraceRayKHR"],
  ],
  [
    "a macro that is commented out",
    compute("\n// #define ONE \\\n//   1\n", "o[0] = 23"),
    ["%float_23"],
  ],
  [
    "the length of a patch",
    `struct V { float4 p : P; }; [shader("domain")] [domain("tri")] float4 main(OutputPatch<V, 13> patch) : SV_Position { return patch.Length; }`,
    ["%float_13"],
  ],
])("%s", (_, source, words) => {
  const text = disassemble(build(source, { optimize: "performance" }));
  expect(words.filter((word) => !text.includes(word))).toEqual([]);
});

it.each([
  [
    "two used namespaces",
    "namespace A { int f(float x) { return 1; } } namespace B { int f(uint3 x) { return 17; } } using namespace A; using namespace B; int g() { return f(uint3(1, 2, 3)); }",
  ],
  [
    "a used namespace and its user",
    "namespace A { int f(float x) { return 17; } } int f(int x) { return 1; } int g() { using namespace A; return f(0.5f); }",
  ],
  [
    "an inner namespace, which hides",
    "namespace A { int f(int x) { return 1; } } using namespace A; namespace B { int f(float x) { return 17; } int h() { return f(1); } } int g() { return B::h(); }",
  ],
  [
    "an argument's namespace",
    "namespace A { struct S { int n; }; int f(S s) { return s.n; } } struct T : A::S {}; int g() { T t = { 17 }; return f(t); }",
  ],
  [
    "a method, which hides an argument's namespace",
    "namespace A { struct S { int n; }; int f(S s) { return 1; } } struct T { int f(A::S s) { return 17; } int h() { return f((A::S)0); } }; int g() { T t; return t.h(); }",
  ],
])("overloads in %s", (_, globals) => {
  expect(disassemble(build(compute(globals, "o[0] = g()"), { optimize: "performance" }))).toContain(
    "%float_17",
  );
});

it.each([
  "o[0] = GetRenderTargetSampleCount() + GetRenderTargetSamplePosition(0).y",
  "float a, b; ProcessIsolineTessFactors(1, 1, a, b); o[0] = a + b",
  "o[0] = t.GatherCmpBlue(s, 0, 0)",
  "abort()",
])("what Vulkan lacks is refused only where it is reached: %s", (statement) => {
  const globals = `Texture2D t; SamplerComparisonState s; void direct3D() { ${statement}; }`;
  build(compute(globals, "o[0] = 1"), {});
  const { diagnostics } = compile(compute(globals, "direct3D()"), { hlslVersion: "2021" });
  expect(diagnostics[0].code).toBe("unsupported-expression");
  const exported = `RWStructuredBuffer<float4> o; ${globals} export void f() { direct3D(); }`;
  expect(compile(exported, { hlslVersion: "2021", library: true }).diagnostics[0].severity).toBe(
    "error",
  );
});

describe.each(["vulkan1.1", "vulkan1.3"] as const)(
  "a copy that is indexed at run time, for %s",
  (target) => {
    const TYPES =
      "struct Lamp { float4 tint; uint tags[2]; }; struct World { Lamp lamps[200]; bool lit; };";
    const variablesOf = (globals, body) =>
      disassemble(build(compute(TYPES + globals, body), { target, optimize: "performance" })).match(
        /OpVariable .* Function/g,
      ) ?? [];

    it.each([
      [
        "cbuffer C { World w; }; World world() { return w; }",
        "for (uint i = 0; i < id.x; i++) o[i] = world().lamps[i].tags[id.y]",
      ],
      [
        "ConstantBuffer<World> w;",
        "World copy = w; Lamp l = copy.lamps[id.x]; o[0] = l.tint * l.tags[id.y]",
      ],
      [
        "StructuredBuffer<World> all[];",
        "World copy = all[NonUniformResourceIndex(id.x)][id.y]; o[0] = copy.lamps[id.z].tint",
      ],
      [
        "float4x4 bones[99]; float4 row(float4x4 m[99], uint i) { return m[i][1]; }",
        "o[0] = row(bones, id.x)",
      ],
    ])("is read from its buffer: %s", (globals, body) =>
      expect(variablesOf(globals, body)).toEqual([]),
    );

    it("is read from its buffer in a shader too large to inline whole", () => {
      const steps = "x = sin(x) * x.yzwx + 1;".repeat(300);
      const globals = `cbuffer C { World w; }; World world() { return w; }
      float4 stir(float4 x, uint i) { ${steps} return x + world().lamps[i].tint + world().lamps[i + 1].tint; }`;
      const variables = variablesOf(globals, "o[0] = stir(o[0], id.x);".repeat(40));
      expect(variables.length).toBeGreaterThan(0);
      expect(variables.filter((line) => line.includes("_arr_"))).toEqual([]);
    });

    it.each([
      [
        "RWStructuredBuffer<World> w;",
        "World copy = w[0]; w[0].lamps[id.y].tint = 1; o[0] = copy.lamps[id.x].tint",
      ],
      [
        "cbuffer C { World w; };",
        "World copy = w; copy.lamps[id.y].tint = 1; o[0] = copy.lamps[id.x].tint",
      ],
      ["float4 a[2];", "float4 swapped[2] = { a[1], a[0] }; o[0] = swapped[id.x]"],
    ])("stays where it may differ: %s", (globals, body) =>
      expect(variablesOf(globals, body)).toHaveLength(1),
    );
  },
);

it.each([4, 512])(
  "threads write to one groupshared array of %i through `inout` parameters",
  (size) => {
    const source = compute(
      `groupshared float cells[${size}]; RWStructuredBuffer<float[${size}]> kept;
    void put(inout float a[${size}], uint i) { a[i] = i; } void relay(inout float a[${size}], uint i) { put(a, i); }`,
      "relay(cells, id.x); put(kept[0], id.y); GroupMemoryBarrierWithGroupSync(); o[0] = cells[id.z]",
    );
    for (const optimize of ["legalize", "size"] as const)
      expect(disassemble(build(source, { optimize }))).not.toMatch(/Op(Store|Load \S+) %cells\b/);
  },
);

it.each([
  [
    "a vector",
    "template <typename T> int f(T x) { return 1; } template <typename T, int N> int f(vector<T, N> x) { return 17; }",
    "f(id)",
  ],
  [
    "a size",
    "template <typename T> int f(vector<T, 3> x) { return 17; } template <typename T, int N> int f(vector<T, N> x) { return 1; }",
    "f(id)",
  ],
  [
    "a repeated type",
    "template <typename T, typename U> int f(T x, U y) { return 1; } template <typename T> int f(T x, T y) { return 17; }",
    "f(id, id)",
  ],
  [
    "no template",
    "template <typename T> int f(T x, float y) { return 1; } int f(uint3 x, float y) { return 17; }",
    "f(id, id.x)",
  ],
  [
    "a constant buffer",
    "struct D { int n; }; ConstantBuffer<D> d; template <typename T> int f(ConstantBuffer<T> c) { return 13 + sizeof(T); }",
    "f(d)",
  ],
  [
    "a specialization for vectors",
    `template <typename T, bool B> struct S; template <typename T> struct S<T, true> { static const int n = 1; };
    template <typename T, int N> struct S<vector<T, N>, true> { static const int n = 17; };`,
    "S<float2, true>::n",
  ],
])("the most special template is chosen: %s", (_, globals, value) => {
  expect(
    disassemble(build(compute(globals, `o[0] = ${value}`), { optimize: "performance" })),
  ).toContain("%float_17");
});

it.each([
  ["first", "task", /OpEmitMeshTasksEXT .* %small/],
  ["second", "task", /OpEmitMeshTasksEXT .* %large/],
  ["draw", "mesh", /%given = OpVariable \S+ TaskPayloadWorkgroupEXT/],
  ["count", "compute", /%small = OpVariable \S+ Workgroup/],
] as const)("one file holds the stages of a mesh pipeline: %s", (entryPoint, stage, pattern) => {
  const source = `struct Small { uint n; }; struct Large { uint n[8]; }; struct V { float4 p : SV_Position; };
    groupshared Small small; groupshared Large large; RWStructuredBuffer<uint> o;
    [numthreads(1, 1, 1)] void first() { small.n = 1; DispatchMesh(1, 1, 1, small); }
    [numthreads(1, 1, 1)] void second() { large.n[2] = 1; DispatchMesh(1, 1, 1, large); }
    [numthreads(8, 1, 1)] void count() { InterlockedAdd(small.n, 1, o[0]); }
    [numthreads(1, 1, 1)] [outputtopology("triangle")] void draw(in payload Small given, out vertices V v[3], out indices uint3 t[1]) {
      SetMeshOutputCounts(3, 1); v[0].p = given.n; t[0] = 0;
    }`;
  expect(disassemble(build(source, { entryPoint, stage }))).toMatch(pattern);
});

it.each([
  ["nointerpolation float n : N", "return GetAttributeAtVertex(n, 1)", "FragmentBarycentricKHR"],
  ["", "uint64_t old; bytes.InterlockedAdd64(0, 1, old); return old", "Int64Atomics"],
  ["", "return clock(3)", "ShaderClockKHR"],
])("what one entry point needs is not asked of another: %s %s", (parameter, body, capability) => {
  const source = `RWByteAddressBuffer bytes;
    [[vk::ext_capability(5055), vk::ext_extension("SPV_KHR_shader_clock"), vk::ext_instruction(5056)]] uint64_t clock(uint scope);
    float needy(${parameter}) : SV_Target { ${body}; }
    float modest() : SV_Target { return bytes.Load(0); }`;
  const textOf = (entryPoint) => disassemble(build(source, { entryPoint, stage: "fragment" }));
  expect(textOf("needy")).toContain(`OpCapability ${capability}`);
  expect(textOf("modest")).not.toContain(`OpCapability ${capability}`);
});

it("needs no leave to demote in Vulkan 1.3", () => {
  const source = `[shader("pixel")] void main(float a : A) { if (a < 0) discard; }`;
  const spirv = build(source, { target: "vulkan1.3", allowedExtensions: ["KHR"] });
  expect(disassemble(spirv)).toContain("OpDemoteToHelperInvocation");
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
