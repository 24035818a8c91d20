import { hasValidator, spirvVal } from "@x/fixtures/spirv-val";
import { disassemble } from "@x/spirv";
import { describe, expect, it } from "vitest";
import { compile, type CompileOptions } from "../src/index.js";

type Case = [
  title: string,
  stage: CompileOptions["stage"],
  source: string,
  words: string[],
  options?: CompileOptions,
];

const RAYS = `struct Payload { float3 color; uint depth; };
  struct Sphere { float3 normal; };
  RaytracingAccelerationStructure scene : register(t0);
  void trace(float3 origin, inout Payload payload) {
    RayDesc ray = { origin, 0.01, float3(0, 0, 1), 100 };
    TraceRay(scene, RAY_FLAG_FORCE_OPAQUE, 0xff, 0, 1, 0, ray, payload);
  }`;

const MESHLET = `struct Task { uint meshlets[32]; };
  struct Vertex { float4 position : SV_Position; float2 uv : TEXCOORD0; float clip[2] : SV_ClipDistance; };
  struct Face { uint id : SV_PrimitiveID; bool culled : SV_CullPrimitive; float3 normal : NORMAL; };`;

const CASES: Case[] = [
  [
    "ray generation",
    "ray-generation",
    `${RAYS} RWTexture2D<float4> image;
    [shader("raygeneration")] void main() {
      Payload payload = (Payload)0;
      trace(float3(DispatchRaysIndex()), payload);
      CallShader(1, payload);
      image[DispatchRaysIndex().xy] = float4(payload.color, 1);
    }`,
    ["OpTraceRayKHR", "OpExecuteCallableKHR", "RayPayloadKHR", "LaunchIdKHR"],
  ],
  [
    "intersection",
    "intersection",
    `${RAYS} void main() { Sphere hit = { ObjectRayDirection() }; ReportHit(RayTCurrent() / 2, 3, hit); }`,
    ["OpReportIntersectionKHR", "HitAttributeKHR"],
  ],
  [
    "any hit",
    "any-hit",
    `${RAYS} void main(inout Payload payload, in Sphere hit) {
      payload.depth++;
      hit.normal *= 2;
      if (hit.normal.x < 0) IgnoreHit();
      AcceptHitAndEndSearch();
    }`,
    ["IncomingRayPayloadKHR", "OpStore", "OpIgnoreIntersectionKHR", "OpTerminateRayKHR"],
  ],
  [
    "closest hit",
    "closest-hit",
    `${RAYS} struct Material { float3 tint; };
    [[vk::shader_record_ext]] ConstantBuffer<Material> material;
    void main(inout Payload payload : SV_RayPayload, BuiltInTriangleIntersectionAttributes hit) {
      trace(mul(ObjectToWorld3x4(), float4(hit.barycentrics, 0, 1)), payload);
      payload.color *= material.tint * InstanceID();
    }`,
    ["OpTraceRayKHR", "HitAttributeKHR", "ShaderRecordBufferKHR", "InstanceCustomIndexKHR"],
  ],
  [
    "miss",
    "miss",
    `struct [raypayload] Payload { float3 color : read(caller) : write(miss); };
    void main(inout Payload payload) { payload.color = WorldRayDirection(); }`,
    ["IncomingRayPayloadKHR", "WorldRayDirectionKHR"],
  ],
  [
    "callable",
    "callable",
    `${RAYS} void main(inout Payload data) { data.color *= 2; }`,
    ["IncomingCallableDataKHR", "OpStore"],
  ],
  [
    "amplification",
    "task",
    `${MESHLET} groupshared Task task;
    [numthreads(32, 1, 1)] void main(uint thread : SV_GroupIndex, uint group : SV_GroupID) {
      task.meshlets[thread] = group;
      DispatchMesh(32, 1, 1, task);
    }`,
    ["TaskPayloadWorkgroupEXT", "OpEmitMeshTasksEXT"],
  ],
  [
    "mesh",
    "mesh",
    `${MESHLET}
    void fill(out Face face) { face = (Face)1; }
    void place(out vertices Vertex all[64], uint i) { all[i].position.xy = i; }
    [outputtopology("triangle")] [numthreads(64, 1, 1)]
    void main(uint i : SV_GroupIndex, in payload Task task, out vertices Vertex vertices[64],
        out indices uint3 triangles[32], out primitives Face faces[32]) {
      SetMeshOutputCounts(64, 32);
      vertices[i] = (Vertex)task.meshlets[i / 2];
      vertices[i].clip[i % 2] = 2;
      place(vertices, i);
      triangles[i / 2] = uint3(i, i + 1, i + 2);
      fill(faces[i / 2]);
    }`,
    [
      "OutputVertices",
      "OutputTrianglesEXT",
      "PrimitiveTriangleIndicesEXT",
      "PerPrimitiveEXT",
      "CullPrimitiveEXT",
      "TaskPayloadWorkgroupEXT",
    ],
  ],
  [
    "several geometry streams",
    "geometry",
    `struct A { float4 p : SV_Position; }; struct B { float x : X; };
    void emit(inout PointStream<B> s) { s.Append((B)1); s.RestartStrip(); }
    [maxvertexcount(2)] void main(point A a[1], inout PointStream<A> first, inout PointStream<B> second) {
      first.Append(a[0]);
      emit(second);
    }`,
    ["OpEmitStreamVertex", "OpEndStreamPrimitive", "Stream"],
  ],
  [
    "buffers and counters in structures, statics and results",
    "compute",
    `RWStructuredBuffer<uint> a, b[2]; StructuredBuffer<uint> c;
    struct Pair { StructuredBuffer<uint> from; RWStructuredBuffer<uint> to; void push() { to[to.IncrementCounter()] = from[0]; } };
    static RWStructuredBuffer<uint> chosen = a;
    RWStructuredBuffer<uint> pick(uint i) { return b[i]; }
    void set(out RWStructuredBuffer<uint> buffer) { buffer = chosen; }
    [numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) {
      Pair pair = { c, pick(i) };
      pair.push();
      set(pair.to);
      pair.push();
      pick(1).DecrementCounter();
      chosen.GetDimensions(a[0], a[1]);
    }`,
    ['"counter.var.a"', '"counter.var.b"', "OpAtomicIAdd", "OpAtomicISub"],
  ],
  [
    "methods of objects in buffers",
    "compute",
    `struct S { bool on; uint count; void bump() { if (on) count++; } };
    RWStructuredBuffer<S> all; ByteAddressBuffer raw[];
    uint first(ByteAddressBuffer buffers[], uint i) { return buffers[i].Load(0); }
    [numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) { all[first(raw, i)].bump(); }`,
    ["OpIAdd", "OpTypeRuntimeArray"],
  ],
  [
    "buffers in variables in glslang's dialect",
    "compute",
    `RWStructuredBuffer<uint> a; static RWStructuredBuffer<uint> s = a;
    RWStructuredBuffer<uint> same(RWStructuredBuffer<uint> x) { return x; }
    void main() { RWStructuredBuffer<uint> l = s; same(l)[0] = l.IncrementCounter(); }`,
    ["OpAtomicIAdd"],
    { hlslVersion: undefined, autoMapBindings: true },
  ],
  [
    "nested arrays of resources",
    "fragment",
    `Texture2D t[2][3]; RWStructuredBuffer<uint> b[][2];
    float4 main(int i : I) : SV_Target { return t[1][2].Load(0) + t[NonUniformResourceIndex(i)][1].Load(0) + b[i][1].IncrementCounter(); }`,
    ["OpIMul", "NonUniform"],
  ],
  [
    "attributes at a vertex",
    "fragment",
    `struct In { nointerpolation float3 color : COLOR; float3 weights : SV_Barycentrics; };
    float3 at(nointerpolation float3 c, uint i) { return GetAttributeAtVertex(c, i); }
    float3 main(In input) : SV_Target { return input.color + at(input.color, 2) * input.weights.z; }`,
    ["PerVertexKHR", "BaryCoordKHR"],
  ],
  [
    "rasterizer-ordered views",
    "fragment",
    "RasterizerOrderedTexture2D<float> t; void main(float4 p : SV_Position) { t[p.xy] += 1; }",
    ["PixelInterlockOrderedEXT", "OpBeginInvocationInterlockEXT", "OpEndInvocationInterlockEXT"],
  ],
  [
    "inline SPIR-V",
    "fragment",
    `[[vk::ext_capability(5055), vk::ext_extension("SPV_KHR_shader_clock"), vk::ext_instruction(5056)]] uint2 clock(uint scope);
    [[vk::ext_instruction(13, "GLSL.std.450")]] float sine(float x);
    [[vk::ext_builtin_input(15)]] static const float4 coordinate;
    float main([[vk::ext_decorate(14)]] float x : X) : SV_Target { return sine(x) + clock(3).x + coordinate.x; }`,
    ["OpReadClockKHR", "Sin", "Flat", "FragCoord"],
  ],
  [
    "numbered types of inline SPIR-V",
    "compute",
    `[[vk::ext_type_def(0, 21)]] void defineInt([[vk::ext_literal]] int bits, [[vk::ext_literal]] int sign);
    [[vk::ext_type_def(1, 23)]] void defineVector([[vk::ext_reference]] vk::ext_type<0> of, [[vk::ext_literal]] int count);
    [[vk::ext_capability(22), vk::ext_instruction(124)]] vk::ext_type<1> toShorts(uint bits);
    [[vk::ext_instruction(126)]] vk::ext_type<1> negate(vk::ext_type<1> value);
    [[vk::ext_instruction(124)]] uint toBits(vk::ext_type<1> value);
    RWStructuredBuffer<uint> words;
    [numthreads(1, 1, 1)] void main() {
      defineInt(16, 1); vk::ext_type<0> part; defineVector(part, 2);
      words[0] = toBits(negate(toShorts(words[1])));
    }`,
    ["OpTypeInt", "OpTypeVector", "OpSNegate"],
  ],
  [
    "storage classes and result ids of inline SPIR-V",
    "compute",
    `[[vk::ext_storage_class(4)]] uint word; RWStructuredBuffer<uint> words;
    [[vk::ext_instruction(200)]] vk::ext_result_id<uint> invert(uint x);
    [numthreads(2, 1, 1)] void main() { word = words[0]; GroupMemoryBarrierWithGroupSync(); words[1] = invert(word); }`,
    ["Workgroup", "OpNot"],
  ],
  [
    "a row that Direct3D spreads over registers",
    "vertex",
    `struct S { float1x3 m; }; cbuffer C { S s; float after; };
    float3 main(uint i : I) : O { S copy = s; return copy.m[0] + s.m[0][i] + s.m + after; }`,
    ["ArrayStride", "36"],
    { bufferLayout: "dx" },
    ["--scalar-block-layout"],
  ],
  [
    "a scalar in the last register of a matrix",
    "vertex",
    `cbuffer C { row_major float3x3 m; float after; row_major float2x2 ms[2]; float last; };
    float3 main(uint i : I) : O { float2x2 all[2] = ms; return mul(m, m[i]) + after + all[i][0].x + ms[i]._m01 + last; }`,
    ["44", "104"],
    { hlslVersion: undefined },
    ["--scalar-block-layout"],
  ],
  [
    "strict floating point",
    "vertex",
    "float main(float a : A) : O { return a * a + a; }",
    ["NoContraction"],
    { ieeeStrict: true },
  ],
];

describe.each(CASES)("%s", (_title, stage, source, words, options, validatorFlags = []) => {
  const run = () =>
    compile(source, {
      language: "hlsl",
      hlslVersion: "2021",
      target: "vulkan1.2",
      stage,
      ...options,
    });

  it("uses what it should", () => {
    const { diagnostics, spirv } = run();
    expect(diagnostics.filter(({ code }) => code !== "needs-device-feature")).toEqual([]);
    const found = new Set(disassemble(spirv).split(/\s+/));
    expect(words.filter((word) => !found.has(word))).toEqual([]);
  });

  it.skipIf(!hasValidator)("is valid", () => {
    expect(spirvVal(run().spirv, "vulkan1.2", ...validatorFlags)).toBe("");
  });
});
