/** GL_EXT_spirv_intrinsics lets a shader spell SPIR-V by number, which no compiler can vouch for. */
import type { CompileOptions } from "@x/compiler";
import { parse, walk } from "@x/glsl-parser";

/** Turning the extension on is not enough, and nor is a use that the preprocessor drops. */
export function spellsRawSpirv(source: string, options: CompileOptions): boolean {
  if (options.language === "hlsl") return false;
  let found = false;
  walk(parse(source, options).tree, {
    enter({ kind }) {
      found ||= kind === "spirv-qualifier" || kind === "spirv-type";
    },
  });
  return found;
}
