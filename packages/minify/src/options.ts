import type { Diagnostic } from "@x/diagnostics";
import type { Stage, Target, TargetName } from "@x/intermediate";
import type { SourceOptions, SourceText } from "@x/preprocessor";

export interface MinifyShader {
  source: SourceText;
  /** Without one, the text is a snippet, and is minified as with `keepDirectives`. */
  stage?: Stage;
  file?: string;
}

export interface MinifyOptions extends Pick<SourceOptions, "defines" | "include"> {
  /**
   * Keep `#if`, `#define` and `#include`, and every global declaration and name, for an engine that
   * adds macros or declarations at run time.
   */
  keepDirectives?: boolean;
  /**
   * The declarations that a host puts before the shader, such as Shadertoy's uniforms. They are
   * not written. A shader without `main` is then whole, and `keep` names what the host calls.
   */
  preamble?: string;
  /** Global names that must stay, with their declarations. */
  keep?: readonly string[];
  /** Also rename uniforms, attributes, varyings and outputs. The result's `names` has the new names. */
  renameInterface?: boolean;
  /** The shaders are for WebGL, so `GL_ES` is defined even without a `#version`. */
  webgl?: boolean;
  /** By default a shader is read as a driver would read it, or failing that as Vulkan's. */
  target?: Target | TargetName;
}

export interface MinifyResult {
  readonly ok: boolean;
  /** In the order of the shaders. Without `ok`, they are the texts as they were given. */
  readonly sources: string[];
  /** With `renameInterface`: the new names, by the old. */
  readonly names: Map<string, string>;
  readonly diagnostics: Diagnostic[];
}
