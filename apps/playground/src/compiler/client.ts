/** The page's side of the worker. */
import { wrap } from "comlink";
import type { Shader } from "../shader.js";
import type { Report } from "./report.js";
import type { Jobs } from "./worker.js";

export interface Listener {
  /** Called only for the shader that was last asked for, so its offsets fit the editor's text. */
  onReport(report: Report): void;
  onFailure(message: string): void;
}

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export const compiler = wrap<Jobs>(worker);

/** Returns the function that compiles. Edits made while the worker is busy collapse into the last one. */
export function startCompiler(listener: Listener): (shader: Shader) => void {
  let latest: Shader | null = null;

  async function run(shader: Shader): Promise<void> {
    try {
      const report = await compiler.compile(shader);
      if (shader === latest) listener.onReport(report);
    } catch (error) {
      listener.onFailure((error as Error).message);
    }
    if (latest && shader !== latest) void run(latest);
    else latest = null;
  }

  worker.addEventListener("error", ({ message }) =>
    listener.onFailure(message || "it could not be loaded"),
  );
  return (shader) => {
    const isIdle = latest === null;
    latest = shader;
    if (isIdle) void run(shader);
  };
}
