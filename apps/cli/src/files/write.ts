/** An output file is whole or untouched, even when the process is killed while writing it. */
import {
  chmodSync,
  lstatSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { resolve } from "node:path";
import { CommandError } from "../io.js";
import { readIncluded, reasonOf, statusOfSource } from "./read.js";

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
      if (code !== "EAGAIN") throw new CommandError(`cannot print: ${reasonOf(error)}`);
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
  const earlier = statSync(path, { throwIfNoEntry: false });
  const target = isLink && earlier ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content);
    if (earlier) chmodSync(draft, earlier.mode);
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

/** Leaves a file that already has this content as it is, so that nothing after it is rebuilt. */
export function updateOutput(path: string, content: string | Uint8Array): void {
  const earlier = readIncluded(path);
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  if (!earlier || Buffer.compare(earlier, bytes) !== 0) writeOutput(path, bytes);
}

/** The same for all paths of one file. Undefined where there is none yet. */
function identityOf(path: string): string | undefined {
  const status = statusOfSource(path);
  return status && `${status.dev} ${status.ino}`;
}

/** Call it before writing any of `outputs`: none may replace an input, or another of them. */
export function guardOutputs(
  outputs: readonly (string | undefined)[],
  inputs: readonly string[],
): void {
  const taken = new Set<string>();
  for (const path of outputs) {
    if (path === undefined || path === "-" || path.startsWith("/dev/")) continue;
    const existing = identityOf(path);
    const identity = existing ?? resolve(path);
    if (taken.has(identity)) throw new CommandError(`two outputs would be written to '${path}'`);
    taken.add(identity);
    if (existing && inputs.some((input) => identityOf(input) === existing))
      throw new CommandError(`'${path}' is an input, so it cannot be an output`);
  }
}
