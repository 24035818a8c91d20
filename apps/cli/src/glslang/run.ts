/** The three ways to run: preprocess, check each file alone, or link all into a program. */
import { linkProgram, listBuiltins, preprocessSource, type Toolchain } from "@x/compiler/internal";
import { hasErrors } from "@x/diagnostics";
import { dump, serialize, type Unit } from "@x/intermediate";
import { listReflection } from "@x/linker";
import { guardOutputs, writeOutput } from "../files/write.js";
import { CommandError, Exit, type Io } from "../io.js";
import { checkInput, isSerialized, optionsFor, type Input } from "./inputs.js";
import { spirvModules, wgslModules, writeModules } from "./modules.js";
import { Reporter } from "./reporter.js";
import { links, type Settings } from "./settings.js";

export interface Run {
  readonly settings: Settings;
  readonly toolchain: Toolchain;
  readonly io: Io;
  readonly reporter: Reporter;
}

function preprocessInputs(inputs: readonly Input[], { toolchain, io, reporter }: Run): number {
  let status: number = Exit.success;
  for (const input of inputs) {
    if (isSerialized(input.name)) throw new CommandError(`'${input.name}' is past preprocessing`);
    const options = optionsFor(input, reporter.sources);
    const { text, diagnostics } = preprocessSource(input.bytes, options, toolchain);
    reporter.diagnostics(diagnostics);
    if (hasErrors(diagnostics)) status = Exit.compile;
    else io.stdout.write(`${text}\n`);
  }
  return status;
}

function printBuiltins(inputs: readonly Input[], { toolchain, io, reporter }: Run): void {
  for (const input of inputs.filter(({ name }) => !isSerialized(name))) {
    const prototypes = listBuiltins(input.bytes, optionsFor(input, reporter.sources), toolchain);
    io.stdout.write(prototypes.map((prototype) => `${prototype};\n`).join(""));
  }
}

/** Returns null when any file has errors. One whose macros are left to run time gives no unit. */
function checkInputs(
  inputs: readonly Input[],
  { settings, toolchain, reporter }: Run,
): Unit[] | null {
  const units: Unit[] = [];
  let hasFailed = false;
  for (const input of inputs) {
    for (const { unit, diagnostics } of checkInput(input, toolchain, reporter.sources)) {
      const hasLog = settings.dumpTree || reporter.shown(diagnostics).length > 0;
      if (hasLog || links(settings) || inputs.length > 1) reporter.fileName(input.name);
      reporter.diagnostics(diagnostics);
      reporter.summary(diagnostics);
      if (unit && settings.dumpTree) reporter.text(`${dump(unit)}\n`);
      if (unit) units.push(unit);
      else if (hasErrors(diagnostics)) hasFailed = true;
      else if (settings.intermediateFile || settings.listReflection || settings.dumpTree)
        throw new CommandError(`'${input.name}' has no tree until its macros are defined: add -D`);
    }
  }
  return hasFailed ? null : units;
}

function linkUnits(
  units: readonly Unit[],
  { settings, toolchain, io, reporter }: Run,
): readonly Unit[] | null {
  const headings: string[] = [];
  const trees: string[] = [];
  const inspect = (unit: Unit): void => {
    headings.push(`\nLinked ${unit.stage.replace("tessellation-", "tessellation ")} stage:\n\n`);
    trees.push(dump(unit));
  };
  const { program, diagnostics } = linkProgram(
    units,
    settings.dumpTree ? { ...settings.options, inspect } : settings.options,
    toolchain,
  );
  reporter.diagnostics(diagnostics);
  if (!program) return null;
  if (settings.dumpTree) reporter.text(`${headings.join("")}\n${trees.join("")}\n`);
  if (settings.listReflection) io.stdout.write(listReflection(program, settings.reflection));
  return program.stages;
}

export function compileInputs(inputs: readonly Input[], run: Run): number {
  const { settings } = run;
  if (settings.dumpBuiltins) printBuiltins(inputs, run);
  const units = checkInputs(inputs, run);
  if (!units) return Exit.compile;
  if (settings.intermediateFile) {
    guardOutputs([settings.intermediateFile], [...run.reporter.sources.keys()]);
    writeOutput(settings.intermediateFile, serialize(units));
    if (!settings.output && !settings.listModule) return Exit.success;
  }
  if (!links(settings) || units.length === 0) return Exit.success;
  const stages = settings.options.noLink ? units : linkUnits(units, run);
  if (!stages) return Exit.link;
  if (!settings.client) return Exit.success;
  const modules = (settings.wgsl ? wgslModules : spirvModules)(stages, run);
  if (modules) writeModules(modules, run);
  return modules ? Exit.success : Exit.compile;
}

export function runInputs(
  inputs: readonly Input[],
  settings: Settings,
  toolchain: Toolchain,
  io: Io,
): number {
  const isValidatorOnly = !settings.preprocess && !links(settings);
  const reporter = new Reporter(
    settings,
    isValidatorOnly ? io.stdout : io.stderr,
    !isValidatorOnly,
  );
  const run = { settings, toolchain, io, reporter };
  const status = settings.preprocess ? preprocessInputs(inputs, run) : compileInputs(inputs, run);
  reporter.finish();
  return status;
}
