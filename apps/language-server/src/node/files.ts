/** The disk, and the names of files. */
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { classifyFile } from "@x/compiler/internal";
import { decode } from "@x/preprocessor";
import { isAbsolute, join, normalize } from "pathe";

const OTHER_SUFFIXES = /\.(hlsli|fxh?|cginc|us[fh]|glsl[hfv]|vs|fs|vsh|fsh|h|inc|inl)$/i;

/** Undefined where the disk or a name refuses. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function pathOf(uri: string): string {
  return attempt(() => normalize(fileURLToPath(uri))) ?? uri;
}

export function uriOf(path: string): string {
  return isAbsolute(path) ? pathToFileURL(path).href : path;
}

export function realPath(path: string): string {
  return attempt(() => normalize(realpathSync.native(path))) ?? path;
}

/** Undefined for whatever is not a readable file: a pipe or a device would never end. */
export function read(path: string): string | undefined {
  return attempt(() => (statSync(path).isFile() ? decode(readFileSync(path)) : undefined));
}

function isShader(name: string): boolean {
  const { stage, language } = classifyFile(name);
  return Boolean(stage ?? language) || OTHER_SUFFIXES.test(name);
}

/** Leaves out hidden folders and installed packages. A folder is entered once, by any link. */
export function shadersUnder(root: string): string[] {
  const seen = new Set<string>();
  const shaders: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    const real = realPath(folder);
    if (seen.has(real)) continue;
    seen.add(real);
    for (const entry of attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
      const path = join(folder, entry.name);
      const target = entry.isSymbolicLink() ? attempt(() => statSync(path)) : entry;
      if (target?.isFile() && isShader(entry.name)) shaders.push(path);
      if (target?.isDirectory() && !/^\.|^node_modules$/.test(entry.name)) folders.push(path);
    }
  }
  return shaders;
}
