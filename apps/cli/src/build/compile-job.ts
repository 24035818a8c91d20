/** Compiles the shader of a job: linked with its partner if it has one that fits, or else alone. */
import type { CompileOptions } from "@x/compiler";
import {
  checkSource,
  compileProgramToWgslWith,
  compileProgramWith,
  compileWith,
  FOR_WGSL,
  WGSL_TARGET,
  type CompileResult,
  type Toolchain,
  type WgslProgramResult,
} from "@x/compiler/internal";
import { hasErrors, type Diagnostic } from "@x/diagnostics";
import type { Unit } from "@x/intermediate";
import { reflect } from "@x/spirv";
import { hexText, moduleBytes } from "../files/formats.js";
import { validatorComplaint } from "../glslang/validate.js";
import { CommandError } from "../io.js";
import { candidatesOf } from "./candidates.js";
import { apartWarning, checkFit } from "./fit.js";
import type { Job } from "./job.js";
import { WGSL_HEADER } from "./ownership.js";
import { meetsByName, meetsBySemantic, stageOf } from "./pairs.js";
import { describeInterface, type Numbers, type StageInterface } from "./stage-interface.js";

export interface Input {
  readonly source: string;
  readonly options: CompileOptions;
}

export interface Compiled extends Numbers {
  readonly diagnostics: Diagnostic[];
  /** Absent when there are errors. */
  readonly content?: string | Uint8Array;
  readonly describe: () => unknown;
  readonly interface?: StageInterface;
}

function fromSpirv({ recipe }: Job, result: CompileResult, options: CompileOptions): Compiled {
  const { ok, spirv, layout, diagnostics } = result;
  const describe = (): unknown => ({ ...reflect(spirv), layout });
  if (!ok) return { diagnostics, describe };
  const complaint = recipe.validate && validatorComplaint(spirv, options);
  if (complaint) throw new CommandError(`${options.file}: ${complaint}`);
  const content = recipe.format === "hex" ? hexText(spirv, undefined) : moduleBytes(spirv);
  return { diagnostics, describe, content, layout };
}

function fromWgsl(result: WgslProgramResult, index: number): Compiled {
  const { modules, diagnostics, layout, pipeline } = result;
  if (!result.ok) return { diagnostics, describe: () => undefined };
  const { code, sourceMap, ...module } = modules[index];
  const describe = (): unknown => ({
    ...module,
    // The header moves the code down a line.
    sourceMap: { ...sourceMap, mappings: `;${sourceMap.mappings}` },
    layout,
    pipeline,
  });
  return { diagnostics, describe, content: WGSL_HEADER + code, layout, module };
}

function compileAlone(job: Job, { source, options }: Input, toolchain: Toolchain): Compiled {
  return job.recipe.format === "wgsl"
    ? fromWgsl(compileProgramToWgslWith(toolchain, [{ source }], options), 0)
    : fromSpirv(job, compileWith(toolchain, source, options), options);
}

function compileLinked(job: Job, own: Input, other: Input, toolchain: Toolchain): Compiled {
  // The program's options are those of its own stage, and none of them is to reach the other.
  const unset = Object.fromEntries(Object.keys(own.options).map((name) => [name, undefined]));
  const shaders = [{ source: own.source }, { ...other, options: { ...unset, ...other.options } }];
  const index = stageOf(job) === "vertex" ? 0 : 1;
  if (index === 1) shaders.reverse();
  if (job.recipe.format !== "wgsl") {
    const { modules, ...result } = compileProgramWith(toolchain, shaders, own.options);
    return fromSpirv(
      job,
      { ...result, spirv: modules.at(index)?.spirv ?? new Uint32Array() },
      own.options,
    );
  }
  return fromWgsl(compileProgramToWgslWith(toolchain, shaders, own.options), index);
}

/** The stage as its source declares it. */
function unitOf({ recipe }: Job, { source, options }: Input, toolchain: Toolchain): Unit | null {
  const forWgsl = recipe.format === "wgsl" && {
    ...FOR_WGSL,
    target: options.target ?? WGSL_TARGET,
  };
  return checkSource(source, { ...options, ...forWgsl }, toolchain).unit;
}

/** Whether the compiler, and not the author, has placed the varyings of a stage. */
function hasChosenVaryings(job: Job, { layout, module }: Compiled): boolean {
  if (layout) return layout.varyings.length > 0 && meetsByName(job);
  const varyings = stageOf(job) === "vertex" ? module?.outputs : module?.inputs;
  return Boolean(varyings?.length) && meetsBySemantic(job);
}

function aloneDiagnostics(job: Job, alone: Compiled, unit: Unit | null, own: Input): Diagnostic[] {
  if (unit && alone.interface) {
    const candidates = candidatesOf(job, alone.interface);
    if (candidates.all.length > 0 || job.counterparts?.isPartial)
      return checkFit(job, alone.interface, unit, candidates, own.options);
  }
  if (!job.lacksPartner && !hasChosenVaryings(job, alone)) return [];
  const reason = "the build has no partner for it, with the same macros and varyings";
  return apartWarning(job, reason, own.options);
}

export function compileJob(
  job: Job,
  own: Input,
  other: Input | undefined,
  toolchain: Toolchain,
): Compiled {
  const linked = other && compileLinked(job, own, other, toolchain);
  const isLinked = linked?.content !== undefined;
  const made = isLinked ? linked : compileAlone(job, own, toolchain);
  if (made.content === undefined) return made;
  const unit = job.isCompared ? unitOf(job, own, toolchain) : null;
  const compiled = unit ? { ...made, interface: describeInterface(unit, made, own.options) } : made;
  if (isLinked) {
    // The partner's job shows the warnings of its file.
    const isOwn = ({ file }: Diagnostic): boolean =>
      file === job.source || file !== job.partner?.source;
    return { ...compiled, diagnostics: made.diagnostics.filter(isOwn) };
  }
  const error = linked?.diagnostics.find(({ severity }) => severity === "error");
  const more = error
    ? apartWarning(job, `it does not link with its partner (${error.message})`, own.options)
    : aloneDiagnostics(job, compiled, unit, own);
  const content = hasErrors(more) ? undefined : made.content;
  return { ...compiled, content, diagnostics: [...made.diagnostics, ...more] };
}
