/** Tells a web shader's environment from its text, where no setting names one. */
import type { EnvironmentName } from "@x/compiler";

export interface Clues {
  /** The shader, without comments. */
  readonly code: string;
  /** The whole script, for a shader in a template string. */
  readonly script?: string;
  hasThree(): boolean;
}

const MAIN = /\bvoid\s+main\b/;
const MAIN_IMAGE = /\bvoid\s+mainImage\s*\(\s*(in)?out\s+vec4\s+\w+\s*,[^,()]*\bvec2\s+\w+\s*\)/;
const TRANSITION = /\bvec4\s+transition\s*\(\s*(\w+\s+)*vec2\s+\w+\s*\)/;
const THREE_CHUNK = /#\s*include\s*<\w+>/;
const THREE_IMPORT = /\b(from|require\s*\()\s*["'](three["'/]|@react-three\/)/;
const THREE_NAMES = /\b((projection|modelView|model|view|normal)Matrix|cameraPosition)\b/g;

function declares(code: string, name: string): boolean {
  return new RegExp(`\\b(float|vec\\d|mat\\d)\\s+(\\w+\\s*,\\s*)*${name}\\b`).test(code);
}

function needsThree(code: string): boolean {
  const names = new Set(code.match(THREE_NAMES));
  return THREE_CHUNK.test(code) || [...names].some((name) => !declares(code, name));
}

const SIGNS: readonly [EnvironmentName, (clues: Clues) => boolean][] = [
  [
    "shadertoy",
    ({ code }) => MAIN_IMAGE.test(code) && !MAIN.test(code) && !/\buniform\b/.test(code),
  ],
  [
    "gl-transitions",
    ({ code }) => TRANSITION.test(code) && !MAIN.test(code) && /\bget(From|To)Color\b/.test(code),
  ],
  [
    // A shader that needs nothing of three.js passes there too, as a RawShaderMaterial.
    "three",
    (clues) =>
      needsThree(clues.script ?? clues.code) ||
      THREE_IMPORT.test(clues.script ?? "") ||
      clues.hasThree(),
  ],
];

/** Each of these hosts writes the `#version` line itself, so a shader that has one is for none. */
export function guessEnvironment(clues: Clues): EnvironmentName | undefined {
  if (/#\s*version\b/.test(clues.code)) return undefined;
  return SIGNS.find(([, fits]) => fits(clues))?.[0];
}
