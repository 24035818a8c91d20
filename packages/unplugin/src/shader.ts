/** Compiles a shader to the form that its import asks for. */
import { compile, compileToWgsl, reflect, type CompileOptions, type Diagnostic } from "@x/compiler";
import { classifyFile, FULL_TOOLCHAIN, preprocessSource } from "@x/compiler/internal";
import type { Form } from "./request.js";

export interface Built {
  /** The fields of the module's default export. Null when there are errors. */
  readonly fields: object | null;
  readonly diagnostics: readonly Diagnostic[];
}

const ENABLE_INCLUDES = "#extension GL_GOOGLE_include_directive : enable\n";

/** WebGL refuses both, and the names are paths of the machine that builds. */
const TRACES_OF_INCLUDES = /^(#extension GL_GOOGLE_include_directive\b.*|#line \d+ ".*)(\n|$)/gm;

const BACK_ENDS: Record<Form, (text: string, options: CompileOptions) => Built> = {
  source(text, options) {
    const { ok, diagnostics } = compile(text, options);
    return { fields: ok ? {} : null, diagnostics };
  },
  spirv(text, options) {
    const { ok, spirv, diagnostics } = compile(text, options);
    return { fields: ok ? { spirv, reflection: reflect(spirv) } : null, diagnostics };
  },
  wgsl(text, options) {
    // The source map names files of the machine that builds, so it stays out of the bundle.
    const { ok, diagnostics, sourceMap: _, ...fields } = compileToWgsl(text, options);
    if (!ok) return { fields: null, diagnostics };
    // The offsets of members are read from the SPIR-V module, which has the same layout.
    const twin = compile(text, {
      ...options,
      target: options.target ?? "vulkan1.1",
      preserveBindings: true,
    });
    if (!twin.ok) return { fields: null, diagnostics: twin.diagnostics };
    return { fields: { ...fields, reflection: reflect(twin.spirv) }, diagnostics };
  },
};

function completeOptions(form: Form, given: CompileOptions & { file: string }): CompileOptions {
  const language = given.language ?? classifyFile(given.file).language;
  const isHlsl = language ? language === "hlsl" : given.hlslVersion !== undefined;
  if (isHlsl) return given;
  return {
    ...given,
    preamble: ENABLE_INCLUDES + (given.preamble ?? ""),
    // Source goes to WebGL or OpenGL, where Vulkan's rules do not hold.
    target: form === "source" ? "none" : given.target,
  };
}

export function buildShader(
  text: string,
  form: Form,
  given: CompileOptions & { file: string },
): Built {
  const options = completeOptions(form, given);
  const { fields, diagnostics } = BACK_ENDS[form](text, options);
  if (!fields) return { fields, diagnostics };
  const preprocessed = preprocessSource(text, options, FULL_TOOLCHAIN).text;
  const source = preprocessed.replace(TRACES_OF_INCLUDES, "").trimStart();
  return { fields: { source, ...fields }, diagnostics };
}
