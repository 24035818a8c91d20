// Shaders of the shape that engines have: 200 kB of pasted headers, of which little is called.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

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
