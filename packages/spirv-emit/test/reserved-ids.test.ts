import { createHash } from "node:crypto";
import { fixtures } from "@x/fixtures";
import { expect, test } from "vitest";
import { emitSpirv } from "../src/index.js";
import type { Reservation } from "../src/reserved-ids.js";

const { linked } = fixtures(import.meta.url);

const glsl = (body, ...extensions) => ({
  source: `#version 460\n${extensions.map((name) => `#extension ${name} : require\n`).join("")}${body}`,
});

type Case = [shader: { source: string; language?: "hlsl" }, digest: string];

/** Each digest is that of glslang 16.6.0's module for Vulkan 1.3, after the five words of the header. */
const CASES: Record<Reservation, Case> = {
  "short-circuit result": [
    glsl("int i; void main() { if (i > 0 && i++ < 3) return; }"),
    "37ac9bdc6c54",
  ],
  "selection result": [
    {
      language: "hlsl",
      source: "[numthreads(1, 1, 1)] void main() { bool b; int i; (b ? (float)i : 2.0); }",
    },
    "f6111a06462f",
  ],
  "vector of components": [
    glsl("layout(binding = 0) buffer B { bvec3 b; int i; }; void main() { if (b[i]) i = 1; }"),
    "28710d51e573",
  ],
  "swizzle result": [glsl("vec4 v; void main() { v.x = length(v.zy); }"), "256a0d7eb9c1"],
  "signed wide index": [
    glsl(
      "#pragma promote_uint32_indices\nlayout(binding = 0) buffer B { uint i; float a[]; } b; void main() { b.a[b.i] = 1; }",
      "GL_EXT_shader_64bit_indexing",
    ),
    "bf608db425d8",
  ],
  "source type of a built-in": [
    glsl("void main() { gl_SubGroupEqMaskARB; }", "GL_ARB_shader_ballot"),
    "f936caec14b7",
  ],
  "tensor mask": [
    glsl(
      "layout(binding = 0) uniform tensorARM<int, 1> t; void main() { int x; tensorReadARM(t, uint[](7), x, gl_TensorOperandsOutOfBoundsValueARM, 5); }",
      "GL_ARM_tensors",
    ),
    "57d3f151362a",
  ],
  "repeated element": [
    glsl(
      "layout(binding = 0) buffer B { uint i; float a[]; }; void main() { coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> m; coopMatLoad(m, a, i + 1, 8, 0); }",
      "GL_KHR_cooperative_matrix",
      "GL_KHR_memory_scope_semantics",
    ),
    "955c7ef83763",
  ],
  "start of a heap": [
    glsl(
      "layout(std430) resourceheap H { layout(offset = 16) uint a; layout(offset = 64) texture2D t; } h; void main() { uint a = h.a; }",
      "GL_EXT_descriptor_heap",
      "GL_EXT_structured_descriptor_heap",
    ),
    "47f80d60a59e",
  ],
  "repeated member type": [
    glsl(
      "layout(buffer_reference) buffer R { int x; }; layout(binding = 0) buffer B { R r[2]; }; void main() { r[1].x = 1; }",
      "GL_EXT_buffer_reference",
    ),
    "cb6e4052afb8",
  ],
};

test.each(Object.entries(CASES))("%s", (_, [{ source, language }, digest]) => {
  const { spirv } = emitSpirv(linked(source, { language, stage: "compute", target: "vulkan1.3" }));
  expect(createHash("sha256").update(spirv.subarray(5)).digest("hex").slice(0, 12)).toBe(digest);
});
