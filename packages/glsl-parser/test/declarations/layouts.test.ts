import { expect, test } from "vitest";
import {
  errorCodes,
  expected,
  FRAGMENT,
  globalOf,
  membersOf,
  notesOf,
  unitOf,
  VULKAN,
  type Rule,
  type Setting,
} from "./shader.js";

const GEOMETRY: Setting = { stage: "geometry" };
const TILES: Setting = {
  ...VULKAN,
  ...FRAGMENT,
  version: "460",
  extensions: ["EXT_shader_tile_image"],
};
const HEAPS: Setting = {
  ...VULKAN,
  version: "460",
  extensions: ["EXT_descriptor_heap", "EXT_structured_descriptor_heap"],
};
const REFERENCES: Setting = { ...VULKAN, extensions: ["EXT_buffer_reference"] };

test.each<Rule>([
  ["layout(location) in float a;", "invalid-layout-value"],
  ["layout(location = -1) in float a;", "invalid-layout-value"],
  ["layout(location = 1 + 1) in float a;", "extension-needed", { version: "330" }],
  ["layout(std140) uniform float u;", "misplaced-qualifier"],
  ["layout(component = 1) out float a;", "qualifier-needs"],
  ["layout(location = 0, component = 2) out vec3 a;", "component-overflow"],
  ["layout(location = 0) out mat2 a; layout(location = 1) out float b;", "overlapping-layout"],
  ["layout(location = 0) out vec2 a; layout(location = 0, component = 2) out vec2 b;", null],
  [
    "layout(location = 0) out vec2 a; layout(location = 0, component = 2) out int b;",
    "mismatched-location-alias",
  ],
  ["layout(location = 0) out dvec3 a; layout(location = 1, component = 2) out double b;", null],
  ["layout(location = 0) in float a; layout(location = 0) in float b;", null],
  ["layout(location = 32) out vec4 o;", "layout-out-of-range", FRAGMENT],
  ["layout(location = 1, location = 2) in float a;", "extension-needed", { version: "330" }],
  ["out float a;", "missing-qualifier", VULKAN],
  ["out float a;", null, { ...VULKAN, autoMapLocations: true }],
  ["uniform sampler2D s;", "missing-qualifier", VULKAN],
  ["layout(set = 70, binding = 0) uniform sampler2D s;", "invalid-layout-value", VULKAN],
  [
    "layout(set = 70, binding = 0) uniform sampler2D s;",
    null,
    { ...VULKAN, relaxSetBindingLimits: true },
  ],
  ["uniform float u;", "must-be-in-block", VULKAN],
  ["layout(push_constant, binding = 0) uniform P { float a; };", "conflicting-qualifiers", VULKAN],
  ["layout(r32i) uniform image2D i;", "wrong-image-format"],
  [
    "layout(binding = 0) uniform atomic_uint a[2]; layout(binding = 0, offset = 4) uniform atomic_uint b;",
    "overlapping-layout",
  ],
  ["layout(std140) uniform B { float a; layout(offset = 4) vec4 b; };", "misaligned-layout"],
  [
    "layout(binding = 0) uniform B { float a; layout(offset = 4) vec4 b; };",
    "misaligned-layout",
    VULKAN,
  ],
  ["layout(std140) uniform B { vec4 a; layout(offset = 8) float b; };", "overlapping-layout"],
  ["uniform B { layout(offset = 0) float a; };", "qualifier-needs"],
  ["uniform B { sampler2D s; };", "misplaced-type"],
  ["uniform B { in float a; };", "member-contradicts-block"],
  ["uniform B { float a; }; uniform B { float b; };", "reused-block-name"],
  ["uniform B { float a; }; out B { float b; };", null],
  ["out B { layout(location = 0) float a; float b; };", "partial-member-locations"],
  ["layout(xfb_offset = 0) out vec2 a; layout(xfb_offset = 4) out float b;", "overlapping-layout"],
  ["layout(xfb_offset = 4) out B { vec4 a; double b; };", "misaligned-layout"],
  ["layout(xfb_stride = 16) out; layout(xfb_stride = 32) out;", "conflicting-layout"],
  [
    "layout(buffer_reference, buffer_reference_align = 2) buffer R { float f; };",
    "small-reference-alignment",
    REFERENCES,
  ],
  [
    "layout(buffer_reference) buffer N; layout(buffer_reference) buffer N { N next; };",
    null,
    REFERENCES,
  ],
  ["layout(points) in; layout(lines) in;", "conflicting-layout", GEOMETRY],
  ["layout(line_strip) in;", "qualifier-needs", GEOMETRY],
  ["in float a;", "interface-must-be-array", GEOMETRY],
  ["in float a[2]; layout(triangles) in;", "wrong-interface-size", GEOMETRY],
  ["in float a[2]; in float b[3];", "wrong-interface-size", GEOMETRY],
  ["layout(local_size_z = 65) in;", "invalid-layout-value", { stage: "compute" }],
  [
    "layout(local_size_z = 65) in;",
    null,
    { stage: "compute", limits: { MaxComputeWorkGroupSizeZ: 128 } },
  ],
  ["layout(early_fragment_tests) in;", "wrong-stage"],
  ["layout(vertices = 40) out;", "invalid-layout-value", { stage: "tessellation-control" }],
  ["layout(std430) uniform;", "extension-needed", VULKAN],
  ["layout(std140) layout(row_major) uniform;", "extension-needed", { version: "330" }],
  [
    "shared S { float a; };",
    "newer-spirv-needed",
    { stage: "compute", target: "vulkan1.0", extensions: ["EXT_shared_memory_block"] },
  ],
  [
    "layout(location = 0) tileImageEXT attachmentEXT a; layout(location = 0) out vec4 o;",
    null,
    TILES,
  ],
  [
    "layout(location = 0) tileImageEXT attachmentEXT a; layout(location = 0) out ivec4 o;",
    "mismatched-location-alias",
    TILES,
  ],
  ["layout(descriptor_heap) uniform texture2D t[];", null, HEAPS],
  ["layout(descriptor_heap) uniform sampler2D t[];", "misplaced-qualifier", HEAPS],
  ["resourceheap H { uint count; sampler s; } heap;", "misplaced-type", HEAPS],
  ["resourceheap H { uniform uint count; } heap;", "member-contradicts-block", HEAPS],
  ["resourceheap H { uint a; } a; resourceheap H { uint b; } b;", "reused-block-name", HEAPS],
  ["layout(buffer_type) buffer B { uint x; } instance;", "misplaced-qualifier", HEAPS],
  ["layout(buffer_type, binding = 0) buffer B { uint x; };", "conflicting-qualifiers", HEAPS],
  [
    "layout(buffer_type) buffer B { uint x; }; samplerheap H { B b; } heap;",
    "misplaced-type",
    HEAPS,
  ],
  ["tileImageEXT attachmentEXT color;", "qualifier-needs", TILES],
])("%s gives %s", (source, code, setting) => {
  expect(errorCodes(source, setting)).toEqual(expected(code));
});

test.each([
  ["layout(std140) uniform B { float a; vec3 b; float c[2]; mat2 d; } v;", [0, 16, 32, 64]],
  ["layout(std430) buffer B { float a; vec3 b; float c[2]; mat2 d; } v;", [0, 16, 28, 40]],
  ["layout(std140) uniform B { float a; layout(offset = 32) float b; float c; } v;", [0, 32, 36]],
  [
    "layout(std140) uniform; uniform B { float a; layout(align = 64) float b; float c; } v;",
    [undefined, 64, 68],
  ],
])("the offsets of %s", (source, offsets) => {
  expect(membersOf(globalOf("v", source)).map(({ qualifier }) => qualifier.layout.offset)).toEqual(
    offsets,
  );
});

test("members follow on from the last location", () => {
  const block = globalOf(
    "v",
    "layout(location = 1) out B { mat2 a; float b; layout(location = 7) float c; float d; } v;",
  );
  expect(membersOf(block).map(({ qualifier }) => qualifier.layout.location)).toEqual([1, 3, 7, 8]);
});

test("atomic counters follow on within their binding", () => {
  const source =
    "layout(binding = 0, offset = 8) uniform atomic_uint; layout(binding = 0) uniform atomic_uint a[2], v;";
  expect(globalOf("v", source).qualifier.layout.offset).toBe(16);
});

test("the input primitive sizes arrays declared before it", () => {
  expect(globalOf("v", "in float v[]; layout(lines_adjacency) in;", GEOMETRY).type).toMatchObject({
    size: 4,
  });
});

test("the last qualifier of a kind wins within a declaration", () => {
  const { modes } = unitOf(
    "layout(points, triangle_strip, max_vertices = 2, max_vertices = 3) out;",
    GEOMETRY,
  );
  expect(modes).toMatchObject({ outputPrimitive: "triangle_strip", vertices: 3 });
});

test("a misspelt layout qualifier gets a suggestion", () => {
  expect(notesOf("layout(locaton = 0) in float a;")).toEqual(["did you mean 'location'?"]);
});
