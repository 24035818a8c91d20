/** From linked stages to output files. */
import type { WgslModule } from "@x/compiler";
import {
  generateSpirv,
  generateWgsl,
  STAGE_SUFFIXES,
  withEnvironmentRules,
} from "@x/compiler/internal";
import type { Stage, Unit } from "@x/intermediate";
import { disassemble, listing, reflect } from "@x/spirv";
import { hexText, jsonText, makeRule, moduleBytes } from "../files/formats.js";
import { guardOutputs, writeOutput } from "../files/write.js";
import type { Run } from "./run.js";
import { validatorComplaint } from "./validate.js";

export interface Module {
  readonly stage: Stage;
  readonly content: string | Uint8Array;
  /** What `--reflect-json` writes. */
  describe(): object;
}

/** With `--webgl`, each stage's description holds the layout of the whole program. */
function layoutOf(
  stages: readonly Unit[],
  { settings, toolchain }: Run,
  wgsl?: readonly WgslModule[],
): object {
  return withEnvironmentRules(settings.options).webgl
    ? { layout: toolchain.webgl?.layoutOf(stages, wgsl) }
    : {};
}

/** Returns null when a stage has errors. */
export function spirvModules(stages: readonly Unit[], run: Run): Module[] | null {
  const { settings, toolchain, io, reporter } = run;
  const modules: Module[] = [];
  for (const unit of stages) {
    const { spirv, diagnostics } = generateSpirv(unit, settings.options, toolchain);
    reporter.diagnostics(diagnostics);
    if (!spirv) return null;
    if (settings.listModule) io.stdout.write(listing(spirv));
    if (settings.disassemble) io.stdout.write(disassemble(spirv));
    const complaint =
      settings.validate && validatorComplaint(spirv, { ...settings.options, target: unit.target });
    if (complaint) {
      io.stderr.write(`ERROR: ${complaint}\n`);
      return null;
    }
    const content = settings.hex ? hexText(spirv, settings.variableName) : moduleBytes(spirv);
    modules.push({
      stage: unit.stage,
      content,
      describe: () => ({ ...reflect(spirv), ...layoutOf(stages, run) }),
    });
  }
  return modules;
}

export function wgslModules(stages: readonly Unit[], run: Run): Module[] | null {
  const { settings, toolchain, reporter } = run;
  const { modules, pipeline, diagnostics } = generateWgsl(stages, toolchain, settings.options);
  reporter.diagnostics(diagnostics);
  if (modules.length === 0) return null;
  return modules.map(({ code, ...rest }) => ({
    stage: rest.stage,
    content: code,
    describe: () => ({ ...rest, pipeline, ...layoutOf(stages, run, modules) }),
  }));
}

export function writeModules(modules: readonly Module[], { settings, io, reporter }: Run): void {
  const { output, depfile, reflectionFile } = settings;
  if (output && modules.length > 1 && !output.startsWith("/dev/")) {
    io.stderr.write(
      `WARNING: -o names one file for ${modules.length} stages, so it holds only the last\n`,
    );
  }
  const pathOf = ({ stage }: Module): string =>
    output ?? `${STAGE_SUFFIXES[stage]}.${settings.wgsl ? "wgsl" : "spv"}`;
  const inputs = [
    ...reporter.sources.keys(),
    ...(settings.projectFile ? [settings.projectFile] : []),
  ];
  // Made first, because a name that a depfile cannot hold must stop the run before any output.
  const rules = depfile ? modules.map((module) => makeRule(pathOf(module), inputs)) : [];
  const paths = new Set(modules.map(pathOf));
  guardOutputs([...paths, depfile, reflectionFile, settings.intermediateFile], inputs);
  for (const module of modules) writeOutput(pathOf(module), module.content);
  if (depfile) writeOutput(depfile, rules.join(""));
  if (reflectionFile)
    writeOutput(reflectionFile, jsonText(modules.map((module) => module.describe())));
}
