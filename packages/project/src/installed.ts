/** Fills the `three` environment from the copy of three.js that a project has installed. */
import { readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { CompileOptions } from "@x/compiler";
import { extendEnvironment, threeEnvironment, type Environment } from "@x/compiler/environments";

const THREE_MODULE = "node_modules/three/build/three.module.js";

/** By path. An editor or a dev server outlives an upgrade, so each has the time of its file. */
const copies = new Map<string, { changedAt: number; environment: Environment }>();

/** The nearest copy, in this folder or above it. */
export function installedThree(start: string): Environment | undefined {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    const path = join(folder, THREE_MODULE);
    const changedAt = statSync(path, { throwIfNoEntry: false })?.ctimeMs;
    if (changedAt !== undefined) {
      if (copies.get(path)?.changedAt !== changedAt)
        copies.set(path, { changedAt, environment: threeEnvironment(readFileSync(path, "utf8")) });
      return copies.get(path)?.environment;
    }
    if (folder === dirname(folder)) return undefined;
  }
}

/** The same options, with what is installed near `folder` in their environment. */
export function withInstalled(options: CompileOptions, folder: string): CompileOptions {
  const { environment: given } = options;
  const own = typeof given === "string" ? { extends: given } : given;
  const three = own?.extends === "three" && installedThree(folder);
  return three ? { ...options, environment: extendEnvironment(three, own) } : options;
}
