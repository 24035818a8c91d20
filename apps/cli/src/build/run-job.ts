/** Compiles one shader of a build, on whichever thread. */
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import type { Toolchain } from "@x/compiler/internal";
import { reasonOf, readInput } from "../files/read.js";
import { Reporter } from "../glslang/reporter.js";
import { compileInputs } from "../glslang/run.js";
import { CommandError, reportFailure } from "../io.js";
import type { Job } from "./jobs.js";
import type { BuildSettings } from "./settings.js";

export interface Outcome {
  readonly source: string;
  readonly ok: boolean;
  /** Messages for the user, already formatted. */
  readonly log: string;
  readonly diagnostics: Reporter["collected"];
  /** The shader and all that it includes. */
  readonly inputs: string[];
}

function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new CommandError(`cannot make '${folder}': ${reasonOf(error)}`);
  }
}

export function runJob(
  { source, output }: Job,
  shared: BuildSettings,
  toolchain: Toolchain,
  isTTY: boolean,
): Outcome {
  let log = "";
  const stream = { write: (text: string) => (log += text), isTTY };
  const io = { stdout: stream, stderr: stream };
  const settings = { ...shared, output, quiet: true };
  const reporter = new Reporter(settings, stream, true);
  let status: number;
  try {
    makeFolder(dirname(output));
    status = compileInputs([{ name: source, bytes: readInput(source) }], {
      settings,
      toolchain,
      io,
      reporter,
    });
  } catch (error) {
    status = reportFailure(error, "ERROR:", io);
  }
  return {
    source,
    ok: status === 0,
    log,
    diagnostics: reporter.collected,
    inputs: [source, ...reporter.sources.keys()],
  };
}
