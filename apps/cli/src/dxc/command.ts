/** The `xshade-dxc` command, which is also `xshade dxc`. */
import { format, parse } from "node:path";
import { compileWith, judgeWarnings, preprocessSource, type Toolchain } from "@x/compiler/internal";
import { hasErrors, printable } from "@x/diagnostics";
import { disassemble } from "@x/spirv";
import { makeRule, moduleBytes } from "../files/formats.js";
import { fileIncludes, readInput } from "../files/read.js";
import { guardOutputs, writeOutput } from "../files/write.js";
import { helpText } from "../flags/help.js";
import { CommandError, Exit, reportFailure, type Io } from "../io.js";
import { VERSION } from "../version.js";
import { parseDxcArguments } from "./arguments.js";
import { FLAGS } from "./flags.js";
import { diagnosticLines } from "./report.js";
import type { Settings } from "./settings.js";

/** DXC has one status for every failure. */
const FAILURE = 1;
const BYTES_PER_LINE = 12;

function withSuffix(path: string, ext: string): string {
  return format({ ...parse(path), base: undefined, ext });
}

function headerText(spirv: Uint32Array, variable: string): string {
  const bytes = Array.from(moduleBytes(spirv), (byte) => `0x${byte.toString(16).padStart(2, "0")}`);
  const lines: string[] = [];
  for (let i = 0; i < bytes.length; i += BYTES_PER_LINE)
    lines.push(bytes.slice(i, i + BYTES_PER_LINE).join(", "));
  return `// xshade ${VERSION}\n\nconst unsigned char ${variable}[] = {\n  ${lines.join(",\n  ")}\n};\n`;
}

function variableOf({ variable, options }: Settings): string {
  return variable ?? `g_${options.sourceEntryPoint ?? options.entryPoint ?? "main"}`;
}

function inputOf(settings: Settings): string {
  const { files, outputs, afterPreprocess } = settings;
  const position = files.indexOf(afterPreprocess ?? "");
  if (files.length === 2 && position >= 0) outputs.preprocessed ??= files.splice(position, 1)[0];
  if (files.length === 1) return files[0];
  throw new CommandError(
    files.length === 0
      ? "no input file"
      : `there can be one input file, not '${files.join("' and '")}'`,
  );
}

function checkRequest(settings: Settings): void {
  const { spirv, options, outputs } = settings;
  if (!spirv)
    throw new CommandError("xshade makes no DXIL: add -spirv, or run DXC itself for Direct3D");
  if (!options.shaderModel) throw new CommandError("no profile: add one such as -T ps_6_6");
  if (outputs.header && !/^[A-Za-z_]\w*$/.test(variableOf(settings)))
    throw new CommandError(`'${variableOf(settings)}' cannot be the name of a C array`);
}

/** Fills in the outputs whose names follow from others, and sees that no file has two roles. */
function settleOutputs(inputs: readonly string[], settings: Settings): void {
  const { outputs, preprocess, dependencies } = settings;
  if (preprocess) outputs.preprocessed ??= withSuffix(inputs[0], ".i");
  if (dependencies === "too")
    outputs.dependencies ??= withSuffix(ruleTarget(inputs[0], settings), ".d");
  guardOutputs(Object.values(outputs), inputs);
}

function ruleTarget(file: string, { outputs }: Settings): string {
  return outputs.module ?? outputs.header ?? outputs.assembly ?? file;
}

function writeModule(spirv: Uint32Array, settings: Settings, io: Io): void {
  const { module, header, assembly } = settings.outputs;
  if (module) writeOutput(module, moduleBytes(spirv));
  if (header) writeOutput(header, headerText(spirv, variableOf(settings)));
  if (assembly) writeOutput(assembly, disassemble(spirv));
  if (!module && !header && !assembly) io.stdout.write(disassemble(spirv));
}

function run(settings: Settings, toolchain: Toolchain, io: Io): number {
  const file = inputOf(settings);
  const { outputs, preprocess } = settings;
  const isTextOnly = preprocess || settings.dependencies === "only";
  if (!isTextOnly) checkRequest(settings);
  const source = readInput(file === "-" ? null : file);
  const included = new Map<string, Uint8Array>();
  const options = { ...settings.options, file, include: fileIncludes(settings, included) };
  const result = isTextOnly
    ? preprocessSource(source, options, toolchain)
    : compileWith(toolchain, source, options);

  const inputs = [file, ...included.keys()];
  settleOutputs(inputs, settings);
  const diagnostics = judgeWarnings(result.diagnostics, options);
  const messages = diagnostics.map(diagnosticLines).join("");
  if (settings.showIncludes)
    for (const path of included.keys()) io.stdout.write(`; Opening file [${printable(path)}]\n`);
  io.stderr.write(messages);
  if (outputs.messages) writeOutput(outputs.messages, messages);
  if (hasErrors(diagnostics)) return FAILURE;

  if ("spirv" in result) writeModule(result.spirv, settings, io);
  else if (outputs.preprocessed) writeOutput(outputs.preprocessed, result.text);
  if (outputs.dependencies)
    writeOutput(outputs.dependencies, makeRule(ruleTarget(file, settings), inputs));
  else if (settings.dependencies) io.stdout.write(makeRule(ruleTarget(file, settings), inputs));
  return Exit.success;
}

export function runDxc(args: readonly string[], toolchain: Toolchain, io: Io): number {
  try {
    const settings = parseDxcArguments(args);
    if (!settings.print) return run(settings, toolchain, io);
    const usage =
      "Usage: xshade-dxc -spirv -T <profile> [option]... file\n\nA flag may also start with /, and @file stands for the flags in that file.";
    io.stdout.write(settings.print === "help" ? helpText(usage, FLAGS) : `xshade-dxc ${VERSION}\n`);
    return Exit.success;
  } catch (error) {
    return reportFailure(error, "xshade-dxc: error:", io);
  }
}
