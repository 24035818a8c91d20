import { parse as parseGlsl } from "@x/glsl-parser";
import { check as checkGlsl } from "@x/glsl-parser/check";
import { check } from "@x/hlsl-parser/check";
import { parse } from "@x/hlsl-parser";
import { link, listReflection } from "@x/linker";
import { reflect } from "@x/spirv";
import { expect, test } from "vitest";
import { compile } from "../src/index.js";

test("-q gives the module's offsets inside an HLSL structure", () => {
  const source = `struct Inner { int count; float2 values[3]; };
    cbuffer C { Inner inner; };
    float4 main() : SV_Position { return inner.values[1].xyxy; }`;
  const { unit } = check(parse(source, { stage: "vertex", target: "vulkan1.0" }).tree);
  expect(listReflection(link([unit!]).program!)).toMatch(
    /^inner\.values: offset 16, .* arrayStride 16/m,
  );
  expect(
    reflect(compile(source, { stage: "vertex", language: "hlsl" }).spirv)!.resources[0].type,
  ).toMatchObject({
    members: [{ type: { members: [{ offset: 0 }, { offset: 16, type: { stride: 16 } }] } }],
  });
});

function listed(text) {
  const { tree } = parseGlsl(`#version 460\n${text}`, { stage: "compute", target: "vulkan1.3" });
  return listReflection(link([checkGlsl(tree).unit]).program!);
}

test("-q counts one element of the array that ends a scalar block", () => {
  const source = `#extension GL_EXT_scalar_block_layout : enable
    layout(binding = 0, scalar) buffer B { int n; vec3 a[]; }; void main() { a[n].x = 1; }`;
  expect(listed(source)).toMatch(/^B: .* size 16,/m);
});

test("-q has no type for a long vector or a tensor", () => {
  const text = listed(`#extension GL_EXT_long_vector : enable
    #extension GL_ARM_tensors : enable
    layout(binding = 0) buffer B { vector<uint, 5> v; };
    layout(binding = 1) uniform tensorARM<uint, 1> t;
    void main() { v[0] = tensorSizeARM(t, 0); }`);
  expect(text.match(/^[vt]: offset \S+ type 0,/gm)).toHaveLength(2);
});
