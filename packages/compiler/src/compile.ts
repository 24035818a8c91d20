import { hasErrors, type Diagnostic } from "@x/diagnostics";
import type { Stage, Unit } from "@x/intermediate";
import { link } from "@x/linker";
import type { SourceText } from "@x/preprocessor";
import type { CompileOptions, Shader } from "./options.js";
import { checkSource, generateSpirv } from "./pipeline.js";
import type { Checked, Toolchain } from "./toolchain.js";

export interface CompileResult {
  readonly ok: boolean;
  /** Empty when there are errors, or when the target is "none". */
  readonly spirv: Uint32Array;
  readonly diagnostics: Diagnostic[];
}

export interface ProgramResult {
  readonly ok: boolean;
  /** One for each stage, in pipeline order. Empty when there are errors. */
  readonly modules: { readonly stage: Stage; readonly spirv: Uint32Array }[];
  readonly diagnostics: Diagnostic[];
}

function finish(
  checked: readonly Checked[],
  options: CompileOptions,
  toolchain: Toolchain,
): ProgramResult {
  let diagnostics = checked.flatMap((result) => result.diagnostics);
  const modules: ProgramResult["modules"] = [];
  let stages: readonly Unit[] = hasErrors(diagnostics)
    ? []
    : checked.flatMap(({ unit }) => unit ?? []);
  if (stages.length > 0 && !options.noLink) {
    const linked = link(stages, options);
    diagnostics = diagnostics.concat(linked.diagnostics);
    stages = linked.program?.stages ?? [];
  }
  for (const unit of stages) {
    if (unit.target.api === "none") continue;
    const generated = generateSpirv(unit, options, toolchain);
    diagnostics = diagnostics.concat(generated.diagnostics);
    if (generated.spirv) modules.push({ stage: unit.stage, spirv: generated.spirv });
  }
  const ok = !hasErrors(diagnostics);
  if (options.suppressWarnings)
    diagnostics = diagnostics.filter(({ severity }) => severity === "error");
  return { ok, modules: ok ? modules : [], diagnostics };
}

export function compileWith(
  toolchain: Toolchain,
  source: SourceText,
  options: CompileOptions,
): CompileResult {
  const { ok, modules, diagnostics } = finish(
    [checkSource(source, options, toolchain)],
    options,
    toolchain,
  );
  return { ok, spirv: modules[0]?.spirv ?? new Uint32Array(), diagnostics };
}

export function compileProgramWith(
  toolchain: Toolchain,
  shaders: readonly Shader[],
  options: CompileOptions,
): ProgramResult {
  const checked = shaders.map(({ source, stage, file }) =>
    checkSource(source, { ...options, stage, file }, toolchain),
  );
  return finish(checked, options, toolchain);
}
