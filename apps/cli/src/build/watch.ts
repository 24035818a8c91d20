/**
 * `--watch`: the same build, run again whenever it might have something to do. It asks the files and
 * trusts no event, so nothing is missed: a folder that is replaced, a header that appears, a network disk.
 */
import { setTimeout } from "node:timers/promises";
import type { Toolchain } from "@x/compiler/internal";
import { CommandError, type Io } from "../io.js";
import { build, type Caches } from "./build.js";
import { logOf, progressOf, summaryOf } from "./report.js";
import { parseBuildSettings } from "./settings.js";

const [SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS] = [100, 2000];
/** A large tree is asked less often, so that waiting takes a small share of one core. */
const PAUSE_PER_CHECK = 20;

interface Round {
  readonly log: string;
  readonly summary: string;
  readonly hasWorked: boolean;
}

async function runRound(
  args: readonly string[],
  toolchain: Toolchain,
  caches: Caches,
  io: Io,
): Promise<Round> {
  const start = Date.now();
  let log = "";
  try {
    // Read again each time, for the files that the command line names.
    const settings = parseBuildSettings(args, {
      ...io,
      stderr: { write: (text) => (log += text) },
    });
    const result = await build(settings, toolchain, caches, progressOf(settings, io));
    return {
      log: log + logOf(result, settings, io.stderr.isTTY),
      summary: settings.quiet ? "" : summaryOf(result, Date.now() - start),
      hasWorked: result.removed > 0 || result.results.some(({ isNew, record }) => isNew && record),
    };
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    return { log: `${log}ERROR: ${error.message}\n`, summary: "", hasWorked: false };
  }
}

export async function watch(args: readonly string[], toolchain: Toolchain, io: Io): Promise<never> {
  const caches: Caches = new Map();
  let lastLog: string | undefined;
  for (;;) {
    const start = performance.now();
    const { log, summary, hasWorked } = await runRound(args, toolchain, caches, io);
    if (hasWorked || log !== lastLog) {
      io.stderr.write(log);
      io.stdout.write(summary);
    }
    lastLog = log;
    const pause = hasWorked ? 0 : PAUSE_PER_CHECK * (performance.now() - start);
    await setTimeout(Math.min(Math.max(pause, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS));
  }
}
