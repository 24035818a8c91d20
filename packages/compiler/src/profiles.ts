/** HLSL's profiles, such as `ps_6_6`. */
import type { Stage } from "@x/intermediate";
import type { CompileOptions } from "./options.js";

export const DXC_DEFAULTS: Readonly<CompileOptions> = {
  language: "hlsl",
  hlslVersion: "2021",
  optimize: "performance",
  strict: true,
};

/** The stage of each profile, and the first minor version of Shader Model 6 that has it. */
const PROFILES: Readonly<Record<string, readonly [Stage | undefined, number]>> = {
  vs: ["vertex", 0],
  hs: ["tessellation-control", 0],
  ds: ["tessellation-evaluation", 0],
  gs: ["geometry", 0],
  ps: ["fragment", 0],
  cs: ["compute", 0],
  as: ["task", 5],
  ms: ["mesh", 5],
  lib: [undefined, 1],
};

/** What `lib_6_x` gives as its minor version. */
const OFFLINE_MINOR = 15;

/** Undefined for a word that is no profile for which SPIR-V can be made. */
export function profileOptions(word: string): CompileOptions | undefined {
  const [, kind, major, written] = /^([a-z]+)_([456])_(\d|10|(?<=lib_6_)x)$/.exec(word) ?? [];
  // As in DXC, a profile of Shader Model 4 or 5 means 6.0.
  const minor = major !== "6" ? 0 : written === "x" ? OFFLINE_MINOR : Number(written);
  if (!Object.hasOwn(PROFILES, kind) || minor < PROFILES[kind][1]) return undefined;
  return { stage: PROFILES[kind][0], library: kind === "lib", shaderModel: `6.${minor}` };
}
