import { deepFreeze, fixtures } from "@x/fixtures";
import { resolveTarget, validate } from "@x/intermediate";
import { describe, expect, test } from "vitest";
import { adaptProgram, checkWebGlProgram, describeWebGl, retarget } from "../src/index.js";
import { bodies } from "./support.js";

const { webgl } = fixtures(import.meta.url);

const VERTEX = "attribute vec4 p; void main() { gl_Position = p; }";
const FRAGMENT = "void main() {}";
const PRECISION = "precision highp float;";

function stagesOf(vertex, fragment) {
  const { stages } = webgl([
    { source: vertex, stage: "vertex" },
    { source: fragment, stage: "fragment" },
  ]);
  return deepFreeze(stages).map((unit) => retarget(unit, resolveTarget("vulkan1.0")));
}

function adapted(vertex, fragment, options) {
  const stages = adaptProgram(deepFreeze(stagesOf(vertex, fragment)), { webgl: true, ...options });
  expect(stages.flatMap(validate)).toEqual([]);
  return stages;
}

const codeOf = (unit) => bodies(unit)[0];
const forWebGpu = { forWebGpu: true };
const DEPTH = "gl_Position[2] = ((gl_Position[2] + gl_Position[3]) * 0.5)";

test.each([
  [undefined, `gl_Position = p; ${DEPTH}`],
  ["none", "gl_Position = p"],
  ["y", "gl_Position = p; gl_Position[1] = negate(gl_Position[1])"],
])("converts clip space by %s", (convertClipSpace, code) => {
  expect(codeOf(adapted(VERTEX, FRAGMENT, { ...forWebGpu, convertClipSpace })[0])).toBe(code);
});

test("converts the position after an early return too", () => {
  const [vertex] = adapted("void main() { gl_Position = vec4(1); return; }", FRAGMENT, forWebGpu);
  expect(codeOf(vertex)).toBe(`main_source(); ${DEPTH}`);
});

test("variables start at zero for SPIR-V", () => {
  const fragment = `${PRECISION} float g, h = 1.0; void f(out float o) { o += g + h; }
    void main() { vec2 v; f(v.x); gl_FragColor.xy = v; }`;
  const [, unit] = adapted(VERTEX, fragment);
  expect(codeOf(unit)).toMatch(/^g = 0; gl_FragColor = \(0 0 0 0\); .*var v = \(0 0\)/);
  expect(bodies(unit, "f")).toEqual(["o = 0; o += (g + h)"]);
});

describe("rows", () => {
  const fragment = `#extension GL_OES_standard_derivatives : enable
    ${PRECISION} void main() { gl_FragColor.x = dFdy(gl_FragCoord.y); }`;

  test.each([
    [{ forWebGpu: true }, true],
    [{ forWebGpu: true, convertClipSpace: "both" }, false],
    [{}, false],
    [{ convertClipSpace: "both" }, true],
  ])("with %o, are mirrored: %s", (options, isMirrored) => {
    const code = codeOf(adapted(VERTEX, fragment, options)[1]);
    expect(code.includes("fragCoord[1] = (gl_Host.targetHeight - gl_FragCoord[1])")).toBe(
      isMirrored,
    );
    expect(code.includes("negate(dFdy(")).toBe(isMirrored);
  });

  test("need no height where y is not read", () => {
    const stages = adapted(VERTEX, "void main() { gl_FragColor = gl_FragCoord.xzww; }", forWebGpu);
    expect(describeWebGl(stages).blocks).toEqual([]);
  });
});

test("a program that reads gl_PointCoord draws quads", () => {
  const vertex =
    "#version 300 es\nvoid main() { gl_Position = vec4(gl_VertexID + gl_InstanceID); gl_PointSize = 4.0; }";
  const fragment = `#version 300 es\n${PRECISION} out vec2 c; void main() { c = gl_PointCoord; }`;
  const stages = adapted(vertex, fragment, forWebGpu);
  expect(codeOf(stages[0])).toContain("gl_Position = [(gl_InstanceIndex + 0)]; pointSize = 4");
  expect(describeWebGl(stages)).toMatchObject({
    varyings: [{ name: "gl_PointCoord" }],
    blocks: [{ name: "gl_Host" }],
  });
  expect(codeOf(adapted(vertex, fragment)[1])).toContain("pointCoord[1] = (1 - gl_PointCoord[1])");
});

test("gl_DrawID comes from the host", () => {
  const vertex =
    "#extension GL_ANGLE_multi_draw : require\nvoid main() { gl_Position = vec4(gl_DrawID); }";
  expect(codeOf(adapted(vertex, FRAGMENT, forWebGpu)[0])).toContain(
    "gl_Position = [gl_Host.drawId]",
  );
});

test.each([
  ["", "gl_FragColor", ["gl_FragColor"]],
  [
    "#extension GL_EXT_draw_buffers : require\n",
    "gl_FragColor",
    ["gl_FragColor", "gl_FragColor_1", "gl_FragColor_2"],
  ],
  ["#extension GL_EXT_draw_buffers : require\n", "gl_FragData[1]", ["gl_FragData"]],
])("%s%s has the outputs %j", (head, target, names) => {
  const stages = adapted(VERTEX, `${head}void main() { ${target} = vec4(gl_DepthRange.far); }`, {
    drawBuffers: 3,
  });
  expect(describeWebGl(stages).outputs.map(({ name }) => name)).toEqual(names);
});

test("the layout has what is active, at std140's offsets", () => {
  const vertex =
    "attribute vec2 idle; attribute mat2 turn; attribute vec4 p; varying float unread, v; void main() { v = unread = turn[0].x; gl_Position = p; }";
  const fragment = `${PRECISION} struct L { sampler2D map; vec2 k[2]; mat2 m; }; uniform L lights[2]; uniform sampler2D spare; varying float v;
    vec4 uncalled() { return texture2D(spare, vec2(0)); }
    void main() { for (int i = 0; i < 2; i++) gl_FragColor += v * texture2D(lights[i].map, lights[i].k[1]); }`;
  const { attributes, varyings, blocks, textures } = describeWebGl(adapted(vertex, fragment));
  expect(attributes).toMatchObject([
    { name: "turn", location: 0 },
    { name: "p", location: 2 },
  ]);
  expect(varyings).toEqual([{ name: "v", type: "float", location: 0 }]);
  expect(textures.map(({ name }) => name)).toEqual(["lights[0].map", "lights[1].map"]);
  expect(blocks[0].uniforms.slice(0, 2)).toMatchObject([
    { name: "lights[0].k", offset: 16, arrayStride: 16 },
    { name: "lights[0].m", offset: 48, matrixStride: 16 },
  ]);
});

const es3 = (source) => `#version 300 es\n${PRECISION}${source}`;

test.each([
  [
    "uniform float u; void main() { gl_Position.x = u; }",
    "uniform lowp float u; void main() { gl_FragColor.x = u; }",
    ["webgl-mismatch"],
  ],
  [
    "uniform float u; void main() { gl_Position.x = u; }",
    "uniform lowp float u; void main() {}",
    [],
  ],
  [
    "varying float v; void main() {}",
    "invariant varying lowp float v; void main() {}",
    ["webgl-mismatch"],
  ],
  [
    VERTEX,
    "invariant gl_FragCoord; void main() { gl_FragColor = gl_FragCoord; }",
    ["webgl-mismatch"],
  ],
  [VERTEX, es3(FRAGMENT), ["webgl-versions"]],
  [es3("out float v; void main() {}"), es3("flat in float v; void main() {}"), ["webgl-mismatch"]],
  [
    es3("flat out int v; void main() {}"),
    es3("flat in int v; out int c; void main() { c = v; }"),
    ["provoking-vertex"],
  ],
])("linking %s with %s gives %j", (vertex, fragment, codes) => {
  expect(checkWebGlProgram(stagesOf(vertex, fragment)).map(({ code }) => code)).toEqual(codes);
});
