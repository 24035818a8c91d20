import type { Stage, Target, TargetName } from "@x/intermediate";
import type { DirectiveOptions, SourceOptions } from "@x/preprocessor";
import type { HlslVersion } from "./syntax/index.js";

export interface ParseOptions extends SourceOptions, DirectiveOptions {
  /** Without one, the text is read as a snippet, which may have statements outside functions. */
  stage?: Stage;
  /** The default is "vulkan1.0". */
  target?: Target | TargetName;
  /** Selects DXC's dialect, at this version of the language. The default is glslang's dialect. */
  hlslVersion?: HlslVersion;
  /** With `hlslVersion`: what `__SHADER_TARGET_MAJOR` and `_MINOR` say. The default is "6.8". */
  shaderModel?: `${number}.${number}`;
  /** With `hlslVersion`: the source is a library, in which `[shader("...")]` marks entry points. */
  library?: boolean;
  /** With `hlslVersion`: `##` takes expanded arguments, as in FXC and in glslang's dialect. */
  legacyMacroExpansion?: boolean;
  /** `half` and the `min16` types have 16 bits, and `float16_t` and its kin exist. */
  enable16BitTypes?: boolean;
  /** `sampler2D` is a combined sampler, for `tex2D` and the other functions of Direct3D 9. */
  dx9?: boolean;
}
