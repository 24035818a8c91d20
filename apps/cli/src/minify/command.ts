/** `xshade minify`: the shaders of one program, made small. */
import { mkdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { classifyFile } from "@x/compiler/internal";
import { formatDiagnostic } from "@x/diagnostics";
import { minifyProgram, type MinifyShader } from "@x/minify";
import { decode } from "@x/preprocessor";
import { fileIncludes, readInput, reasonOf } from "../files/read.js";
import { writeOutput } from "../files/write.js";
import { parseFlags } from "../flags/flag.js";
import { helpText } from "../flags/help.js";
import { CommandError, Exit, type Io } from "../io.js";
import { MINIFY_FLAGS, type MinifySettings } from "./settings.js";

const USAGE = `Usage: xshade minify [option]... FILE...

Minifies one GLSL shader, or the stages of one program together. - is standard input.`;

function shaderAt(file: string, settings: MinifySettings): MinifyShader {
  const { stage = settings.stage, language } = classifyFile(file);
  if (language === "hlsl")
    throw new CommandError(`'${file}' is HLSL, and only GLSL can be minified`);
  return { source: readInput(file === "-" ? null : file), stage, file };
}

/** Null for standard output. */
function outputsOf(
  files: readonly string[],
  { output, outputFolder }: MinifySettings,
): (string | null)[] {
  if (outputFolder === null && files.length > 1)
    throw new CommandError("several shaders need --out-dir");
  const outputs = files.map((file) =>
    outputFolder === null ? output : join(outputFolder, basename(file)),
  );
  const taken = new Set(files.map((file) => resolve(file)));
  for (const path of outputs) {
    if (path === null) continue;
    if (taken.has(resolve(path)))
      throw new CommandError(`'${path}' would replace a source or another output`);
    taken.add(resolve(path));
  }
  return outputs;
}

function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw new CommandError(`cannot make '${path}': ${reasonOf(error)}`);
  }
}

export function runMinify(args: readonly string[], io: Io): number {
  const settings: MinifySettings = {
    defines: {},
    keep: [],
    includeFolders: [],
    includeRoots: [],
    keepDirectives: false,
    webgl: false,
    stage: undefined,
    output: null,
    outputFolder: null,
    namesFile: null,
    preambleFile: null,
    help: false,
  };
  const files: string[] = [];
  parseFlags(args, [MINIFY_FLAGS], settings, (word) => files.push(word));
  if (settings.help) {
    io.stdout.write(helpText(USAGE, [MINIFY_FLAGS]));
    return Exit.success;
  }
  if (files.length === 0) throw new CommandError("name the files to minify");
  const outputs = outputsOf(files, settings);
  const { defines, keep, keepDirectives, webgl, namesFile, outputFolder } = settings;
  const preamble =
    settings.preambleFile === null ? undefined : decode(readInput(settings.preambleFile));
  const include = fileIncludes(settings, new Map());
  const { ok, sources, names, diagnostics } = minifyProgram(
    files.map((file) => shaderAt(file, settings)),
    {
      defines,
      keep,
      keepDirectives,
      webgl,
      include,
      preamble,
      renameInterface: namesFile !== null,
    },
  );
  for (const diagnostic of diagnostics)
    io.stderr.write(`${formatDiagnostic(diagnostic, { mainFileName: true })}\n`);
  if (!ok) {
    io.stderr.write(
      "If an engine adds declarations or macros to the shader, give --keep-directives.\n",
    );
    return Exit.compile;
  }
  if (outputFolder !== null) makeFolder(outputFolder);
  for (const [index, path] of outputs.entries()) {
    if (path === null) io.stdout.write(`${sources[index].trimEnd()}\n`);
    else writeOutput(path, sources[index]);
  }
  if (namesFile !== null)
    writeOutput(namesFile, `${JSON.stringify(Object.fromEntries(names), null, 2)}\n`);
  return Exit.success;
}
