// Rare combinations on which the verdict is not glslang's. Each has a row in docs/differences.md.
import { expectValid } from "@x/fixtures/spirv-val";
import { listing } from "@x/spirv";
import { expect, test } from "vitest";
import { compile } from "../src/index.js";

function build(stage, extensions, body, head = "#version 460") {
  const enabled = extensions.map((name) => `#extension GL_${name} : enable\n`).join("");
  return compile(`${head}\n${enabled}${body}`, { stage, target: "vulkan1.3" });
}

const TRIANGLES = "layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;";
const COOPERATIVE = [
  "NV_cooperative_vector",
  "KHR_cooperative_matrix",
  "KHR_memory_scope_semantics",
];

test.each([
  [
    "passthrough",
    "geometry",
    ["NV_geometry_shader_passthrough"],
    `${TRIANGLES} void main() { layout(passthrough) float v; }`,
  ],
  [
    "input_attachment_index",
    "fragment",
    [],
    "void f(layout(input_attachment_index = 1) float p) {} void main() {}",
  ],
  [
    "push_constant",
    "fragment",
    ["EXT_buffer_reference"],
    "layout(buffer_reference, push_constant) buffer B { vec3 m; }; void main() {}",
  ],
  [
    "lowp",
    "compute",
    ["EXT_buffer_reference"],
    "layout(buffer_reference) lowp buffer B { vec3 m; }; void main() {}",
  ],
  ["==", "compute", COOPERATIVE, "void main() { coopvecNV<int, 6> a, b; bool same = a == b; }"],
])("%s is refused where it has no meaning", (word, stage, extensions, body) => {
  expect(build(stage, extensions, body).diagnostics).toMatchObject([
    { severity: "error", message: expect.stringContaining(`'${word}'`) },
  ]);
});

test.each([
  [
    "compute",
    COOPERATIVE,
    "void main() { coopvecNV<int, 6> a; coopvecNV<float, 6> b; b = a + b; }",
  ],
  [
    "compute",
    COOPERATIVE,
    "void main() { coopmat<double, gl_ScopeSubgroup, 16, 8, gl_MatrixUseAccumulator> a; a = a + a; }",
  ],
  [
    "fragment",
    ["ARB_fragment_shader_interlock"],
    "layout(pixel_interlock_unordered) in; void main() {}",
    "#version 320 es",
  ],
])("what SPIR-V can say is accepted: %#", (stage, extensions, body, head) => {
  const { spirv, diagnostics } = build(stage, extensions, body, head);
  expect(diagnostics).toEqual([]);
  expectValid(spirv, "vulkan1.3");
});

test("the listing names Intel's integer instructions", () => {
  const body = "void main() { int a, b; uint r = absoluteDifference(a, b); }";
  expect(listing(build("compute", ["INTEL_shader_integer_functions2"], body).spirv)).toContain(
    "AbsISubINTEL",
  );
});
