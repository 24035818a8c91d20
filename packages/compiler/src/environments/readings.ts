/** From a shader and its environment to the texts and options that a front end reads. */
import { resolveTarget, type Stage } from "@x/intermediate";
import { decode, type IncludeResolver } from "@x/preprocessor";
import type { CompileOptions } from "../options.js";
import type { Environment } from "./environment.js";
import { textFor } from "./presets.js";
import { withConstantIndexes, withLoopsUnrolled } from "./unroll.js";

export interface Reading {
  /** The shader, with every character at its offset, and then the epilogue. */
  readonly text: string;
  readonly options: CompileOptions;
}

const ENABLE_INCLUDES = "#extension GL_GOOGLE_include_directive : enable\n";

export function onlyChecks({ target }: CompileOptions): boolean {
  return resolveTarget(target ?? "none").api === "none";
}

/** The host's work on each text: filling in its chunks, and unrolling. */
function hostOf(environment: Environment, options: CompileOptions) {
  const { chunks = {}, unrollsLoops, checkDefines } = environment;
  const isCheck = onlyChecks(options);
  const defines = { ...environment.defines, ...(isCheck && checkDefines), ...options.defines };
  const loops = new Map<string, string>();
  function prepare(text: string): string {
    if (!unrollsLoops) return text;
    return isCheck ? withConstantIndexes(text) : withLoopsUnrolled(text, defines, loops);
  }
  const include: IncludeResolver = (name, request) => {
    const chunk = Object.hasOwn(chunks, name) ? chunks[name] : loops.get(name);
    if (request.system && chunk !== undefined) return { file: `<${name}>`, text: prepare(chunk) };
    const found = options.include?.(name, request);
    return found && { ...found, text: prepare(decode(found.text)) };
  };
  return { defines, prepare, include };
}

/** Names such as vertex.glsl give no stage, so the environment or the text must. */
export function likelyStage(text: string, environment: Environment): Stage {
  const isVertex = /\bgl_(Position|PointSize)\b|^\s*attribute\b|<project_vertex>/m.test(text);
  return environment.stage ?? (isVertex ? "vertex" : "fragment");
}

/** One for each variant, the likeliest first. */
export function readingsOf(
  source: string,
  environment: Environment,
  options: CompileOptions,
): Reading[] {
  const { defines, prepare, include } = hostOf(environment, options);
  const stage = options.stage ?? likelyStage(source, environment);
  const shared: CompileOptions = {
    ...options,
    stage,
    environment: undefined,
    webgl: options.webgl ?? environment.webgl ?? true,
    defines,
    include,
  };
  const variants = environment.variants?.length ? environment.variants : [{}];
  const text = prepare(source);
  return variants.map((variant) => {
    const prelude = textFor(variant.prelude, stage) + textFor(environment.prelude, stage);
    const epilogue = textFor(variant.epilogue, stage) + textFor(environment.epilogue, stage);
    const preamble = prelude + (options.preamble ?? "");
    const hasIncludes = (preamble + text + epilogue).includes("include");
    return {
      text: text + (epilogue && `\n\n${epilogue}`),
      options: {
        ...shared,
        preamble: (hasIncludes ? ENABLE_INCLUDES : "") + preamble,
        defaultVersion: variant.version ?? environment.version ?? options.defaultVersion,
      },
    };
  });
}
