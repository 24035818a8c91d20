import type { Shader } from "../shader.js";
import { runStages } from "./stages.js";

addEventListener("message", ({ data }: MessageEvent<Shader>) => postMessage(runStages(data)));
