/** From a shader and its environment to the texts and options that a front end reads. */
import type { Stage } from "@x/intermediate";
import type { IncludeResolver } from "@x/preprocessor";
import type { CompileOptions } from "../options.js";
import type { Environment } from "./environment.js";
import { textFor } from "./presets.js";

export interface Reading {
  /** The shader, with every character where it was, and then the epilogue. */
  readonly text: string;
  readonly options: CompileOptions;
}

const ENABLE_INCLUDES = "#extension GL_GOOGLE_include_directive : enable\n";
const UNROLLED_LOOP = /#pragma unroll_loop_start[^]*?(?:#pragma unroll_loop_end|$)/g;

/** In an unrolled loop `[ i ]` is a constant, so it may choose a sampler. */
function asUnrolled(text: string): string {
  return text.replace(UNROLLED_LOOP, (loop) =>
    loop.replace(/\[\s*i\s*\]/g, (index) => index.replace("i", "0")),
  );
}

function withChunks(
  { chunks = {} }: Environment,
  prepare: (text: string) => string,
  include: IncludeResolver | undefined,
): IncludeResolver {
  return (name, request) =>
    request.system && Object.hasOwn(chunks, name)
      ? { file: `<${name}>`, text: prepare(chunks[name]) }
      : include?.(name, request);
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
  const prepare = environment.unrollsLoops ? asUnrolled : (text: string): string => text;
  const stage = options.stage ?? likelyStage(source, environment);
  const shared: CompileOptions = {
    ...options,
    stage,
    environment: undefined,
    webgl: options.webgl ?? environment.webgl ?? true,
    defines: { ...environment.defines, ...options.defines },
    include: withChunks(environment, prepare, options.include),
  };
  const variants = environment.variants?.length ? environment.variants : [{}];
  return variants.map((variant) => {
    const prelude = textFor(variant.prelude, stage) + textFor(environment.prelude, stage);
    const epilogue = textFor(variant.epilogue, stage) + textFor(environment.epilogue, stage);
    const preamble = prelude + (options.preamble ?? "");
    const hasIncludes = (preamble + source + epilogue).includes("include");
    return {
      text: prepare(source) + (epilogue && `\n\n${epilogue}`),
      options: {
        ...shared,
        preamble: (hasIncludes ? ENABLE_INCLUDES : "") + preamble,
        defaultVersion: variant.version ?? environment.version ?? options.defaultVersion,
      },
    };
  });
}
