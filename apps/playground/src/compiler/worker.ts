import { expose } from "comlink";
import type { Shader } from "../shader.js";
import { completion, hover } from "./assist.js";
import { loadChunks } from "./options.js";
import { format, minify } from "./rewrite.js";
import { runStages } from "./stages.js";

function withChunks<Args extends unknown[], Result>(
  job: (shader: Shader, ...args: Args) => Result,
) {
  return async (shader: Shader, ...args: Args): Promise<Result> => {
    await loadChunks(shader.source);
    return job(shader, ...args);
  };
}

const jobs = {
  compile: withChunks(runStages),
  format: withChunks(format),
  minify: withChunks(minify),
  hover: withChunks(hover),
  completion: withChunks(completion),
};

export type Jobs = typeof jobs;

expose(jobs);
