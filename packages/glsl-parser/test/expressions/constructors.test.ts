import { expect, test } from "vitest";
import { errorCodes, lowered } from "./shader.js";

const globals = `
  int i; float f; vec3 v; ivec3 iv; mat3 m; uniform sampler2D t;
  struct S { float a; ivec2 b; }; S s;
`;

test.each([
  ["vec3(iv);", "vec3(iv)"],
  ["vec2(iv);", "new vec2(vec3(iv))"],
  ["vec4(v, i);", "new vec4(v, float(i))"],
  ["mat2(m);", "new mat2(m)"],
  ["ivec3(1.9, bvec2(true, false));", "1 1 0"],
  ["S(1, ivec2(2)).b;", "2 2"],
  ["float[](f, i);", "new float[2](f, float(i))"],
  ["int[][](int[](1, 2), int[](3, 4))[1];", "3 4"],
  ["S x[] = { { f, { 1, 2 } }, s, };", "{assign(x, new S[2](new S(f, 1 2), s))}"],
])("%s becomes %s", (body, tree) => {
  expect(lowered(body, { globals })).toBe(tree);
});

test.each([
  ["vec4(v);", "part-count"],
  ["vec2();", "part-count"],
  ["vec3(v, f);", "unused-argument"],
  ["mat4(m, f);", "constructor-form"],
  ["float(s);", "constructor-argument"],
  ["float(t);", "constructor-argument"],
  ["S(f);", "part-count"],
  ["S(f, v.xy);", "part-mismatch"],
  ["int[2](1, 2, 3);", "part-count"],
  ["int[](f);", "part-mismatch"],
  ["vec2 x = { v.xy };", "part-count"],
  ["float x = { 1.0 };", "list-for-simple-type"],
])("%s is refused as %s", (body, code) => {
  expect(errorCodes(body, { globals })).toEqual([code]);
});

test("a texture and a sampler are combined where they are used", () => {
  const setting = {
    target: "vulkan1.0" as const,
    autoMapBindings: true,
    globals: "uniform texture2D image; uniform sampler filtering; void use(sampler2D t) {}",
  };
  expect(errorCodes("texture(sampler2D(image, filtering), vec2(0));", setting)).toEqual([]);
  expect(errorCodes("use(sampler2D(image, filtering));", setting)).toEqual(["misplaced-sampler"]);
  expect(errorCodes("sampler3D(image, filtering);", setting)).toEqual(["constructor-form"]);
});

test("a constant cannot double in size without end", () => {
  const doubling = Array.from({ length: 24 }, (_, i) => {
    return `const float c${i + 1}${"[2]".repeat(i + 1)} = { c${i}, c${i} };`;
  });
  expect(errorCodes(`const float c0 = 1.0; ${doubling.join("")}`)).toEqual(["limit-exceeded"]);
});
