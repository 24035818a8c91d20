/** What a build prints: progress, then its messages in the order of the plan, then a summary. */
import { printable, type Diagnostic } from "@x/diagnostics";
import { Reporter } from "../glslang/reporter.js";
import { readIncluded } from "../files/read.js";
import { Exit, type Io } from "../io.js";
import type { BuildResult, JobResult } from "./build.js";
import { variantOf, type Job } from "./job.js";
import type { BuildSettings } from "./settings.js";

const CLEAR_LINE = "\r\x1b[K";
/** A log gets a line of progress this often. */
const LOG_INTERVAL_MS = 5000;
const LISTED_FILES = 5;

export function progressOf(
  { quiet }: BuildSettings,
  io: Io,
): (done: number, total: number) => void {
  let lastLine = Date.now();
  return (done, total) => {
    if (quiet) return;
    if (io.stderr.isTTY)
      io.stderr.write(CLEAR_LINE + (done < total ? `[${done}/${total}] compiling` : ""));
    else if (Date.now() - lastLine >= LOG_INTERVAL_MS) {
      io.stdout.write(`[${done}/${total}] compiling\n`);
      lastLine = Date.now();
    }
  };
}

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Permutations often have the same mistake, which is shown once. */
function distinctMessages(
  results: readonly JobResult[],
): { diagnostics: readonly Diagnostic[]; jobs: Job[] }[] {
  const groups = new Map<string, { diagnostics: readonly Diagnostic[]; jobs: Job[] }>();
  for (const { job, record } of results) {
    if (!record?.diagnostics.length) continue;
    const key = JSON.stringify([
      job.source,
      record.diagnostics.map(({ file, start, message }) => [file, start, message]),
    ]);
    const group = groups.get(key) ?? { diagnostics: record.diagnostics, jobs: [] };
    group.jobs.push(job);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function skippedLine(files: readonly string[]): string {
  const more = files.length > LISTED_FILES ? ` and ${files.length - LISTED_FILES} more` : "";
  const names = `'${files.slice(0, LISTED_FILES).join("', '")}'${more}`;
  return `WARNING: not built, because the stage is unknown and no shader includes it: ${names}`;
}

export function logOf(
  { results, skipped, failures }: BuildResult,
  settings: BuildSettings,
  isTTY?: boolean,
): string {
  let log = "";
  const reporter = new Reporter(settings, { write: (text) => (log += text), isTTY }, true);
  const line = (text: string): string => (log += `${printable(text)}\n`);
  const isJson = settings.diagnostics === "json";
  for (const { diagnostics, jobs } of distinctMessages(results)) {
    const others = jobs.length > 1 ? `, and ${counted(jobs.length - 1, "other variant")}` : "";
    if (variantOf(jobs[0]) && !isJson)
      line(`In ${jobs[0].source} (${variantOf(jobs[0])})${others}:`);
    for (const { file, notes } of diagnostics) {
      for (const name of [file, ...notes.map(({ place }) => place?.file ?? file)]) {
        const bytes = reporter.sources.get(name) ?? readIncluded(name);
        if (bytes) reporter.sources.set(name, bytes);
      }
    }
    reporter.diagnostics(diagnostics);
    reporter.summary(diagnostics);
  }
  for (const message of new Set([...results.map((result) => result.failure), ...failures]))
    if (message) line(`ERROR: ${message}`);
  if (skipped.length > 0 && !isJson && !settings.options.suppressWarnings)
    line(skippedLine(skipped));
  reporter.finish();
  return log;
}

const isBuilt = ({ record }: JobResult): boolean =>
  record !== undefined && record.outputs.length > 0;

export function summaryOf({ results, removed }: BuildResult, milliseconds: number): string {
  const good = results.filter(isBuilt);
  const built = good.filter(({ isNew }) => isNew).length;
  const counts = {
    failed: results.length - good.length,
    "up to date": good.length - built,
    removed,
  };
  const rest = Object.entries(counts).map(([state, count]) =>
    count > 0 ? `, ${count} ${state}` : "",
  );
  return `${counted(built, "shader")} built${rest.join("")} in ${(milliseconds / 1000).toFixed(2)} s\n`;
}

export function statusOf({ results, failures }: BuildResult): number {
  if (failures.length > 0 || results.length === 0 || results.some((result) => result.failure))
    return Exit.usage;
  return results.every(isBuilt) ? Exit.success : Exit.compile;
}
