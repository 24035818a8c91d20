/** Compiles the shader of a job: linked with its partner if it has one that fits, or else alone. */
import type { CompileOptions } from "@x/compiler";
import {
  compileProgramToWgslWith,
  compileProgramWith,
  compileWith,
  judgeWarnings,
  refusal,
  type CompileResult,
  type Toolchain,
  type WgslProgramResult,
} from "@x/compiler/internal";
import { defineWarning, hasErrors, type Diagnostic } from "@x/diagnostics";
import { reflect } from "@x/spirv";
import { hexText, moduleBytes } from "../files/formats.js";
import { validatorComplaint } from "../glslang/validate.js";
import { CommandError } from "../io.js";
import type { Job } from "./job.js";
import { WGSL_HEADER } from "./ownership.js";
import { meetsByName, stageOf } from "./pairs.js";

export interface Input {
  readonly source: string;
  readonly options: CompileOptions;
}

export interface Compiled {
  readonly diagnostics: Diagnostic[];
  /** Absent when there are errors. */
  readonly content?: string | Uint8Array;
  readonly describe: () => unknown;
  readonly layout?: CompileResult["layout"];
}

const compiledApart = defineWarning(
  "compiled-apart",
  (reason: string) => `this stage is numbered alone, and may not fit the other, because ${reason}`,
);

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
  return { diagnostics, describe, content: WGSL_HEADER + code, layout };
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

export function compileJob(
  job: Job,
  own: Input,
  other: Input | undefined,
  toolchain: Toolchain,
): Compiled {
  const linked = other && compileLinked(job, own, other, toolchain);
  if (linked?.content !== undefined) {
    // The partner's job shows the warnings of its file.
    const isOwn = ({ file }: Diagnostic): boolean =>
      file === job.source || file !== job.partner?.source;
    return { ...linked, diagnostics: linked.diagnostics.filter(isOwn) };
  }
  const alone = compileAlone(job, own, toolchain);
  const isAtRisk =
    linked || job.lacksPartner || (alone.layout?.varyings.length && meetsByName(job));
  if (alone.content === undefined || !isAtRisk) return alone;
  const error = linked?.diagnostics.find(({ severity }) => severity === "error");
  const reason = error
    ? `it does not link with its partner (${error.message})`
    : "the build has no partner for it, or several, with the same name and macros";
  const warning = judgeWarnings(refusal(job.source, compiledApart, reason), own.options);
  const content = hasErrors(warning) ? undefined : alone.content;
  return { ...alone, content, diagnostics: [...alone.diagnostics, ...warning] };
}
