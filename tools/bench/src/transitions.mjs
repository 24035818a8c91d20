// The gl-transitions collection, each in the program that a player wraps around it.
import { createRequire } from "node:module";

export const VERTEX = `attribute vec2 position;
varying vec2 screenPosition;
void main() {
  gl_Position = vec4(position, 0.0, 1.0);
  screenPosition = vec2(0.5, 0.5) * (position + vec2(1.0, 1.0));
}
`;

export const wrapTransition = (glsl) => `precision highp float;
varying vec2 screenPosition;
uniform sampler2D from, to;
uniform float progress, ratio;
vec4 getFromColor(vec2 uv) { return texture2D(from, uv); }
vec4 getToColor(vec2 uv) { return texture2D(to, uv); }
${glsl}
void main() { gl_FragColor = transition(screenPosition); }
`;

export function transitions() {
  return createRequire(import.meta.url)("gl-transitions").map(({ name, glsl, defaultParams }) => ({
    name,
    glsl,
    uniforms: defaultParams,
    vertex: VERTEX,
    fragment: wrapTransition(glsl),
  }));
}
