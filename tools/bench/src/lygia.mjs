// Shaders of the shape that engines have: 200 kB of pasted headers, of which little is called.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { preprocess } from "@x/hlsl-parser";

const LYGIA = resolve(import.meta.dirname, "../node_modules/lygia");
const SHADERS = resolve(import.meta.dirname, "../shaders");

export const FOLDERS = ["math", "space", "sdf", "generative"];

/** These need their host's uniforms, or one of the compilers refuses them. */
const LEFT_OUT = {
  glsl: /quat.lerp|2(view|screen)Position|opElongate|psrdnoise|math.round|jointBilateral|triangleNoise|srgb2l(ab|uma)/,
  hlsl: /quat.lerp|2(view|screen)Position|hammersley|Tile|displace|equirect|kochSDF|wavelet|gerstner|psrdnoise|voronoi|mirror|mod2\.|opRepeat/,
};

function paste(name, leftOut, pasted) {
  if (pasted.has(name) || leftOut.test(name)) return "";
  pasted.add(name);
  const inside = (_, included) => paste(join(name, "..", included), leftOut, pasted);
  return `${readFileSync(join(LYGIA, name), "utf8").replace(/^[ \t]*#include "(.+)"/gm, inside)}\n`;
}

/** A text for each folder, without what the earlier ones have included. */
export function lygiaHeaders(language, folders = FOLDERS) {
  const pasted = new Set();
  return folders.map((folder) =>
    readdirSync(join(LYGIA, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(`.${language}`))
      .sort()
      .map((name) => paste(join(folder, name), LEFT_OUT[language], pasted))
      .join(""),
  );
}

export const ownShader = (name) => readFileSync(join(SHADERS, name), "utf8");

/** A file of `shaders/`, after the headers of its language. */
export function afterLygia(name) {
  const headers = name.endsWith(".hlsl")
    ? lygiaHeaders("hlsl")
    : ["#version 450\n", ...lygiaHeaders("glsl")];
  return headers.join("") + ownShader(name);
}

const FLOATS = /^\s*(float[234]?)\s+(\w+)\s*\(([^)]*)\)\s*\{/gm;
const FLOAT_PARAMETER = /^\s*(?:const\s+)?(?:in\s+)?(float[234]?)\s+\w+\s*$/;
const SWIZZLES = { float: "x", float2: "xy", float3: "xyz", float4: "xyzw" };

/** The other shape, where inlining is most of the work: each function of floats is called. */
export function callingLygia() {
  const headers = lygiaHeaders("hlsl").join("");
  const calls = [];
  for (const [, result, name, parameters] of preprocess(headers).text.matchAll(FLOATS)) {
    const types = parameters.split(",").map((parameter) => FLOAT_PARAMETER.exec(parameter)?.[1]);
    if (types.includes(undefined)) continue;
    const values = types.map((type, index) => `v.${SWIZZLES[type]} * ${index + 1}.5`);
    calls.push(`  v.${SWIZZLES[result]} += ${name}(${values.join(", ")});\n`);
  }
  return `${headers}float4 main(float4 v : TEXCOORD0) : SV_Target {\n${calls.join("")}  return v;\n}\n`;
}
