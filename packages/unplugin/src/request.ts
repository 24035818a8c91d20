/** Which imports are shaders, and which form each asks for. */
import { STAGE_SUFFIXES } from "@x/compiler/internal";

export type Form = "spirv" | "wgsl" | "source";

const SUFFIXES = [...Object.values(STAGE_SUFFIXES), "glsl", "hlsl"].join("|");
const QUERY = /\?(wgsl|source)$/;

/** Any other query, such as Vite's `?raw` and `?url`, is left to the bundler. */
export const SHADER_ID = new RegExp(`^[^\\0?]*\\.(${SUFFIXES})(\\?(wgsl|source))?$`);

export function parseId(id: string): { file: string; form: Form } {
  return { file: id.replace(QUERY, ""), form: (QUERY.exec(id)?.[1] ?? "spirv") as Form };
}
