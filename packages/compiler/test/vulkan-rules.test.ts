/** GLSL for which glslang writes a module that Vulkan refuses: it gets an error, or a valid one. */
import { expectValid as expectValidModule } from "@x/fixtures/spirv-val";
import { describe, expect, test } from "vitest";
import { disassemble } from "@x/spirv";
import { compile, type CompileOptions, type Stage } from "../src/index.js";

interface Setting {
  readonly stage: Stage;
  readonly extensions?: string;
  readonly globals?: string;
}

function build({ stage, extensions, globals }: Setting, body: string, options?: CompileOptions) {
  const lines = extensions?.split(" ").map((name) => `#extension GL_${name} : enable`) ?? [];
  const source = ["#version 460", ...lines, globals, `void main() { ${body} }`].join("\n");
  const mapped = { autoMapBindings: true, autoMapLocations: true };
  return compile(source, { stage, target: "vulkan1.2", ...mapped, ...options });
}

function expectRefused(setting: Setting, body: string, message: string): void {
  const errors = build(setting, body).diagnostics.filter(({ severity }) => severity === "error");
  expect(errors).toMatchObject([{ message: expect.stringContaining(message) }]);
  expect(errors[0].start?.line).toBeGreaterThan(1);
}

function expectValid(setting: Setting, body: string, options?: CompileOptions): string {
  const { ok, spirv } = build(setting, body, options);
  expect(ok).toBe(true);
  expectValidModule(spirv, "vulkan1.2");
  return disassemble(spirv);
}

describe("misuse of extensions", () => {
  const reorder = "EXT_ray_tracing EXT_shader_invocation_reorder";
  const intrinsics = "EXT_spirv_intrinsics";
  const tile = "layout(tile_attachmentQCOM) uniform sampler2D tile;";

  test.each<[Stage, extensions: string, globals: string, body: string, message: string]>([
    ["ray-generation", reorder, "void f(out hitObjectEXT hit) {}", "", "an opaque type"],
    ["ray-generation", reorder, "hitObjectEXT first;", "hitObjectEXT copy = first;", "hit object"],
    ["compute", intrinsics, "spirv_instruction(id = 1, id = 2) void f();", "", "twice"],
    ["compute", intrinsics, "spirv_instruction(id = 0) void f() {}", "", "has a body"],
    ["compute", intrinsics, "void f(spirv_literal int i) {}", "f(1);", "'spirv_instruction'"],
    [
      "compute",
      "EXT_shared_memory_block",
      "shared B { int x; } b[2];",
      "b[1].x = 1;",
      "arrays of shared",
    ],
    [
      "compute",
      "QCOM_multiple_wait_queues",
      "",
      "[[multiple_wait_queuesQCOM(0)]] for (;;) {}",
      "at least 1",
    ],
    [
      "vertex",
      "NV_push_constant_bank",
      "layout(push_constant, bank = 15) uniform B { int x; };",
      "",
      "14",
    ],
    ["vertex", "QCOM_tile_shading", tile, "", "vertex stage"],
    ["fragment", "QCOM_tile_shading", `${tile} void f(sampler2D s) {}`, "f(tile);", "an argument"],
  ])("%s with %s: %s %s", (stage, extensions, globals, body, message) => {
    expectRefused({ stage, extensions, globals }, body, message);
  });

  test("a bank holds a push constant block at each offset", () => {
    const globals = `layout(push_constant, bank = 1) uniform A { int a; };
      layout(push_constant, bank = 1, member_offset = 16) uniform B { int b; };`;
    expectValid(
      { stage: "vertex", extensions: "NV_push_constant_bank", globals },
      "int c = a + b;",
    );
  });
});

test("a vertex input of four doubles takes two locations", () => {
  const globals = "in dvec4 wide; in float next;";
  const text = expectValid({ stage: "vertex", globals }, "gl_Position = vec4(wide) * next;");
  expect(text).toContain("OpDecorate %next Location 2");
});

test("a texture that is sampled by itself can be compared", () => {
  const globals = "uniform texture2D depth; uniform samplerShadow less; out float lit;";
  const body = "lit = texture(sampler2DShadow(depth, less), vec3(0));";
  expect(
    expectValid({ stage: "fragment", globals }, body, { autoSampledTextures: true }),
  ).toContain("Dref");
});

describe("scopes", () => {
  const extensions = "KHR_memory_scope_semantics EXT_split_barrier";
  const globals = "buffer B { uint u; }; layout(r32ui) uniform uimage2D image;";
  const release = "gl_StorageSemanticsBuffer, gl_SemanticsRelease";

  test.each<[Stage, string, string]>([
    ["compute", "controlBarrier(gl_ScopeDevice, gl_ScopeDevice, 0, 0);", "for execution"],
    ["vertex", "controlBarrier(gl_ScopeWorkgroup, gl_ScopeDevice, 0, 0);", "for execution"],
    ["compute", "controlBarrierWait(gl_ScopeWorkgroup, 0, 0, 0);", "for memory"],
    ["fragment", `memoryBarrier(gl_ScopeWorkgroup, ${release});`, "for memory"],
    ["compute", `memoryBarrier(6, ${release});`, "for memory"],
    ["compute", "imageAtomicAdd(image, ivec2(0), 1u, 9, 0, 0);", "argument 4"],
    ["compute", `atomicAdd(u, 1u, gl_ScopeInvocation, ${release});`, "wider than"],
    ["compute", `controlBarrierArrive(2, gl_ScopeInvocation, ${release});`, "wider than"],
  ])("a %s shader cannot call %s", (stage, body, message) => {
    expectRefused({ stage, extensions, globals }, body, message);
  });

  test("those that fit the stage pass", () => {
    expectValid({ stage: "compute", extensions, globals }, "atomicAdd(u, 1u, 4, 0, 0);");
    expectValid({ stage: "vertex", extensions }, `controlBarrier(3, 1, ${release});`);
    const tracing = `${extensions} EXT_ray_tracing`;
    expectValid({ stage: "miss", extensions: tracing }, `memoryBarrier(6, ${release});`);
  });

  test.each(["atomicAdd(u, 1u, gl_ScopeDevice, 0, 0);", "atomicAdd(u, 1u);", "memoryBarrier();"])(
    "%s is valid beside a scope that needs the Vulkan memory model",
    (call) => {
      const body = `${call} atomicOr(u, 1u, gl_ScopeQueueFamily, 0, 0);`;
      expectValid({ stage: "compute", extensions, globals }, body);
    },
  );

  test("a patch that shares memory uses the Vulkan memory model", () => {
    const patch = "layout(vertices = 3) out;";
    const setting: Setting = { stage: "tessellation-control", extensions, globals: patch };
    expect(expectValid(setting, `controlBarrier(2, 2, ${release});`)).toMatch(/Logical Vulkan/);
  });
});

describe("cooperative types and tensors", () => {
  const setting: Setting = {
    stage: "compute",
    extensions:
      "KHR_cooperative_matrix NV_cooperative_matrix NV_cooperative_vector ARM_tensors " +
      "QCOM_cooperative_matrix_conversion EXT_shader_explicit_arithmetic_types",
    globals: `buffer B { mat2 squares[4]; float data[]; };
      uniform tensorARM<float, 1> t;
      layout(constant_id = 0) const int n = 0;
      #define V(T, N) coopvecNV<T, N>
      #define M(T, R, C, USE) coopmat<T, 3, R, C, USE>
      #define MULTIPLY(M, K) coopVecMatMulNV(r, v, 0, data, 0, 0, M, K, 0, false, 16)`,
  };

  test.each([
    ["coopmat<float, 1, 8, 8, 0> m;", "from 2 to 3"],
    ["fcoopmatNV<16, 9, 8, 8> m;", "from 2 to 3"],
    ["M(float, 0, 8, 0) m;", "at least 1"],
    ["M(float, 8, 8, 3) m;", "from 0 to 2"],
    ["M(float, 8, 8, 0) m; coopMatLoad(m, squares, 0, 8, 0);", "scalars or vectors"],
    [
      "M(float, 8, 8, 0) a; coopmat<float, 2, 8, 8, 1> b; M(float, 8, 8, 2) c; coopMatMulAdd(a, b, c);",
      "the scope of argument 1",
    ],
    ["fcoopmatNV<16, 3, 4, 8> a; fcoopmatNV<16, 3, 8, 8> b; coopMatMulAddNV(a, b, b);", "the rows"],
    ["M(float, 8, 8, 0) m; coopMatLoad(m, data, 0, 8, data.length());", "a constant"],
    [
      "M(int, 8, 8, 0) a; M(int, 8, 8, 1) b; M(int, 8, 8, 2) c; coopMatMulAdd(a, b, c, -1);",
      "gl_MatrixOperands",
    ],
    ["V(float, 4) r; V(float, 6) v; MULTIPLY(5, 6);", "4, the length of argument 1"],
    ["V(float, 4) r; V(float, 6) v; MULTIPLY(4, 5);", "6, the length of argument 2"],
    ["V(double, 4) r; V(float, 6) v; MULTIPLY(4, 6);", "a vector of float"],
    ["V(float, 4) v; coopVecLoadNV(v, squares, 0);", "scalars or vectors"],
    ["tensorReadARM(t, uint[](0), data);", "a sized array"],
    ["float x[2][2]; tensorWriteARM(t, uint[](0), x);", "a sized array"],
    ["float x; tensorReadARM(t, uint[](0), x, 32);", "tensor operands"],
    ["float x; tensorReadARM(t, uint[](0), x, 1, 2.0);", "left out"],
    ["float x[2]; extractSubArrayQCOM(data, 0, x);", "a sized array"],
    ["double x[2]; float y[4]; bitcastQCOM(y, x);", "a sized array of float"],
    ["M(float, 8, 8, 0) m; int x[8]; vectorToCoopmatQCOM(x, m);", "of float or uint"],
    ["M(int8_t, 32, 8, 1) m; int8_t x[8]; coopmatToVectorQCOM(m, x);", "an array of 256 bits"],
    ["M(float, 8, 4, 0) m; float x[4]; coopmatToVectorQCOM(m, x);", "for each invocation"],
    ["M(float, 8, 8, n) m; float x[8]; coopmatToVectorQCOM(m, x);", "a fixed use"],
  ])("%s is refused", (body, message) => expectRefused(setting, body, message));

  test.each([
    "V(float, 4) r; V(float, 6) v; MULTIPLY(4, 6);",
    "V(int, 4) r; V(uint, 2) v; coopVecMatMulNV(r, v, 1000491000, data, 0, 3, 4, 8, 0, false, 16);",
    "M(float, 8, (n + 8), 1) m; uint x[8]; vectorToCoopmatQCOM(x, m);",
    "M(float, 8, 8, 0) a, b; a = data[0] > 0.0 ? a : b;",
    "float x[2]; tensorReadARM(t, uint[](0), x, 3, 2.0);",
    "M(float16_t, 8, 32, 2) m; uint x[16]; vectorToCoopmatQCOM(x, m);",
  ])("%s passes", (body) => void expectValid(setting, body));
});

describe("mesh shaders", () => {
  const mesh = (counts: string): Setting => ({
    stage: "mesh",
    extensions: "EXT_mesh_shader",
    globals: `layout(triangles, ${counts}) out; out vec4 color[];`,
  });
  const triangle = mesh("max_vertices = 3, max_primitives = 1");

  test.each([
    ["color[0] = color[1];", "a read of a mesh shader's output"],
    ["gl_MeshVerticesEXT[0].gl_Position.y *= -1.0;", "a read of a mesh shader's output"],
    ["SetMeshOutputsEXT(4, 1);", "'max_vertices'"],
    ["SetMeshOutputsEXT(3, 2);", "'max_primitives'"],
  ])("%s is refused", (body, message) => expectRefused(triangle, body, message));

  test("the counts are above 0", () => {
    const { diagnostics } = build(mesh("max_vertices = 3, max_primitives = 0"), "");
    expect(diagnostics[0].code).toBe("invalid-layout-value");
  });

  test("outputs may be written in part", () => {
    expectValid(triangle, "SetMeshOutputsEXT(3, 1); color[1].zx = color[0].xy = vec2(1);");
  });
});

describe("declarations", () => {
  const pair = "buffer B { int a[2]; int i; } b[2];";

  test.each<[string, Setting, string, string]>([
    [
      "members that overlap",
      {
        stage: "compute",
        globals: "buffer B { layout(offset = 16) int a; layout(offset = 0) ivec2 b[3]; };",
      },
      "",
      "offset 16 of the buffer block 'B' is already taken",
    ],
    [
      "an array that its indices grow into the next member",
      { stage: "compute", globals: "buffer B { int a[]; layout(offset = 8) int b; };" },
      "a[2] = 1;",
      "offset 8",
    ],
    [
      "a cooperative vector in memory",
      {
        stage: "compute",
        extensions: "NV_cooperative_vector",
        globals: "buffer B { coopvecNV<float, 5> v; };",
      },
      "",
      "a cooperative type",
    ],
    [
      "a vector of specialized length in a block",
      {
        stage: "compute",
        extensions: "EXT_long_vector",
        globals: "layout(constant_id = 0) const int n = 5; buffer B { vector<int, n> v; };",
      },
      "",
      "a specialization constant",
    ],
    [
      "a tile image that is no attachment",
      {
        stage: "fragment",
        extensions: "EXT_shader_tile_image",
        globals: "layout(location = 0) tileImageEXT vec4 c;",
      },
      "",
      "on an attachment",
    ],
    [
      "too small an alignment of a reference in a heap",
      {
        stage: "compute",
        extensions: "EXT_structured_descriptor_heap EXT_buffer_reference",
        globals:
          "resourceheap H { layout(buffer_reference, buffer_reference_align = 2) buffer { int i; } r; } h;",
      },
      "",
      "at least 4",
    ],
    [
      "'?:' on arrays of a computed size",
      { stage: "compute", globals: "layout(constant_id = 0) const int n = 1; int a[n * 2];" },
      "a[0] > 0 ? a : a;",
      "a specialization constant",
    ],
    [
      "a member behind a runtime array",
      {
        stage: "compute",
        globals: "buffer B { layout(offset = 64) int a; layout(offset = 0) int b[]; };",
      },
      "",
      "already taken",
    ],
    [
      "an array that its indices grow into a taken location",
      {
        stage: "fragment",
        globals: "layout(location = 0) in float a[]; layout(location = 2) in float b;",
      },
      "a[2];",
      "location 2 is already taken",
    ],
    [
      "an array without a size inside a buffer reference",
      {
        stage: "compute",
        extensions: "EXT_buffer_reference",
        globals: "layout(buffer_reference) buffer R { int a[]; int b; };",
      },
      "",
      "needs an explicit size",
    ],
    [
      "an output of a ray tracing shader",
      { stage: "miss", extensions: "EXT_ray_tracing", globals: "out float o;" },
      "o = 1.0;",
      "'out' cannot be used",
    ],
    [
      "a uniform ray query",
      { stage: "compute", extensions: "EXT_ray_query", globals: "uniform rayQueryEXT q;" },
      "",
      "can only be the type of",
    ],
    ["'?:' on blocks", { stage: "compute", globals: pair }, "b[0].i > 0 ? b[0] : b[1];", "a block"],
    [
      "a variable index into an assigned block",
      { stage: "compute", globals: pair },
      "b[0].i = (b[0] = b[1]).a[b[1].i];",
      "a copy of a block",
    ],
    [
      "a row of nested samplers as an argument",
      { stage: "compute", globals: "uniform sampler2D s[2][3]; void f(sampler2D row[3]) {}" },
      "f(s[1]);",
      "other than by its elements",
    ],
  ])("%s: refused", (_, setting, body, message) => expectRefused(setting, body, message));

  test("members may stand in any order", () => {
    const globals = "buffer B { layout(offset = 8) int a; layout(offset = 0) ivec2 b; };";
    expectValid({ stage: "compute", globals }, "a = b.x;");
  });

  test("a member follows the size that indices give the array before it", () => {
    const globals = "layout(std430) buffer B { int a[]; int b; };";
    expect(expectValid({ stage: "compute", globals }, "a[3] = b;")).toContain("1 Offset 16");
  });

  test("an array that was assigned in a buffer takes a variable index", () => {
    expectValid({ stage: "compute", globals: pair }, "b[0].i = (b[0].a = b[1].a)[b[1].i];");
  });

  test("gl_FragColor leaves no room for another output at location 0", () => {
    const source = "#version 150\nout vec4 other;\nvoid main() { gl_FragColor = vec4(1); }";
    const { diagnostics } = compile(source, { stage: "fragment", autoMapLocations: true });
    expect(diagnostics.at(-1)).toMatchObject({
      code: "exclusive-fragment-outputs",
      start: { line: 3 },
    });
  });

  test("line 0 can be described to a debugger", () => {
    expectValid({ stage: "compute", globals: "#line 0" }, "int a = 1;", { nonSemantic: "info" });
  });

  test("'#line' does not renumber the text that is embedded for a debugger", () => {
    const text = expectValid({ stage: "compute", globals: "#line 700" }, "int a = 1;", {
      nonSemantic: "source",
    });
    expect(text).not.toContain("%uint_700");
  });

  test("interpolation means nothing on a plain global", () => {
    const globals = "flat float a; centroid noperspective float b; void f() { b = 1.0; }";
    expectValid({ stage: "fragment", globals }, "a = 1.0; f();");
  });

  test("an unused local array without a size can be described to a debugger", () => {
    expectValid({ stage: "compute" }, "float a[];", { nonSemantic: "source" });
  });

  test("an array of arrays of resources gets one dimension", () => {
    const globals = "buffer B { int i; } b[2][3]; uniform sampler2D s[4][5];";
    const body = "b[1][2].i = textureSize(s[b[0][1].i][2], 0).x;";
    const text = expectValid({ stage: "compute", globals }, body);
    expect(text).toMatch(/OpTypeArray %B %uint_6/);
    expect(text).toMatch(/OpAccessChain \S+ %b %int_5 /);
    expect(text).toMatch(/(%\d+) = OpIMul %uint \S+ %uint_5\s+\S+ = OpIAdd %uint \1 %uint_2/);
  });

  test("a non-uniform index into such an array stays non-uniform", () => {
    const globals = "uniform sampler2D s[][2]; flat in int i;";
    const setting: Setting = { stage: "fragment", extensions: "EXT_nonuniform_qualifier", globals };
    const text = expectValid(setting, "texture(s[nonuniformEXT(i)][1], vec2(0));");
    expect(text).toContain("SampledImageArrayNonUniformIndexing");
  });
});

test("the ray flag for opacity micromaps needs their extension", () => {
  const globals = "uniform accelerationStructureEXT a; layout(location = 0) rayPayloadEXT int p;";
  const body = "traceRayEXT(a, 1024, 1, 0, 0, 0, vec3(0), 0, vec3(1), 1, 0);";
  const setting: Setting = { stage: "ray-generation", extensions: "EXT_ray_tracing", globals };
  expectRefused(setting, body, "GL_EXT_opacity_micromap");
  expectValid({ ...setting, extensions: "EXT_ray_tracing EXT_opacity_micromap" }, body);
});

test.each([
  "spirv_instruction(id = 65536) void f();",
  "spirv_instruction(capabilities = [-1], id = 1) void f();",
  "spirv_decorate(70000) float x;",
])("%s is outside SPIR-V's numbers", (globals) => {
  const setting: Setting = { stage: "compute", extensions: "EXT_spirv_intrinsics", globals };
  expectRefused(setting, "", "from 0 to 65535");
});

test("a heap is written only behind the descriptor of a buffer", () => {
  const globals = "layout(buffer_type) buffer T { int x; }; resourceheap H { T t; int i; } h;";
  const setting: Setting = {
    stage: "compute",
    extensions: "EXT_structured_descriptor_heap",
    globals,
  };
  for (const body of ["h.i = 1;", "h = h;"]) expectRefused(setting, body, "it is in a heap");
  expectValid(setting, "h.t.x = h.i;");
});

test("only the last member of a heap may be an array without a size", () => {
  const heap = (members): Setting => ({
    stage: "compute",
    extensions: "EXT_structured_descriptor_heap",
    globals: `layout(buffer_type) buffer T { int x; }; resourceheap H { ${members} } h;`,
  });
  expectRefused(heap("T many[]; T one;"), "h.one.x = h.many[3].x;", "does not end its");
  expectValid(heap("T one; T many[];"), "h.one.x = h.many[3].x;");
});
