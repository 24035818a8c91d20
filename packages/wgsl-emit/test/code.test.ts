import { fixtures } from "@x/fixtures";
import { expect, test } from "vitest";
import { emitting, extensions } from "./support.js";

const { codeOf, refusalOf, resultOf } = emitting(fixtures(import.meta.url).program);

const GLOBALS = `${extensions("EXT_shader_explicit_arithmetic_types_float16", "EXT_integer_dot_product")}
  float x, y; int i, j; uint u; bool c; vec3 v; ivec2 p; mat2 m; float16_t h;
  struct S { float a[2]; vec2 b; }; S s, t; const float table[2] = float[](1.5, 2.5);
  float last(float k) { if (k > 0.0) { k -= 1.0; return k; } }`;

test.each([
  ["x = (x + y) * (x - y) - x / (y * y);", "x = (x + y) * (x - y) - x / (y * y);"],
  ["c = i < j && x > y || !c;", "c = ((i < j) && (x > y)) || !c;"],
  ["v = vec3(bvec2(i < j, j > i), -(-x));", "vec2<bool>((i < j), j > i)), -(-x));"],
  ["i++; x--; p <<= j;", "i++; x -= 1.0f; p <<= vec2u(u32(j));"],
  ["i = i / 0;", "let tmp = 0i; i = i / tmp;"],
  ["u = -u; i = ~i + -2147483647 - 1;", "u = 0u - u;"],
  [
    "x = 1.0 / 0.0; h = float16_t(x) + 0.5hf;",
    "x = floatFromBits(0x7f800000u); h = f16(x) + 0.5h;",
  ],
  ["x = table[i] + table[j];", "const table: array<f32, 2> = array<f32, 2>(1.5f, 2.5f);"],
  ["c = s == t;", "if !equal(a.a, b.a) { return false; } if !all(a.b == b.b) { return false; }"],
  ["v.zx = v.xy;", "let tmp = v.xy; v.z = tmp.x; v.x = tmp.y;"],
  ["v.zx[i] = x;", "switch i { case 0 { v.z = tmp; } default { v.x = tmp; } }"],
  ["x = c ? x : y;", "x = select(y, x, c);"],
  [
    "x = last(x);",
    "fn last(k_in: f32) -> f32 { var k = k_in; if k > 0.0f { k -= 1.0f; return k; } return f32(); }",
  ],
  [
    "for (int k = 0; k < j; k++) { continue; x = y; }",
    "for (var k = 0i; k < j; k++) { continue; }",
  ],
  ["do x++; while (x < y);", "loop { x += 1.0f; continuing { break if !(x < y); } }"],
  ["while (i++ < j) x++;", "loop { let tmp = i; i++; if !(tmp < j) { break; } x += 1.0f; }"],
  ["for (;;) x++;", "loop { if false { break; } x += 1.0f; }"],
  [
    "if (c) x = y; else if (i > j) y = x; else return;",
    "} else if i > j { y = x; } else { return; }",
  ],
  [
    "switch (u) { case 1u: case 2u: x = y; break; }",
    "switch u { case 1u, 2u { x = y; } default { } }",
  ],
  [
    "v = clamp(v, 2.0, 1.0);",
    "let tmp = 2.0f; let tmp_1 = 1.0f; v = clamp(v, vec3f(tmp), vec3f(tmp_1));",
  ],
  [
    "v = smoothstep(0.0, 1.0, mix(v, v, bvec3(c)));",
    "smoothstep(vec3f(0.0f), vec3f(1.0f), select(v, v, vec3<bool>(c)))",
  ],
  [
    "x = mod(x, y) + atan(x, y) + sign(x) + normalize(x) + dot(v, v);",
    "floorMod(x, y) + atan2(x, y) + sign(x) + normalize_1(x) + dot(v, v)",
  ],
  ["x = frexp(x, i);", "let tmp = frexp(x); i = tmp.exp; x = tmp.fract;"],
  ["x = ldexp(modf(x, y), i);", "y = tmp.whole;"],
  [
    "c = isnan(x) || any(lessThan(v, v)); u = floatBitsToUint(x);",
    "c = isNan(x) || any(v < v); u = bitcast<u32>(x);",
  ],
  ["m = inverse(m);", "fn inverse(a: mat2x2f) -> mat2x2f"],
  [
    "i = bitfieldExtract(i, j, 4) + bitCount(u);",
    "extractBits(i, u32(j), u32(4i)) + i32(countOneBits(u))",
  ],
  ["u = uaddCarry(u, 1u, u); imulExtended(i, j, p.x, p.y);", "p.x = upperProduct("],
  ["i = dotPacked4x8EXT(i, u);", "dot(vec4i(unpack4xI8(u32(i))), vec4i(unpack4xU8(u)))"],
])("%s", (body, expected) => {
  expect(codeOf("compute", `${GLOBALS} void main() { ${body} }`)).toContain(expected);
});

test("HLSL's remainders have the dividend's sign, as WGSL's % has", () => {
  const source =
    "static float x, y; static int i; [numthreads(1, 1, 1)] void main() { x = fmod(x, y) + x % y; i %= 3; }";
  expect(codeOf("compute", source, { hlslVersion: "2021" })).toMatch(
    /x = x % y \+ x % y;.* i (%= |= i % )3i;/,
  );
});

test("passing a limit of WGSL is an error", () => {
  const deep = `bool c; void main() { ${"if (c) { c = !c; ".repeat(70)}${"}".repeat(70)} }`;
  expect(refusalOf("compute", deep)).toMatch(/^WGSL allows at most 126 levels/);
  expect(refusalOf("compute", "void main() { vec4 big[5000]; }")).toMatch(
    /^WGSL allows at most 65536 bytes/,
  );
});

test("the source map leads from each statement to its line", () => {
  const [{ code, sourceMap }] = resultOf({
    compute: `int a;\nvoid main() {${"\n".repeat(40)}a = 7;\n}`,
  }).modules;
  const digit = (letter) =>
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".indexOf(letter);
  const decode = (number) =>
    [...number].reduce((sum, letter, i) => sum + ((digit(letter) & 31) << (5 * i)), 0);
  const step = (segment) => decode(segment.match(/[g-z0-9+/]*[A-Za-f]/g)?.[2] ?? "A");
  const end = code.split("\n").indexOf("  a = 7i;") + 1;
  const steps = sourceMap.mappings.split(";").slice(0, end).map(step);
  expect(steps.reduce((line, value) => line + (value & 1 ? -(value >> 1) : value >> 1), 1)).toBe(
    43,
  );
});
