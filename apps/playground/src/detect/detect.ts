/** Works out how to read a text: its words suggest readings, and the checker picks among them. */
import type { MarkedEntryPoint } from "@x/hlsl-parser/check";
import type { Language } from "@x/intermediate";
import type { Reading, Settings, Shader } from "../shader.js";
import { glslEnvironments, glslStages, versionOf } from "./glsl.js";
import { hlslEntryPoints } from "./hlsl.js";

export interface Detection {
  readonly reading: Reading;
  /** The functions that the user can choose from. */
  readonly entryPoints: string[];
  /** A reading without errors, where the user's settings give some. */
  readonly better?: Reading;
}

const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const GLSL_WORDS = /\b([iub]?vec[234]|mat[234]|gl_\w+|layout|precision|varying)\b/g;
const HLSL_WORDS =
  /\b((float|half|u?int)[234](x[234])?|SV_\w+|cbuffer|numthreads|register|(RW)?(Texture\dD|\w+Buffer))\b/g;

/** Mesh and ray tracing shaders need a later target than the library's default. */
const DEFAULTS = {
  environment: "vulkan",
  dialect: "2021",
  entryPoint: "main",
  target: "vulkan1.2",
} as const;

function languageOf(code: string): Language {
  if (/^\s*#\s*version\b/m.test(code)) return "glsl";
  const count = (words: RegExp) => code.match(words)?.length ?? 0;
  return count(HLSL_WORDS) > count(GLSL_WORDS) ? "hlsl" : "glsl";
}

function glslReadings(code: string): Reading[] {
  const version = versionOf(code);
  // These versions have no SPIR-V.
  const target = version > 100 && version < 140 ? "none" : DEFAULTS.target;
  const environments = glslEnvironments(code);
  const isWrapped = environments.includes("shadertoy") || environments.includes("gl-transitions");
  return (isWrapped ? (["fragment"] as const) : glslStages(code)).flatMap((stage) =>
    environments.map((environment): Reading => ({
      ...DEFAULTS,
      language: "glsl",
      stage,
      environment,
      target,
    })),
  );
}

function hlslReadings(entryPoints: MarkedEntryPoint[], settings: Settings): Reading[] {
  // A function that merely returns a vertex comes before the entry point that calls it.
  const { name, stage }: MarkedEntryPoint = entryPoints.find(
    (each) => each.name === settings.entryPoint,
  ) ??
    entryPoints.findLast((each) => each.stage === settings.stage) ??
    entryPoints.find((each) => each.name === "main") ??
    entryPoints.findLast((each) => each.stage === "fragment") ??
    entryPoints.at(-1) ?? { name: "main", stage: "fragment" };
  return (["2021", "2018", "glslang"] as const).map((dialect) => ({
    ...DEFAULTS,
    language: "hlsl",
    stage,
    dialect,
    entryPoint: name,
  }));
}

function choose({ source, settings }: Shader, errorsOf: (reading: Reading) => number) {
  const code = source.replace(COMMENT, " ");
  const isHlsl = (settings.language ?? languageOf(code)) === "hlsl";
  const entryPoints = isHlsl ? hlslEntryPoints(source) : [];
  const names = entryPoints.map(({ name }) => name);
  // The name of another shader's function is no choice for this one.
  const own =
    isHlsl && names.includes(settings.entryPoint ?? "")
      ? settings
      : { ...settings, entryPoint: undefined };
  const set = Object.fromEntries(Object.entries(own).filter(([, value]) => value));
  const readings = isHlsl ? hlslReadings(entryPoints, own) : glslReadings(code);
  let best = { reading: readings[0], errors: Infinity };
  for (const suggested of readings) {
    const reading: Reading = { ...suggested, ...set };
    const errors = errorsOf(reading);
    // A half-typed text can have fewer errors in any other stage or dialect, by chance.
    const isNear =
      suggested.stage === readings[0].stage && suggested.dialect === readings[0].dialect;
    if (errors === 0 || (isNear && errors < best.errors)) best = { reading, errors };
    if (errors === 0) break;
  }
  return { ...best, entryPoints: names };
}

export function detect(shader: Shader, errorsOf: (reading: Reading) => number): Detection {
  const { reading, errors, entryPoints } = choose(shader, errorsOf);
  if (errors === 0) return { reading, entryPoints };
  const free = choose({ ...shader, settings: {} }, errorsOf);
  return { reading, entryPoints, better: free.errors === 0 ? free.reading : undefined };
}
