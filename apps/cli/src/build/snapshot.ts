/**
 * What one build sees of the disk. A file is known by a digest of its content. As in git, its size,
 * inode and times stand in for reading it again, unless it changed so lately that a second change
 * could have the same times.
 */
import { readFileSync, realpathSync, type Stats } from "node:fs";
import { decode } from "@x/preprocessor";
import { statusOfSource } from "../files/read.js";
import { digest } from "./job.js";

/** Both are "" for a file that is not there. The stamp alone is "" where it cannot be trusted. */
export type Version = readonly [stamp: string, digest: string];

export interface SourceFile {
  readonly version: Version;
  readonly text?: string;
  readonly realPath?: string;
}

const ABSENT: SourceFile = { version: ["", ""] };

/** How far apart two changes must be to get different times: on most file systems, and on FAT. */
const [FINE_TICK_MS, COARSE_TICK_MS] = [50, 2000];

function stampOf({ size, ino, mtimeMs, ctimeMs }: Stats): string {
  return `${size} ${ino} ${mtimeMs} ${ctimeMs}`;
}

function isSettled({ ctimeMs }: Stats): boolean {
  return Date.now() - ctimeMs > (ctimeMs % 10 === 0 ? COARSE_TICK_MS : FINE_TICK_MS);
}

/** A link that leads elsewhere is a change: `#pragma once` and `--include-root` look at real paths. */
function digestOf(realPath: string, content: string | Uint8Array): string {
  return digest(digest(content) + realPath);
}

function readFile(path: string): SourceFile {
  const status = statusOfSource(path);
  if (!status) return ABSENT;
  const stamp = isSettled(status) ? stampOf(status) : "";
  try {
    const [realPath, bytes] = [realpathSync.native(path), readFileSync(path)];
    let text: string | undefined;
    return {
      version: [stamp, digestOf(realPath, bytes)],
      realPath,
      get text() {
        return (text ??= decode(bytes));
      },
    };
  } catch {
    return ABSENT;
  }
}

/** The version of a file that we have just written. */
export function writtenVersion(path: string, content: string | Uint8Array): Version {
  const status = statusOfSource(path);
  return status ? [stampOf(status), digestOf(realpathSync.native(path), content)] : ABSENT.version;
}

export class Snapshot {
  /** Of every path that was asked for. */
  readonly versions = new Map<string, Version>();
  private readonly earlier: ReadonlyMap<string, Version>;
  private readonly files = new Map<string, SourceFile>();

  constructor(earlier: ReadonlyMap<string, Version> = new Map()) {
    this.earlier = earlier;
  }

  /** Each file is read once, so that all shaders that include it see the same text. */
  read(path: string): SourceFile {
    let file = this.files.get(path);
    if (!file) this.files.set(path, (file = readFile(path)));
    return file;
  }

  digestOf(path: string): string {
    let version = this.versions.get(path);
    if (!version) {
      const earlier = this.earlier.get(path);
      const status = earlier && statusOfSource(path);
      version = status && stampOf(status) === earlier[0] ? earlier : readFile(path).version;
      this.versions.set(path, version);
    }
    return version[1];
  }
}
