// Completion and signature help, on text as it stands in the middle of typing.
import { expect, test } from "vitest";
import { startEditor } from "./editor.js";

const GLSL = `#version 450
#define LERP(a, b, t) mix(a, b, t)
struct Light { vec3 color; float power; };
Light lights[2];
Light pick(int index, bool dim) { float hidden; return lights[index]; }
void main() {
  vec2 v;
  `;

const HLSL = `struct Base { float2 uv; };
struct Ray : Base { float3 origin; float3 at(float t) { return origin * t; } };
namespace math { float twice(float x) { return 2 * x; } }
Texture2D<float4> map; ConstantBuffer<Base> frame; StructuredBuffer<Base> items;
float4 main() : SV_Target {
  Ray ray; float2x2 m;
  `;

async function completer(name, start) {
  const editor = await startEditor();
  return async (typed) =>
    (await editor.ask("completion", name, start + typed))?.items.map(({ label }) => label);
}

test("members and swizzles are completed in any unfinished statement", async () => {
  const complete = await completer("a.frag", GLSL);
  expect(await complete("v.¦")).toEqual(["x", "y", "xy", "r", "g", "rg", "s", "t", "st"]);
  expect(await complete("v.yx¦;\n}")).toEqual(expect.arrayContaining(["yx", "yxx", "yxy"]));
  for (const typed of [
    "lights[0].¦\n  float next = 1.0;\n}",
    "float x = max(1.0, pick(1, true).po¦",
    "if (v.x > 0.0) (lights[1]).¦",
    "for (int i = 0; i < 2; i++) v.x += lights[i].¦",
    "for (Light l = lights[0]; l.¦",
    "do { } while (lights[0].¦",
    "float a[] = { 1.0, true ? lights[0].¦",
    "unclosed(1;\n#ifndef OFF\n v.x = LERP(1.0, lights[0].¦",
    "}\nfloat global = lights[0].¦",
  ])
    expect([typed, await complete(typed)]).toEqual([typed, ["color", "power"]]);
  expect(await complete("lights.¦")).toEqual(["length"]);
  expect(await complete("nope.¦")).toEqual([]);
  for (const typed of ["v.x = 1.¦", "// v.¦"]) expect(await complete(typed)).toBeUndefined();
});

test("names are those in scope, and the built-ins of the stage", async () => {
  const names = await (
    await completer("a.frag", GLSL)
  )("{ float gone; } v = vec2(¦\n float later; }");
  expect(names).toEqual(
    expect.arrayContaining([
      "v",
      "pick",
      "Light",
      "LERP",
      "gl_FragCoord",
      "dFdx",
      "vec3",
      "return",
    ]),
  );
  expect(
    names.filter((name) => /^(hidden|gone|later|color|gl_Position|xshade.*)$/.test(name)),
  ).toEqual([]);
});

test("HLSL has fields, methods, namespaces and intrinsics", async () => {
  const complete = await completer("a.hlsl", HLSL);
  expect(await complete("ray.¦")).toEqual(["origin", "uv", "at"]);
  expect(await complete("return float4(frame.¦")).toEqual(["uv"]);
  expect(await complete("(float2)items[0].¦")).toEqual(["uv"]);
  expect(await complete("m.¦")).toEqual(["_m00", "_m01", "_m10", "_m11"]);
  expect(await complete("math::¦")).toEqual(["twice"]);
  expect(await complete("items.¦")).toEqual(["Load", "GetDimensions"]);
  expect(await complete("map.¦")).toEqual(expect.arrayContaining(["Sample", "GatherRed", "Load"]));
  expect(await complete("¦")).toEqual(expect.arrayContaining(["ray", "lerp", "float4x4"]));
});

test("signature help marks the argument of an unclosed call", async () => {
  const editor = await startEditor();
  const help = async (name, text) => {
    const result = await editor.ask("signatureHelp", name, text);
    const { label, parameters } = result?.signatures[result.activeSignature] ?? {};
    return result && [label, label.slice(...parameters[result.activeParameter].label)];
  };
  const pick = "Light pick(int index, bool dim)";
  expect(await help("a.frag", `${GLSL}pick(¦`)).toEqual([pick, "int index"]);
  expect(await help("a.frag", `${GLSL}pick(max(1, 2), bool(¦\n}`)).toEqual([pick, "bool dim"]);
  expect(await help("a.frag", `${GLSL}cross(vec3(1, 2, 3), ¦`)).toEqual([
    "vec3 cross(vec3, vec3)",
    "vec3",
  ]);
  expect(await help("a.frag", `${GLSL}Light(vec3(1), ¦`)).toEqual([
    "Light(vec3 color, float power)",
    "float power",
  ]);
  expect((await help("a.frag", `${GLSL}LERP(1, 2, ¦`))[1]).toBe("t");
  expect(await help("a.frag", `${GLSL}pick(0, true); if (¦`)).toBeNull();
  expect(await help("a.hlsl", `${HLSL}ray.at(¦`)).toEqual(["float3 at(float t)", "float t"]);
  expect(await help("a.hlsl", `${HLSL}map.Sample(s, ¦`)).toEqual([
    "float4 Sample(SamplerState, float2)",
    "float2",
  ]);
});

test("every request is answered wherever the text is cut off", async () => {
  const editor = await startEditor();
  for (const [name, text] of Object.entries({ "a.frag": GLSL, "a.hlsl": HLSL })) {
    for (let end = 0; end < text.length; end += 11) {
      for (const method of ["completion", "signatureHelp", "hover", "definition", "documentSymbol"])
        await expect(editor.ask(method, name, `${text.slice(0, end)}¦`)).resolves.toBeDefined();
    }
  }
});

test("completion sees a macro that an earlier function defines, and an include that has changed", async () => {
  const editor = await startEditor();
  await editor.set("b.glsl", "float first;");
  const text = `#version 450\n#define BLOCK(n) n\n#include "b.glsl"\nvoid f() { /* } */ float gone;\n#define KEPT 1\n}
    uniform BLOCK(x) { float field; };\nvoid g() { { float hidden; } }\nvoid main() { ¦`;
  const offered = async () =>
    (await editor.ask("completion", "a.frag", text)).items
      .map(({ label }) => label)
      .filter((name) => /^(first|second|gone|KEPT|field|hidden|g)$/.test(name))
      .sort();
  expect(await offered()).toEqual(["KEPT", "field", "first", "g"]);
  await editor.set("b.glsl", "float second;");
  expect(await offered()).toEqual(["KEPT", "field", "g", "second"]);
});
