import { disassemble } from "@x/spirv";
import { describe, expect, test } from "vitest";
import { emitter, shader } from "./support.js";

const { emit, valid, words } = emitter(import.meta.url);
const DEFAULTS = { stage: "compute", target: "vulkan1.1" };

const build = (globals, body) => emit(shader(globals, body), DEFAULTS);

function instructions(globals, body, { extensions = [], ...options } = {}) {
  return valid(shader(globals, body, extensions), { ...DEFAULTS, ...options });
}

const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const list = (count, item, separator = "\n") =>
  Array.from({ length: count }, (_, i) => item(i)).join(separator);

describe("expressions", () => {
  const globals = "vec4 v; mat2 m; float f; int i; bool b; struct S { float a; ivec2 c; } s, t;";

  test.each([
    ["v.wzyx = v;", "OpVectorShuffle %v4float % % 7 6 5 4"],
    ["v.zx = vec2(f);", "OpAccessChain %_ptr_Private_float %v %uint_2"],
    ["f = v.zw[i];", "OpVectorExtractDynamic %uint"],
    ["f = float[](1.0, 2.0)[i];", "OpStore %indexable"],
    ["m = m / f;", "OpMatrixTimesScalar"],
    ["m = mat2(v);", "OpCompositeExtract %float % 3"],
    ["b = s == t;", "OpAll %bool"],
    ["b = b && i > 0;", "OpLogicalAnd"],
    ["b = b && i++ > 0;", "OpPhi %bool"],
    ["f = b ? f : 1.0;", "OpSelect %float"],
    ["f = b ? f + 1.0 : 1.0;", "OpSelectionMerge"],
    ["precise float p = f * f + f;", "NoContraction"],
    ["mediump float p = f;", "OpDecorate %p RelaxedPrecision"],
  ])("%s", (body, part) => expect(instructions(globals, body)).toContain(part));
});

describe("control flow", () => {
  test("drops what follows a jump, and keeps the blocks that headers name", () => {
    const text = instructions("int i;", "do { return; i = 7; } while (i > 0); i = 8;");
    expect(text).not.toContain("OpStore");
    expect(text).toContain("OpReturn\n% = OpLabel\nOpBranch %\n% = OpLabel\nOpUnreachable");
  });

  test("puts the default first, with the case that it falls into", () => {
    const body =
      "switch (i) { case 1: i = 1; break; default: i = 2; case 3: i = 3; break; case 4: i = 4; }";
    expect(all(instructions("int i;", body), /OpStore %i %int_(\d)/g)).toEqual([
      "2",
      "3",
      "1",
      "4",
    ]);
  });

  test("drops loop hints that the target or each other rule out", () => {
    const body = "[[unroll, dont_unroll, dependency_length(2)]] while (i > 0) i--;";
    const options = { extensions: ["EXT_control_flow_attributes"], target: "vulkan1.0" };
    expect(instructions("int i;", body, options)).toContain("OpLoopMerge % % Unroll\n");
  });
});

describe("modules that glslang gets wrong", () => {
  test("a function is copied for each image format", () => {
    const globals = `layout(binding = 0, rgba8) uniform image2D a; layout(binding = 1, r32f) uniform image2D b;
      void put(writeonly image2D to) { vec4 zero = vec4(0); imageStore(to, ivec2(0), zero); }
      void relay(writeonly image2D to) { put(to); }`;
    const text = instructions(globals, "relay(a); relay(b); put(a);");
    expect(all(text, /OpName %\w+ "(put|relay)\(/g).sort((a, b) => a.localeCompare(b))).toEqual([
      "put",
      "put",
      "put",
      "relay",
      "relay",
      "relay",
    ]);
  });

  test("booleans leave a block one by one", () => {
    const text = instructions("layout(binding = 0) uniform U { bool u[2]; };", "bool a[2] = u;", {
      target: "vulkan1.2",
    });
    expect(text.match(/OpINotEqual/g)).toHaveLength(2);
  });

  test("a member's alignment is that of its address", () => {
    const globals =
      "struct D { uint a, b, c, d, e; }; layout(buffer_reference) buffer R { D ds[]; };";
    const alignments = (index) =>
      all(
        instructions(globals, `R r; D d; r.ds[${index}] = d;`, {
          extensions: ["EXT_buffer_reference"],
        }),
        /Aligned (\d+)/g,
      ).join();
    expect(alignments(0)).toBe("4,4,8,4,16");
    expect(alignments(1)).toBe("4,4,4,4,4");
  });

  test("a scalar fills a long vector of any length", () => {
    const globals = "layout(constant_id = 0) const uint N = 0; float f;";
    const text = instructions(globals, "vector<float, N> v; v += f;", {
      extensions: ["EXT_long_vector"],
    });
    expect(text).toContain("OpCompositeConstructReplicateEXT % %\n");
  });

  test("an unsigned specialization constant widens before SPIR-V 1.4", () => {
    const globals = "layout(constant_id = 0) const uint N = 1; const uint64_t WIDE = uint64_t(N);";
    const text = instructions(globals, "uint64_t w = WIDE;", {
      extensions: ["ARB_gpu_shader_int64"],
    });
    expect(text).toContain("OpSpecConstantOp %ulong BitwiseAnd % %ulong_4294967295");
  });

  test("a queue family scope brings the whole Vulkan memory model", () => {
    const body =
      "a = 1; atomicLoad(a, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsAcquire);";
    const text = instructions("layout(binding = 0) coherent buffer B { uint a; };", body, {
      extensions: ["KHR_memory_scope_semantics"],
    });
    expect(text).toContain("MakePointerAvailable");
    expect(text).not.toContain("Coherent");
  });

  test("gl_FragData has a location", () => {
    const spirv = words("#version 140\nvoid main() { gl_FragData[1] = vec4(1); }", {
      stage: "fragment",
    });
    expect(disassemble(spirv)).toContain("OpDecorate %gl_FragData Location 0");
  });
});

describe("extensions", () => {
  test("16-bit floats that are only stored need no arithmetic capability", () => {
    const globals = "layout(binding = 0) buffer B { float16_t h; float f; };";
    const capabilities = (body, extension) =>
      all(instructions(globals, body, { extensions: [extension] }), /OpCapability (\w+)/g);
    expect(capabilities("f = float(h);", "EXT_shader_16bit_storage")).not.toContain("Float16");
    expect(capabilities("h = h + h;", "EXT_shader_explicit_arithmetic_types")).toContain("Float16");
  });

  test("a block can refer to itself", () => {
    const globals =
      "layout(buffer_reference) buffer N; layout(buffer_reference) buffer N { N next; int i; };";
    const options = { extensions: ["EXT_buffer_reference"] };
    expect(instructions(globals, "N n; n.next.i = 1;", options)).toContain("OpTypeForwardPointer");
    expect(
      instructions(globals, "N n; n.next.i = 1;", { ...options, nonSemantic: "source" }),
    ).toContain("DebugInfo.100");
  });

  test("a buffer in a descriptor heap is reached through its descriptor", () => {
    const globals = "layout(descriptor_heap) buffer B { vec4 v; uint tail[]; } bs[];";
    const text = instructions(globals, "bs[1].v.xy = vec2(bs[2].tail.length());", {
      extensions: ["EXT_descriptor_heap"],
      target: "vulkan1.3",
    });
    expect(text.match(/OpBufferPointerEXT/g)).toHaveLength(3);
  });
});

describe("size", () => {
  test.each([
    ["a sum of 10,000 terms", "float x;", `x = ${list(10_000, () => "x", " + ")};`],
    [
      "5,000 constants, each computed from the last",
      `layout(constant_id = 0) const int s0 = 1;${list(5000, (i) => `const int s${i + 1} = s${i} + 1;`)}`,
      "int x = s5000;",
    ],
    ["1,000 else-ifs", "int x;", list(1000, (i) => `if (x == ${i}) x++;`, " else ")],
  ])("%s compiles", (_, globals, body) => expect(build(globals, body).diagnostics).toEqual([]));

  test.each([
    [
      "parameters",
      `void f(${list(256, (i) => `int p${i}`, ",")}) {}`,
      `f(${list(256, () => "0", ",")});`,
    ],
    ["cases", "int x;", `switch (x) { ${list(16_384, (i) => `case ${i}:`, " ")} break; }`],
    ["results", "layout(binding = 0) buffer B { float u[1 << 24]; };", "float a[1 << 24] = u;"],
  ])("too many %s are an error with a place", (what, globals, body) => {
    const [{ code, message, start }] = build(globals, body).diagnostics;
    expect([code, start.line > 1]).toEqual(["spirv-limit", true]);
    expect(message).toContain(what);
  });
});
