/** Where a feature meets another: what the module says there, as glslang's does. */
import { expect, test } from "vitest";
import { emitter, shader } from "./support.js";

const { valid } = emitter(import.meta.url);

const compute = (globals, body, extensions, target = "vulkan1.3") =>
  valid(shader(globals, body, extensions), { stage: "compute", target }, "--scalar-block-layout");

const NUMBERS = "EXT_shader_explicit_arithmetic_types";
const RESULT = "layout(binding = 0) buffer Result { uint n; };";
const heap = (globals, body) =>
  compute(`${RESULT} ${globals}`, body, [
    "EXT_descriptor_heap",
    "EXT_structured_descriptor_heap",
    "EXT_buffer_reference",
    NUMBERS,
  ]);

test.each([
  ["min_iterations(0), iteration_multiple(1), peel_count(0), partial_count(0)", "None"],
  ["max_iterations(0)", "MaxIterations 0"],
  ["dont_unroll, peel_count(2)", "PeelCount 2"],
  ["dont_unroll, partial_count(2u)", "PartialCount 2"],
])("a loop with [[%s]] has the control %s", (hints, control) => {
  const text = compute(RESULT, `[[${hints}]] while (n > 0) n--;`, [
    "EXT_control_flow_attributes",
    "EXT_control_flow_attributes2",
  ]);
  expect(text).toContain(`OpLoopMerge % % ${control}\n`);
});

test("the alignment of a structure in a heap compares each member, even equal ones", () => {
  const text = heap(
    "struct Pair { texture2D a; texture2D b; }; resourceheap H { uint k; Pair pair; } h;",
    "n = h.k;",
  );
  expect(text.match(/UGreaterThan/g)).toHaveLength(1);
});

test("the last array of a heap has no size, though nothing indexes it", () => {
  const text = heap("resourceheap H { uint k; texture2D rest[]; } h;", "n = h.k;");
  expect(text).toContain("OpTypeRuntimeArray");
});

test("a buffer_type may end in an array that the buffer sizes", () => {
  const text = heap(
    "layout(buffer_type) buffer List { uint items[]; }; resourceheap H { List list; } h;",
    "n = h.list.items[n] + h.list.items.length();",
  );
  expect(text).toContain("OpArrayLength");
});

test.each([
  "layout(descriptor_heap, descriptor_size = 64) buffer B { uint x; } b[];",
  "layout(buffer_type, descriptor_size = 64) buffer B { uint x; }; resourceheap H { B b[2]; } h;",
])("descriptor_size is the stride of %s", (globals) => {
  const text = heap(globals, `n = ${globals.endsWith("h;") ? "h.b" : "b"}[1].x;`);
  expect(text).toContain("ArrayStrideIdEXT %uint_64");
});

test("a descriptor keeps its own size in a heap with a packing", () => {
  const text = heap("layout(std430) resourceheap H { texture2D t; uint k; } h;", "n = h.k;");
  expect(text).toContain("OpConstantSizeOfEXT");
});

test("a matrix in a heap's structure is laid out, and a component of it is reached", () => {
  const text = heap(
    "struct S { mat2 m; texture2D t; }; resourceheap H { S s; } h;",
    "n = uint(h.s.m[1].y);",
  );
  expect(text).toContain("OpMemberDecorate %S 0 ColMajor");
  expect(text).toContain("%resource_heap %int_0 %int_0 %int_1 %uint_1");
});

test("a uniform buffer_type is read through its descriptor", () => {
  const text = heap(
    "layout(buffer_type) uniform U { uint x; }; resourceheap H { U u; } h;",
    "n = h.u.x;",
  );
  expect(text).toContain("OpBufferPointerEXT");
});

test("narrow numbers in a heap and in a long vector bring their own capability", () => {
  expect(heap("resourceheap H { float16_t x; uint k; } h;", "n = h.k;")).toContain(
    "OpCapability Float16",
  );
  const globals = "layout(binding = 0) buffer B { vector<uint8_t, 6> a, b; };";
  expect(compute(globals, "a = b;", ["EXT_long_vector", NUMBERS])).toContain("OpCapability Int8");
});

test.each([
  ["", "2ul", "%long_2"],
  ["", "2u", "%int_2"],
  ["#pragma promote_uint32_indices\n", "2u", "%long_2"],
])("%sthe constant index %s is %s", (pragma, index, constant) => {
  const globals = `${pragma}layout(binding = 0) buffer B { float a[]; };`;
  const text = compute(globals, `a[${index}] = 1;`, ["EXT_shader_64bit_indexing", NUMBERS]);
  expect(text).toContain(`%int_0 ${constant}\n`);
});

const MATRICES = ["KHR_cooperative_matrix", "KHR_memory_scope_semantics"];
const matrix = (use) => `coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUse${use}>`;

test("length64() of a cooperative matrix widens its length", () => {
  const body = `${matrix("A")} m; int64_t count = m.length64();`;
  expect(compute("", body, [...MATRICES, "EXT_shader_64bit_indexing", NUMBERS])).toContain(
    "OpSConvert %long",
  );
});

test("NVIDIA's matrix functions become the multivendor ones where both are enabled", () => {
  const body = `${matrix("B")} b; ${matrix("Accumulator")} c; coopMatTransposeNV(b, c);`;
  const own = [...MATRICES, "NV_cooperative_matrix2"];
  expect(compute("", body, own)).toContain("SPV_NV_cooperative_matrix2");
  expect(compute("", body, [...own, "EXT_cooperative_matrix_maintenance1"])).not.toContain(
    "SPV_NV_cooperative_matrix2",
  );
});

test("?: on tensor layouts branches", () => {
  const body = "tensorLayoutNV<2> a, b; a = n > 0 ? a : b;";
  expect(compute(RESULT, body, ["NV_cooperative_matrix2"])).not.toContain("OpSelect ");
});

test("the rows of stored booleans are converted one after the other", () => {
  const globals = "layout(binding = 0) buffer B { bool stored[2]; };";
  const text = compute(globals, "bool own[2] = stored;", [], "vulkan1.1");
  expect(text.match(/OpCompositeExtract|OpINotEqual/g)?.[1]).toBe("OpINotEqual");
});

test("each part of a copied structure is as coherent as the whole", () => {
  const globals = `#pragma use_vulkan_memory_model
    struct S { uint a; }; layout(binding = 0) coherent buffer B { S stored; };`;
  const text = compute(globals, "S own; stored = own;", [MATRICES[1]], "vulkan1.1");
  expect(text).toMatch(/OpStore % % MakePointerAvailable/);
});

test("a structure that is passed by value brings the capability of its numbers", () => {
  const globals = "struct S { float16_t x; }; S same(const S s) { return s; }";
  const options = { stage: "compute", target: "vulkan1.3", keepUncalled: true };
  expect(valid(shader(globals, "", [NUMBERS]), options)).toContain("OpCapability Float16");
});

test("a part that holds a reference is stored with a reference's alignment", () => {
  const globals = `layout(buffer_reference) buffer R; struct Link { R next; };
    struct Node { Link link; bool live; }; layout(buffer_reference) buffer R { Node node; };`;
  const text = compute(globals, "R r; Node own; r.node = own;", ["EXT_buffer_reference"]);
  expect(text).toContain("OpStore % % Aligned 8");
});

test("a task's payload goes with its mesh tasks, even before its first use", () => {
  const source = shader("taskPayloadSharedEXT uint payload;", "EmitMeshTasksEXT(1, 1, 1);", [
    "EXT_mesh_shader",
  ]);
  expect(valid(source, { stage: "task", target: "vulkan1.3" })).toContain("%uint_1 %payload");
});

test("a uniform structure that nothing uses has no binding in OpenGL", () => {
  const source = shader("struct S { float x; }; layout(location = 0) uniform S s;", "");
  expect(valid(source, { stage: "vertex", target: "opengl" })).not.toContain("Binding");
});
