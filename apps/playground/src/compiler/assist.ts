/** Hover and completion, from the language server's code. */
import { openShader, type ShaderService } from "@x/language-server/service";
import type { Shader } from "../shader.js";
import { optionsOf } from "./options.js";
import { detectReading } from "./stages.js";

function serviceOf(shader: Shader): ShaderService {
  return openShader(shader.source, optionsOf(detectReading(shader).reading, shader.settings));
}

export const hover = (shader: Shader, offset: number) => serviceOf(shader).hover(offset);

export const completion = (shader: Shader, offset: number) => serviceOf(shader).completion(offset);
