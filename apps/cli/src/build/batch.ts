/** Runs a list of jobs, with a progress line on a terminal and a summary at the end. */
import type { Toolchain } from "@x/compiler/internal";
import type { Io } from "../io.js";
import type { Job } from "./jobs.js";
import type { Outcome } from "./run-job.js";
import type { BuildSettings } from "./settings.js";
import { runJobs } from "./threads.js";

const CLEAR_LINE = "\r\x1b[K";

function summary(outcomes: readonly Outcome[], milliseconds: number): string {
  const failed = outcomes.filter(({ ok }) => !ok).length;
  const built = outcomes.length - failed;
  const failures = failed > 0 ? `, ${failed} failed` : "";
  return `${built} ${built === 1 ? "shader" : "shaders"} built${failures} in ${(milliseconds / 1000).toFixed(2)} s\n`;
}

export async function runBatch(
  jobs: readonly Job[],
  settings: BuildSettings,
  toolchain: Toolchain,
  io: Io,
): Promise<Outcome[]> {
  const isTTY = io.stderr.isTTY ?? false;
  const showsProgress = isTTY && !settings.quiet;
  const start = Date.now();
  const outcomes: Outcome[] = [];
  await runJobs(jobs, settings, toolchain, isTTY, (outcome) => {
    outcomes.push(outcome);
    if (showsProgress)
      io.stderr.write(`${CLEAR_LINE}[${outcomes.length}/${jobs.length}] compiling`);
  });
  if (showsProgress) io.stderr.write(CLEAR_LINE);

  // Threads finish in any order, and a log should be the same every time.
  outcomes.sort((a, b) => (a.source < b.source ? -1 : 1));
  io.stderr.write(outcomes.map(({ log }) => log).join(""));
  if (settings.diagnostics === "json") {
    io.stderr.write(
      `${JSON.stringify(
        outcomes.flatMap(({ diagnostics }) => diagnostics),
        null,
        2,
      )}\n`,
    );
  }
  if (!settings.quiet) io.stdout.write(summary(outcomes, Date.now() - start));
  return outcomes;
}
