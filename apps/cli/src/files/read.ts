/** Reading shaders and what they include. */
import { readFileSync, realpathSync, statSync, type Stats } from "node:fs";
import { createIncludeResolver } from "@x/compiler/internal";
import { LIMITS } from "@x/diagnostics";
import type { IncludeResolver } from "@x/preprocessor";
import { CommandError } from "../io.js";

const STANDARD_INPUT = 0;

/** Serialized units are larger than their source, and UTF-16 takes two bytes a character. */
const MAX_FILE_BYTES = 8 * LIMITS.sourceLength.max;

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EEXIST: "a file has that name",
  ENOSPC: "the disk is full",
};

export function reasonOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? message;
}

/** With null, reads standard input. */
export function readInput(path: string | null): Uint8Array {
  try {
    if (path !== null && statSync(path).size > MAX_FILE_BYTES)
      throw new Error(`it is larger than ${MAX_FILE_BYTES} bytes`);
    return readFileSync(path ?? STANDARD_INPUT);
  } catch (error) {
    throw new CommandError(
      `cannot read ${path === null ? "standard input" : `'${path}'`}: ${reasonOf(error)}`,
    );
  }
}

export interface IncludeSettings {
  readonly includeFolders: string[];
  /** When not empty, no file outside these folders can be included. */
  readonly includeRoots: string[];
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function realPathOf(path: string): string | undefined {
  return attempt(() => realpathSync.native(path));
}

/** Only for ordinary files, since a device such as /dev/zero would never end. */
export function statusOfSource(path: string): Stats | undefined {
  const status = attempt(() => statSync(path, { throwIfNoEntry: false }));
  return status?.isFile() && status.size <= MAX_FILE_BYTES ? status : undefined;
}

export function readIncluded(path: string): Uint8Array | undefined {
  return statusOfSource(path) && attempt(() => readFileSync(path));
}

/** Adds each file that is found to `found`. */
export function fileIncludes(
  { includeFolders, includeRoots }: IncludeSettings,
  found: Map<string, Uint8Array>,
): IncludeResolver {
  return createIncludeResolver({
    folders: includeFolders,
    realPath: realPathOf,
    confine: includeRoots.length > 0 ? { roots: includeRoots, realPath: realPathOf } : undefined,
    read(path) {
      const bytes = found.get(path) ?? readIncluded(path);
      if (bytes) found.set(path, bytes);
      return bytes;
    },
  });
}
