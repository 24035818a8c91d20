/** The disk, and the names of files. A document that is no file goes by its URI. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { classifyFile } from "@x/compiler/internal";
import { decode } from "@x/preprocessor";

const OTHER_SUFFIXES = /\.(hlsli|fxh?|glslh|vs|fs|vsh|fsh)$/i;

export function pathOf(uri: string): string {
  try {
    return fileURLToPath(uri);
  } catch {
    return uri;
  }
}

export function uriOf(path: string): string {
  return isAbsolute(path) ? pathToFileURL(path).href : path;
}

/** Undefined for whatever is not a readable file: a pipe or a device would never end. */
export function readText(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? decode(readFileSync(path)) : undefined;
  } catch {
    return undefined;
  }
}

function isShader(name: string): boolean {
  const { stage, language } = classifyFile(name);
  return Boolean(stage ?? language) || OTHER_SUFFIXES.test(name);
}

function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** The shaders under a folder, but for those in hidden folders and in installed packages. */
export function shadersUnder(folder: string): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return isShader(entry.name) ? [path] : [];
    return /^\.|^node_modules$/.test(entry.name) ? [] : shadersUnder(path);
  });
}
