import { expect, test } from "vitest";
import { startEditor } from "./editor.js";

const LIGHT = `#define SCALE 2.0
struct Light { vec3 color; float power; };
float glow(float x);
float glow(float x) { return x * SCALE; }
vec3 glow(Light light) { return light.color * glow(light.power); }`;

const glsl = (body) => `#version 450
#include "light.glsl"
layout(binding = 0) uniform Scene { Light sun; } scene;
void main() { ${body} }`;

const hlsl = (body) => `cbuffer Frame : register(b0) { float time; };
Texture2D<float4> map : register(t0);
namespace math { float twice(float x) { return 2 * x; } }
struct Ray { float3 origin; float3 at(float t) { return origin * t; } };
float4 main(float2 uv : TEXCOORD0) : SV_Target { Ray ray; ${body} return 0; }`;

test("hover shows declarations, types and overloads", async () => {
  const editor = await startEditor({ "light.glsl": LIGHT });
  const hover = async (name, text) =>
    (await editor.ask("hover", name, text))?.contents.value.split("\n")[1];
  expect(await hover("a.frag", glsl("glow(scene.s¦un);"))).toBe("Light sun");
  expect(await hover("a.frag", glsl("gl¦ow(scene.sun);"))).toBe("vec3 glow(Light light)");
  expect(await hover("a.frag", glsl("scene.sun.color.x¦y;"))).toBe("vec2 xy");
  expect(await hover("a.frag", glsl("gl_Frag¦Coord;"))).toBe("vec4 gl_FragCoord");
  expect(await hover("a.frag", glsl("SC¦ALE;"))).toBe("#define SCALE 2.0");
  expect(await hover("a.frag", glsl("cro¦ss(vec3(1), vec3(1));"))).toBe("vec3 cross(vec3, vec3)");
  expect(await hover("a.frag", glsl("const int n = 4; float x = ; n¦;"))).toBe("const int n = 4");
  expect(await hover("a.frag", glsl("/* gl¦ow */"))).toBeUndefined();
  expect(await hover("a.hlsl", hlsl("m¦ap;"))).toBe("Texture2D<float4> map : register(t0)");
  expect(await hover("a.hlsl", hlsl("ray.a¦t(1);"))).toBe("float3 at(float t)");
  expect(await hover("a.hlsl", hlsl("uv.y¦xx;"))).toBe("float3 yxx");
});

test("definitions are found across includes, by overload and by type", async () => {
  const editor = await startEditor({ "light.glsl": LIGHT });
  const find = async (name, text) => editor.show(await editor.ask("definition", name, text));
  expect(await find("a.frag", glsl("gl¦ow(1.0);"))).toBe("light.glsl:4 glow");
  expect(await find("a.frag", glsl("gl¦ow(scene.sun);"))).toBe("light.glsl:5 glow");
  expect(await find("a.frag", glsl("scene.sun.po¦wer;"))).toBe("light.glsl:2 power");
  expect(await find("a.frag", glsl("Li¦ght other;"))).toBe("light.glsl:2 Light");
  expect(await find("a.frag", glsl("¦SCALE;"))).toBe("light.glsl:1 SCALE");
  expect(await find("a.frag", glsl("").replace("light.", "li¦ght."))).toBe("light.glsl:1 ");
  expect(await find("a.hlsl", hlsl("math::tw¦ice(time);"))).toBe("a.hlsl:3 twice");
  expect(await find("a.hlsl", hlsl("ray.ori¦gin;"))).toBe("a.hlsl:4 origin");
  expect(await find("a.hlsl", hlsl("R¦ay other;"))).toBe("a.hlsl:4 Ray");
});

test("references reach the includers that are not open", async () => {
  const editor = await startEditor({
    "light.glsl": LIGHT,
    "b.vert": glsl("glow(2.0); glow(scene.sun);"),
  });
  const find = async (includeDeclaration) =>
    (
      await editor.ask("references", "a.frag", glsl("gl¦ow(1.0);"), {
        context: { includeDeclaration },
      })
    ).map(editor.show);
  expect(await find(false)).toEqual(["a.frag:4 glow", "b.vert:4 glow", "light.glsl:5 glow"]);
  expect(await find(true)).toHaveLength(5);
});

test("rename edits every includer, and leaves other things of that name", async () => {
  const editor = await startEditor({
    "light.glsl": LIGHT,
    "b.vert": glsl("float power = scene.sun.power;"),
  });
  const edit = await editor.ask("rename", "a.frag", glsl("scene.sun.po¦wer; // power"), {
    newName: "watts",
  });
  expect(editor.apply(edit)).toEqual({
    "light.glsl": LIGHT.replaceAll("power", "watts"),
    "a.frag": glsl("scene.sun.watts; // power"),
    "b.vert": glsl("float power = scene.sun.watts;"),
  });
});

test("rename follows a name through macros, and into branches that are off", async () => {
  const editor = await startEditor();
  const text = (name) => `#version 450
    #define TWICE(t) (t + t + ${name})
    float ${name};
    void main() { TWICE(${name});
    #ifdef OFF
      ${name} = 1.0;
    #endif
    }
    void other(float t) { t++; }`;
  const edit = await editor.ask("rename", "a.frag", text("time").replace("float ti", "float ti¦"), {
    newName: "clock",
  });
  expect(editor.apply(edit)).toEqual({ "a.frag": text("clock") });
  const field = await editor.ask("rename", "a.hlsl", hlsl("ray.ori¦gin;"), { newName: "from" });
  expect(editor.apply(field)).toEqual({
    "a.hlsl": hlsl("ray.origin;").replaceAll("origin", "from"),
  });
});

test("rename takes in a forward declaration, and leaves a register alone", async () => {
  const editor = await startEditor();
  const list = `#version 450\n#extension GL_EXT_buffer_reference : require
    layout(buffer_reference) buffer Node; struct Head { Node first; };
    layout(buffer_reference) buffer ¦Node { Node next; }; void main() {}`;
  const renamed = async (name, text) =>
    editor.apply(await editor.ask("rename", name, text, { newName: "other" }))[name];
  expect(await renamed("a.comp", list)).toBe(list.replace(/¦?Node/g, "other"));
  expect(await renamed("a.hlsl", "Texture2D ¦t0 : register(t0);")).toBe(
    "Texture2D other : register(t0);",
  );
});

test("rename refuses built-ins, and names that would break the shader or change its meaning", async () => {
  const editor = await startEditor({ "light.glsl": LIGHT });
  const rename = (body, newName) => editor.ask("rename", "a.frag", glsl(body), { newName });
  await expect(rename("s¦in(1.0);", "wave")).rejects.toThrow("Only a name");
  await expect(rename("float ¦a;", "2a")).rejects.toThrow("is not a name");
  await expect(rename("float ¦a;", "while")).rejects.toThrow("would break");
  await expect(rename("float a; { float ¦b; a++; }", "a")).rejects.toThrow("change its meaning");
});

test("document symbols are nested, and leave out includes and locals", async () => {
  const editor = await startEditor({ "light.glsl": LIGHT });
  const spell = (symbols) =>
    symbols
      .map(({ name, children }) => (children.length > 0 ? `${name}(${spell(children)})` : name))
      .join(" ");
  const outline = async (name, text) => spell(await editor.ask("documentSymbol", name, text));
  expect(await outline("a.frag", glsl("float local = ;"))).toBe("Scene(sun) scene main");
  expect(await outline("light.glsl", LIGHT)).toBe("SCALE Light(color power) glow glow glow");
  expect(await outline("a.hlsl", hlsl(""))).toBe("Frame(time) map math(twice) Ray(origin at) main");
});

test("rename takes along a local that hides the name in only some builds", async () => {
  const editor = await startEditor();
  const text =
    "#version 450\nfloat ¦level;\nvoid main() {\n#ifdef OFF\nfloat level;\n#endif\nlevel++; }";
  const edit = await editor.ask("rename", "a.frag", text, { newName: "gain" });
  expect(editor.apply(edit)).toEqual({ "a.frag": text.replace(/¦?level/g, "gain") });
});

test("rename reaches fields and includes in branches that are off", async () => {
  const marked = {
    "types.glsl": "struct A { float @; }; struct B { float x; };\n",
    "fog.glsl": "float fog(A a, B b) { return a.@ + b.x; }\n",
    "closed.frag": `#version 450\n#ifdef OFF\n#include "types.glsl"\nfloat f(A a) { return a.@; }\n#endif\nvoid main() {}`,
    "a.frag": `#version 450\n#include "types.glsl"\n#ifdef FOG\n#include "fog.glsl"\n#endif
void main() { A a; B b; a.@;\n#ifdef OFF\na.@ + b.x + gl_FragCoord.x;\n#endif\n}`,
  };
  const named = (name) =>
    Object.fromEntries(
      Object.entries(marked).map(([file, text]) => [file, text.replaceAll("@", name)]),
    );
  const editor = await startEditor(named("x"));
  const text = marked["a.frag"].replace("@", "¦x").replaceAll("@", "x");
  expect(editor.apply(await editor.ask("rename", "a.frag", text, { newName: "wide" }))).toEqual(
    named("wide"),
  );
});
