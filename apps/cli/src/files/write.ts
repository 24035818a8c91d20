/** An output file is whole or untouched, even when the process is killed while writing it. */
import {
  lstatSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { CommandError } from "../io.js";
import { reasonOf } from "./read.js";

export const STANDARD_OUTPUT = 1;
export const STANDARD_ERROR = 2;

/** Waits while a pipe is full, and stops quietly when its reader has gone. */
export function writeAll(descriptor: number, content: string | Uint8Array): void {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EPIPE") return;
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Devices and pipes cannot be renamed over, and /dev/stdout may be a link to an open file. */
function isStream(path: string): boolean {
  if (/^\/(dev\/(std(out|err)$|fd\/)|proc\/)/.test(path)) return true;
  const status = statSync(path, { throwIfNoEntry: false });
  return status !== undefined && !status.isFile();
}

function replaceFile(path: string, content: string | Uint8Array): void {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  const target = isLink && statSync(path, { throwIfNoEntry: false }) ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content);
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

export function writeOutput(path: string, content: string | Uint8Array): void {
  try {
    // By descriptor, because a socket, which a parent process may give us, cannot be opened by name.
    if (path === "/dev/stdout") writeAll(STANDARD_OUTPUT, content);
    else if (isStream(path)) writeFileSync(path, content);
    else replaceFile(path, content);
  } catch (error) {
    throw new CommandError(`cannot write '${path}': ${reasonOf(error)}`);
  }
}
