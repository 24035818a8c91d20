/** An output file is whole or untouched, even when the process is killed while writing it. */
import { lstatSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { CommandError } from "../io.js";
import { reasonOf } from "./read.js";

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
    if (path === "/dev/stdout") writeFileSync(1, content);
    else if (isStream(path)) writeFileSync(path, content);
    else replaceFile(path, content);
  } catch (error) {
    throw new CommandError(`cannot write '${path}': ${reasonOf(error)}`);
  }
}
