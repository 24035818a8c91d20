/**
 * What earlier builds into one folder made, and from what. It holds no output: a record counts only
 * while every file that it names still has the same content, so a lost cache costs only time.
 */
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Diagnostic } from "@x/diagnostics";
import { writeOutput } from "../files/write.js";
import { VERSION } from "../version.js";
import { digest } from "./job.js";
import type { Version } from "./snapshot.js";
import type { StageInterface } from "./stage-interface.js";

export interface JobRecord {
  readonly key: string;
  readonly source: string;
  /** The source, its includes, and each path at which an include was looked for in vain. */
  readonly inputs: readonly string[];
  /** None if the shader has errors. */
  readonly outputs: readonly string[];
  /** The digests of the inputs and then of the outputs, as one. */
  readonly state: string;
  readonly diagnostics: readonly Diagnostic[];
  /** Of a stage that others are checked against. */
  readonly interface?: StageInterface;
}

export interface Cache {
  /** By the path of the module. */
  readonly records: ReadonlyMap<string, JobRecord>;
  readonly versions: ReadonlyMap<string, Version>;
}

export function stateOf(digests: readonly string[]): string {
  return digests.length > 2 ? digest(digests.join()) : digests.join();
}

/** Builds between two releases have one version number, so the time of this very file counts too. */
function compilerVersion(): string {
  const { size, mtimeMs } = statSync(fileURLToPath(import.meta.url));
  return `${VERSION} ${size} ${mtimeMs}`;
}

function userCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), "xshade");
}

/** It is kept out of the output folder, which may be shipped, because it has this machine's paths. */
export function cachePath(folder: string | undefined, scope: readonly string[]): string {
  return join(folder ?? userCacheFolder(), digest(JSON.stringify([resolve(), ...scope])));
}

export function readCache(path: string): Cache {
  try {
    const [checksum, body] = readFileSync(path, "utf8").split("\n");
    if (checksum === digest(compilerVersion() + body)) {
      const [records, versions] = JSON.parse(body) as [[string, JobRecord][], [string, Version][]];
      return { records: new Map(records), versions: new Map(versions) };
    }
  } catch {
    // There is none yet, or it is damaged.
  }
  return { records: new Map(), versions: new Map() };
}

export function writeCache(path: string, { records, versions }: Cache): void {
  const body = JSON.stringify([[...records], [...versions]]);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeOutput(path, `${digest(compilerVersion() + body)}\n${body}`);
  } catch {
    // The next build does the work again.
  }
}
