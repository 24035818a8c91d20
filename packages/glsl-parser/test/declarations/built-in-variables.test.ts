import { STAGES } from "@x/intermediate";
import { expect, test } from "vitest";
import {
  checkGlobals,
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

const COMPUTE: Setting = { stage: "compute" };
const main = (body: string) => `void main() { ${body} }`;

test.each<Rule>([
  [main("gl_FragCoord;"), "wrong-stage"],
  [main("gl_Vertex;"), null, { version: "130" }],
  [main("gl_Vertex;"), "removed-feature", { version: "140" }],
  [main("gl_Vertex; gl_LightSource[0].diffuse;"), null, { version: "450 compatibility" }],
  [main("gl_MaxLights;"), "removed-feature"],
  [main("gl_VertexID;"), "renamed-for-vulkan", VULKAN],
  [main("gl_ViewIndex;"), "extension-needed", VULKAN],
  [main("gl_ViewIndex;"), null, { ...VULKAN, extensions: ["EXT_multiview"] }],
  [main("gl_ClipDistance[8] = 0.0;"), "built-in-array-limit"],
  [
    main("gl_FragColor = vec4(0); gl_FragData[0] = vec4(0);"),
    "exclusive-fragment-outputs",
    { ...FRAGMENT, version: "120" },
  ],
  [
    "uvec3 f() { return gl_WorkGroupSize; } layout(local_size_x = 2) in;",
    "early-workgroup-size",
    COMPUTE,
  ],
  [
    `out gl_PerVertex { vec4 gl_Position; }; ${main("gl_PointSize = 1.0;")}`,
    "member-not-redeclared",
  ],
  ["out gl_PerVertex { vec3 gl_Position; };", "invalid-redeclaration"],
  ["out gl_PerVertex { vec4 extra; };", "invalid-redeclaration"],
  [
    `${main("gl_Position = vec4(0);")} out gl_PerVertex { vec4 gl_Position; };`,
    "invalid-redeclaration",
  ],
  ["out gl_PerVertex { vec4 gl_Position; } mine;", "unknown-built-in-block"],
  [
    "layout(origin_upper_left) in vec4 gl_FragCoord; in vec4 gl_FragCoord;",
    "invalid-redeclaration",
    FRAGMENT,
  ],
  ["layout(depth_less) out float depth;", "qualifier-needs", FRAGMENT],
  ["out vec4 gl_FragDepth;", "invalid-redeclaration", FRAGMENT],
  [
    "layout(depth_less) out float gl_FragDepth;",
    null,
    { ...FRAGMENT, version: "330", extensions: ["ARB_conservative_depth"] },
  ],
  ["out int gl_SampleMask[1];", null, FRAGMENT],
  ["out gl_PerVertex { vec4 gl_Position; };", null, { version: "150" }],
  ["#pragma STDGL invariant(all)\nout B { vec4 a; };", null],
  [
    `layout(points) out; ${main("gl_PrimitiveLineIndicesEXT[0];")}`,
    "wrong-primitive-indices",
    { ...VULKAN, stage: "mesh", extensions: ["EXT_mesh_shader"] },
  ],
])("%s gives %s", (source, code, setting) => {
  expect(errorCodes(source, setting)).toEqual(expected(code));
});

test.each(STAGES)("the %s stage has the subgroup built-ins", (stage) => {
  const extensions = [
    "KHR_shader_subgroup_basic",
    ...(stage === "task" || stage === "mesh" ? ["EXT_mesh_shader"] : []),
  ];
  expect(
    errorCodes(main("uint n = gl_SubgroupSize;"), { ...VULKAN, version: "460", stage, extensions }),
  ).toEqual([]);
});

test("a misspelt built-in gets a suggestion", () => {
  expect(notesOf(main("gl_FragCord;"), FRAGMENT)).toEqual(["did you mean 'gl_FragCoord'?"]);
});

test("constants take their values from the limits", () => {
  const { values } = globalOf("n", "const int n = gl_MaxDrawBuffers;", {
    limits: { MaxDrawBuffers: 4 },
  });
  expect(values).toEqual([4]);
});

test("gl_WorkGroupSize follows the layout", () => {
  const source = "layout(local_size_x = 8, local_size_z = 2) in; const uvec3 v = gl_WorkGroupSize;";
  expect(globalOf("v", source, COMPUTE).values).toEqual([8, 1, 2]);
});

test("a redeclaration of gl_in drops the members that it leaves out", () => {
  const block = globalOf("gl_in", "in gl_PerVertex { float gl_PointSize; } gl_in[];", {
    stage: "geometry",
  });
  expect(membersOf(block).map(({ name }) => name)).toEqual(["gl_PointSize"]);
});

test("a redeclaration of gl_FragDepth sets the depth mode", () => {
  const { modes } = unitOf(
    `layout(depth_less) out float gl_FragDepth; ${main("gl_FragDepth = 0.0;")}`,
    FRAGMENT,
  );
  expect(modes).toMatchObject({ depth: "depth_less", depthReplacing: true });
});

test("one shader's use of a built-in leaves no trace in the next", () => {
  checkGlobals(main("gl_ClipDistance[3] = 0.0;"));
  const block = globalOf("anon@0", main("gl_Position = vec4(0);"));
  expect(membersOf(block)[2].type).toMatchObject({ implicitSize: 0 });
});
