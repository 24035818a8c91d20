/** Checks a shader in its environment, with any front end. */
import { hasErrors, type Diagnostic, type SourceTable } from "@x/diagnostics";
import { decode, type SourceText } from "@x/preprocessor";
import type { CompileOptions } from "../options.js";
import type { FrontEnd } from "../toolchain.js";
import { branchesOf } from "./branches.js";
import { resolveEnvironment } from "./presets.js";
import { onlyChecks, readingsOf, type Reading } from "./readings.js";
import { relocate } from "./relocate.js";
import { allowForRunTime, misspeltIn } from "./run-time.js";

export interface Attempt {
  readonly diagnostics: readonly Diagnostic[];
  /** Without it, the diagnostics stay as they are. */
  readonly sources?: SourceTable;
}

/** A missing precision is reported once, but shows that the shader relies on another prelude. */
function misfit({ diagnostics }: Attempt): number {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  return errors.some(({ code }) => code === "missing-precision") ? Infinity : errors.length;
}

/**
 * Calls `attempt` for each variant of `options.environment`, and gives the first result without
 * errors, or else the one with the fewest. Its diagnostics are placed in the user's files.
 */
export function checkInEnvironment<Result extends Attempt>(
  source: SourceText,
  options: CompileOptions,
  attempt: (text: string, options: CompileOptions) => Result,
): Result {
  const shader = decode(source);
  const environment = resolveEnvironment(options.environment ?? { webgl: false });
  // A module needs the value of every macro.
  const isOpen = environment.open && onlyChecks(options);
  function settled(reading: Reading): Result {
    const result = attempt(reading.text, reading.options);
    const { sources, diagnostics } = result;
    if (!sources) return result;
    const chunkNames = Object.keys(environment.chunks ?? {});
    const kept = isOpen ? allowForRunTime(diagnostics, sources, chunkNames) : diagnostics;
    return { ...result, diagnostics: kept.map((each) => relocate(each, sources, shader.length)) };
  }
  const results: Result[] = [];
  for (const reading of readingsOf(shader, environment, options)) {
    const result = settled(reading);
    results.push(result);
    if (hasErrors(result.diagnostics)) continue;
    const others = isOpen
      ? branchesOf(reading.text).map((text) => settled({ ...reading, text }))
      : [];
    return { ...result, diagnostics: [...result.diagnostics, ...misspeltIn(others)] };
  }
  return results.reduce((best, next) => (misfit(next) < misfit(best) ? next : best));
}

export function surround(frontEnd: FrontEnd): FrontEnd {
  return {
    check: (source, options) =>
      checkInEnvironment(source, options, (text, own) => frontEnd.check(text, own)),
    preprocess: (source, options) =>
      checkInEnvironment(
        source,
        options,
        (text, own) => frontEnd.preprocess?.(text, own) ?? { text, diagnostics: [] },
      ),
  };
}
