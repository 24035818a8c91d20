/**
 * GL_EXT_spirv_intrinsics and HLSL's inline SPIR-V let a shader spell SPIR-V by number, which no
 * compiler can vouch for.
 */
import type { CompileOptions } from "@x/compiler";
import * as glsl from "@x/glsl-parser";
import * as hlsl from "@x/hlsl-parser";

const HLSL_ATTRIBUTE = /^vk::(ext_|spvexecutionmode$)/;
const HLSL_NAME = /^vk::(ext_|Spirv(Opaque)?Type$)/;

/** Turning an extension on is not enough, and nor is a use that the preprocessor drops. */
export function spellsRawSpirv(source: string, options: CompileOptions): boolean {
  let found = false;
  if (options.language === "hlsl") {
    hlsl.walk(hlsl.parse(source, options).tree, {
      enter(node) {
        if (node.kind === "attribute")
          found ||= HLSL_ATTRIBUTE.test(`${node.namespace}::${node.name}`);
        else if (node.kind === "typeName" || node.kind === "identifier")
          found ||= HLSL_NAME.test(`${node.scope?.name}::${node.name}`);
      },
    });
  } else {
    glsl.walk(glsl.parse(source, options).tree, {
      enter({ kind }) {
        found ||= kind === "spirv-qualifier" || kind === "spirv-type";
      },
    });
  }
  return found;
}
