/** `xshade format`: lays out shaders where they are. */
import { isUtf8 } from "node:buffer";
import { statSync } from "node:fs";
import { extname, isAbsolute, relative } from "node:path";
import { classifyFile } from "@x/compiler/internal";
import { format as formatGlsl } from "@x/glsl-parser/format";
import { format as formatHlsl } from "@x/hlsl-parser/format";
import { expandPatterns } from "@x/project";
import { configuredOptions } from "@x/project/format";
import { readInput } from "../files/read.js";
import { writeOutput } from "../files/write.js";
import { parseFlags } from "../flags/flag.js";
import { helpText } from "../flags/help.js";
import { CommandError, Exit, type Io } from "../io.js";
import { FORMAT_FLAGS, type FormatSettings } from "./settings.js";

const USAGE = `Usage: xshade format [option]... FILE|FOLDER|PATTERN...

Formats GLSL and HLSL files in place, by the flags or else by .editorconfig. With -, it formats
standard input to standard output.`;

const HLSL_SUFFIX = /^\.(?:hlsli?|fxh?|cginc|compute|us[fh])$/i;

function isShader(path: string): boolean {
  const { stage, language } = classifyFile(path);
  return Boolean(stage ?? language) || HLSL_SUFFIX.test(extname(path));
}

/** Of a folder, or a pattern that leaves the suffix open, only the shaders. */
function filesOf(operand: string): string[] {
  const status = statSync(operand, { throwIfNoEntry: false });
  if (status && !status.isDirectory()) return [operand];
  const { files, missing } = expandPatterns([operand], process.cwd(), "**/node_modules/**");
  if (missing.length > 0) return [operand];
  const shaders = status || operand.endsWith("*") ? files.filter(isShader) : files;
  if (shaders.length === 0) throw new CommandError(`'${operand}' has no shaders`);
  return isAbsolute(operand) ? shaders : shaders.map((file) => relative("", file));
}

/** One that gives every byte back, so that no comment in a legacy encoding is damaged. */
function encodingOf(bytes: Buffer, path: string): BufferEncoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf16le";
  if (bytes.includes(0)) throw new CommandError(`cannot format '${path}': it is not UTF-8 text`);
  return isUtf8(bytes) ? "utf8" : "latin1";
}

/** Returns whether the file was as it should be. */
function formatFile(path: string, settings: FormatSettings, io: Io): boolean {
  const name = path === "-" ? settings.inputName : path;
  const bytes = Buffer.from(readInput(path === "-" ? null : path));
  const encoding = encodingOf(bytes, name);
  const text = bytes.toString(encoding);
  const format = HLSL_SUFFIX.test(extname(name)) ? formatHlsl : formatGlsl;
  const formatted = format(text, { ...configuredOptions(name), ...settings.options });
  if (settings.check) io.stdout.write(formatted === text ? "" : `${name}\n`);
  else if (path === "-" || formatted !== text)
    writeOutput(path === "-" ? "/dev/stdout" : path, Buffer.from(formatted, encoding));
  return formatted === text;
}

export function runFormat(args: readonly string[], io: Io): number {
  const settings: FormatSettings = {
    options: {},
    check: false,
    help: false,
    inputName: "stdin.glsl",
  };
  const operands: string[] = [];
  parseFlags(args, [FORMAT_FLAGS], settings, (word) => operands.push(word));
  if (settings.help) {
    io.stdout.write(helpText(USAGE, [FORMAT_FLAGS]));
    return Exit.success;
  }
  if (operands.length === 0) throw new CommandError("name the files to format");
  const results = [...new Set(operands.flatMap(filesOf))].map((path) =>
    formatFile(path, settings, io),
  );
  return settings.check && results.includes(false) ? Exit.compile : Exit.success;
}
