/** Source to modules: check, link, and generate with one of the two back ends. */
import { hasErrors, type Diagnostic } from "@x/diagnostics";
import type { Stage, Unit } from "@x/intermediate";
import { link, linkUnit } from "@x/linker";
import type { WebGlLayout } from "@x/lower";
import type { SourceText } from "@x/preprocessor";
import type { WgslModule, WgslPipeline } from "@x/wgsl-emit";
import { forbiddenExtensions } from "./extensions.js";
import { compileLibrary } from "./library.js";
import { extensionNotAllowed } from "./messages.js";
import { FOR_WGSL, WGSL_TARGET, type CompileOptions, type Shader } from "./options.js";
import {
  changeOptions,
  checkSource,
  generateWgsl,
  linkWith,
  refusal,
  withEnvironmentRules,
  type Linker,
} from "./pipeline.js";
import { generateSpirv } from "./spirv.js";
import type { Toolchain } from "./toolchain.js";
import { judgeWarnings } from "./warnings.js";

export interface CompileResult {
  readonly ok: boolean;
  /** Empty when there are errors, or when the target is "none". */
  readonly spirv: Uint32Array;
  /** With the `webgl` option: where each attribute, uniform and texture went. */
  readonly layout?: WebGlLayout;
  readonly diagnostics: Diagnostic[];
}

export interface SpirvModule {
  readonly stage: Stage;
  readonly spirv: Uint32Array;
}

export interface ProgramResult<Module = SpirvModule> {
  readonly ok: boolean;
  /** One for each stage, in pipeline order. Empty when there are errors. */
  readonly modules: Module[];
  /** With the `webgl` option: where each attribute, uniform and texture went. */
  readonly layout?: WebGlLayout;
  readonly diagnostics: Diagnostic[];
}

export interface WgslProgramResult extends ProgramResult<WgslModule> {
  /** The descriptors that make the pipeline. Absent when there are errors. */
  readonly pipeline?: WgslPipeline;
}

export interface WgslCompileResult extends Omit<WgslModule, "stage" | "code"> {
  /** The descriptors that make the pipeline. Absent when there are errors. */
  readonly pipeline?: WgslPipeline;
  readonly ok: boolean;
  /** Empty when there are errors. */
  readonly wgsl: string;
  /** With the `webgl` option: where each attribute, uniform and texture went. */
  readonly layout?: WebGlLayout;
  readonly diagnostics: Diagnostic[];
}

interface Generated<Module> extends Pick<ProgramResult<Module>, "modules" | "diagnostics"> {
  /** The modules again, where they are WGSL, whose bindings are not all the linker's. */
  readonly wgsl?: readonly WgslModule[];
}

/** A shader whose stage may still come from the options or from its file's name. */
interface Source extends Partial<Shader> {
  readonly source: SourceText;
  /** Laid over the program's options while this shader is read. */
  readonly options?: CompileOptions;
}

function build<Module>(
  toolchain: Toolchain,
  shaders: readonly Source[],
  options: CompileOptions,
  linker: Linker,
  generate: (stages: readonly Unit[]) => Generated<Module>,
): ProgramResult<Module> {
  let diagnostics: Diagnostic[] = [];
  const units: Unit[] = [];
  for (const shader of shaders) {
    const own = shader.options ? changeOptions(options, shader.options) : options;
    const { source, stage = own.stage, file = own.file } = shader;
    const isOwn = stage === own.stage && file === own.file;
    const checked = checkSource(
      source,
      isOwn ? own : changeOptions(own, { stage, file }),
      toolchain,
    );
    diagnostics = diagnostics.concat(checked.diagnostics);
    if (checked.unit) units.push(checked.unit);
  }
  let stages: readonly Unit[] = hasErrors(diagnostics) ? [] : units;
  if (stages.length > 0 && !options.noLink) {
    const linked = linkWith(stages, options, toolchain, linker);
    diagnostics = diagnostics.concat(linked.diagnostics);
    stages = linked.program?.stages ?? [];
  }
  const generated = generate(stages.filter(({ target }) => target.api !== "none"));
  diagnostics = judgeWarnings(diagnostics.concat(generated.diagnostics), options);
  const ok = !hasErrors(diagnostics);
  const layout =
    ok && withEnvironmentRules(options).webgl && toolchain.webgl?.layoutOf(stages, generated.wgsl);
  const modules = ok ? generated.modules : [];
  return layout ? { ok, modules, diagnostics, layout } : { ok, modules, diagnostics };
}

function buildSpirv(
  toolchain: Toolchain,
  shaders: readonly Source[],
  options: CompileOptions,
  linker: Linker,
): ProgramResult {
  return build(toolchain, shaders, options, linker, (stages) => {
    const modules: SpirvModule[] = [];
    let diagnostics: Diagnostic[] = [];
    for (const unit of stages) {
      const generated = generateSpirv(unit, options, toolchain);
      if (generated.spirv) modules.push({ stage: unit.stage, spirv: generated.spirv });
      diagnostics = diagnostics.concat(generated.diagnostics);
      if (!generated.spirv || !options.allowedExtensions) continue;
      for (const name of forbiddenExtensions(generated.spirv, options.allowedExtensions))
        diagnostics = diagnostics.concat(
          refusal(unit.sources.files[0].name, extensionNotAllowed, name),
        );
    }
    return { modules, diagnostics };
  });
}

export function compileProgramWith(
  toolchain: Toolchain,
  shaders: readonly Source[],
  options: CompileOptions,
): ProgramResult {
  return buildSpirv(toolchain, shaders, options, link);
}

export function compileWith(
  toolchain: Toolchain,
  source: SourceText,
  options: CompileOptions,
): CompileResult {
  if (!options.library) return compileStage(toolchain, source, options);
  return compileLibrary(toolchain, source, options, (own) => compileStage(toolchain, source, own));
}

const linkAlone: Linker = (units, options) => linkUnit(units[0], options);

export function compileStage(
  toolchain: Toolchain,
  source: SourceText,
  options: CompileOptions,
): CompileResult {
  const { ok, modules, diagnostics, layout } = buildSpirv(
    toolchain,
    [{ source }],
    options,
    linkAlone,
  );
  const spirv = modules.at(0)?.spirv ?? new Uint32Array();
  return layout ? { ok, diagnostics, layout, spirv } : { ok, diagnostics, spirv };
}

export function compileProgramToWgslWith(
  toolchain: Toolchain,
  shaders: readonly Source[],
  options: CompileOptions,
): WgslProgramResult {
  if (options.target === "none") throw new TypeError('options.target cannot be "none" for WGSL');
  let pipeline: WgslPipeline | undefined;
  const forWgsl = changeOptions(options, { ...FOR_WGSL, target: options.target ?? WGSL_TARGET });
  const result = build(toolchain, shaders, forWgsl, link, (stages) => {
    const emitted = generateWgsl(stages, toolchain, options);
    ({ pipeline } = emitted);
    return { ...emitted, wgsl: emitted.modules };
  });
  return result.ok ? { ...result, pipeline } : result;
}

function emptyModule(): Omit<WgslModule, "stage"> {
  const sourceMap: WgslModule["sourceMap"] = { version: 3, sources: [], names: [], mappings: "" };
  const lists = {
    bindings: [],
    inputs: [],
    outputs: [],
    overrides: [],
    features: [],
    languageFeatures: [],
  };
  return { code: "", entryPoint: "", ...lists, limits: {}, sourceMap };
}

export function compileToWgslWith(
  toolchain: Toolchain,
  source: SourceText,
  options: CompileOptions,
): WgslCompileResult {
  const { modules, ...rest } = compileProgramToWgslWith(toolchain, [{ source }], options);
  const { code, ...module } = modules.at(0) ?? emptyModule();
  return { ...rest, ...module, wgsl: code };
}
