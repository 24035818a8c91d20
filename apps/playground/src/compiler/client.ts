/** The page's side of the worker. Edits made while it is busy collapse into the last one. */
import type { Shader } from "../shader.js";
import type { Report } from "./report.js";

export interface Listener {
  /** Called only for the shader that was last asked for, so its offsets fit the editor's text. */
  onReport(report: Report): void;
  onFailure(message: string): void;
}

export function startCompiler(listener: Listener): (shader: Shader) => void {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  let busy = false;
  let waiting: Shader | null = null;

  function compile(shader: Shader): void {
    waiting = busy ? shader : null;
    if (!busy) worker.postMessage(shader);
    busy = true;
  }

  worker.addEventListener("message", ({ data }: MessageEvent<Report>) => {
    busy = false;
    if (waiting) compile(waiting);
    else listener.onReport(data);
  });
  worker.addEventListener("error", ({ message }) => {
    busy = false;
    if (waiting) compile(waiting);
    listener.onFailure(message || "it could not be loaded");
  });
  return compile;
}
