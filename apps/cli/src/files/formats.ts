/** The forms in which a module, and the list of its sources, are written. */
import { CommandError } from "../io.js";
import { VERSION } from "../version.js";

export function moduleBytes(spirv: Uint32Array): Uint8Array {
  return new Uint8Array(spirv.buffer, spirv.byteOffset, spirv.byteLength);
}

/** Comma-separated hexadecimal words, in lines of `perLine`. */
export function hexLines(spirv: Uint32Array, perLine: number): string[] {
  const words = Array.from(spirv, (word) => `0x${word.toString(16).padStart(8, "0")}`);
  const lines: string[] = [];
  for (let i = 0; i < words.length; i += perLine) lines.push(words.slice(i, i + perLine).join(","));
  return lines;
}

/** The words for a C array, or with `variable` a header that declares the array. */
export function hexText(spirv: Uint32Array, variable: string | undefined): string {
  const words = `\t${hexLines(spirv, 8).join(",\n\t")}\n`;
  const body = variable ? `\t #pragma once\nconst uint32_t ${variable}[] = {\n${words}};\n` : words;
  return `\t// xshade ${VERSION}\n${body}`;
}

/** Make and Ninja give meaning to spaces, `#`, `$` and `:`, and have no way to write a line end. */
function makePath(path: string): string {
  if (/[\r\n]/.test(path))
    throw new CommandError(
      `a depfile cannot name ${JSON.stringify(path)}, which has a line end in it`,
    );
  return path
    .replace(/(\\*)([ \t])/g, "$1$1\\$2")
    .replace(/#|(?<!^[a-z]):/gi, "\\$&")
    .replaceAll("$", "$$$$");
}

/** `targets` is in Make's own spelling. */
export function ruleFor(targets: string, sources: Iterable<string>): string {
  return `${targets}: ${[...new Set(sources)].map(makePath).join(" ")}\n`;
}

export function makeRule(target: string, sources: Iterable<string>): string {
  return ruleFor(makePath(target), sources);
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
