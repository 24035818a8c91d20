/** The `xshade-glslc` command. */
import type { Toolchain } from "@x/compiler/internal";
import { hasErrors, type Diagnostic } from "@x/diagnostics";
import { defaultLimitsText } from "../files/limits.js";
import { guardOutputs } from "../files/write.js";
import { parseFlags } from "../flags/flag.js";
import { helpText } from "../flags/help.js";
import { CommandError, Exit, reportFailure, type Io } from "../io.js";
import { VERSION } from "../version.js";
import { compileFile, derivedName } from "./compile-file.js";
import { FLAGS } from "./flags.js";
import { countLine, diagnosticLine } from "./report.js";
import { createSettings, type Settings } from "./settings.js";

const PREFIX = "xshade-glslc: error:";

/** glslc has one status for every failure. */
const FAILURE = 1;

const PRINTERS: Record<NonNullable<Settings["print"]>, () => string> = {
  help: () =>
    helpText("Usage: xshade-glslc [option]... file...\n\nA file named - is standard input.", FLAGS),
  limits: defaultLimitsText,
  version: () => `xshade-glslc ${VERSION}\n\nTarget: SPIR-V 1.0\n`,
};

function usageProblem(settings: Settings): string | false | undefined {
  const { files, dependencies, dependencyFile, dependencyTarget } = settings;
  const isTextOnly = settings.preprocess || dependencies === "only";
  if (files.length === 0) return "no input files";
  if (!dependencies && (dependencyFile ?? dependencyTarget)) return "-MF and -MT need -M or -MD";
  if (settings.format && (isTextOnly || settings.assembly))
    return "-mfmt is for a binary module, not for -E, -M or -S";
  if (files.length === 1) return false;
  if (!settings.separately && !isTextOnly)
    return "several files cannot be linked; add -c to compile each";
  return (
    (settings.output ?? dependencyFile ?? dependencyTarget) &&
    "-o, -MF and -MT are for one input file"
  );
}

function compileFiles(settings: Settings, toolchain: Toolchain, io: Io): number {
  let all: Diagnostic[] = [];
  let status: number = Exit.success;
  for (const file of settings.files) {
    try {
      const diagnostics = compileFile(file, settings, toolchain, io);
      io.stderr.write(diagnostics.map(diagnosticLine).join(""));
      all = all.concat(diagnostics);
    } catch (error) {
      status = reportFailure(error, PREFIX, io);
    }
  }
  io.stderr.write(countLine(all));
  return hasErrors(all) ? FAILURE : status;
}

export function runGlslc(args: readonly string[], toolchain: Toolchain, io: Io): number {
  try {
    const settings = createSettings();
    const { options, files } = settings;
    parseFlags(args, FLAGS, settings, (path) =>
      files.push({ path, stage: options.stage, language: options.language }),
    );
    if (settings.print) {
      io.stdout.write(PRINTERS[settings.print]());
      return Exit.success;
    }
    const problem = usageProblem(settings);
    if (problem) throw new CommandError(problem);
    if (
      settings.separately &&
      !settings.output &&
      !settings.preprocess &&
      settings.dependencies !== "only"
    ) {
      const paths = files.map(({ path }) => path);
      guardOutputs(
        paths.map((path) => derivedName(path, settings)),
        paths,
      );
    }
    return compileFiles(settings, toolchain, io);
  } catch (error) {
    return reportFailure(error, PREFIX, io);
  }
}
