/** What the options make of warnings. */
import { withLevels, type Diagnostic } from "@x/diagnostics";
import type { CompileOptions } from "./options.js";

export function judgeWarnings(
  diagnostics: readonly Diagnostic[],
  { suppressWarnings, warnings, warningsAsErrors }: CompileOptions,
): Diagnostic[] {
  const usual = warningsAsErrors ? "error" : "warning";
  return withLevels(diagnostics, ({ code }) =>
    suppressWarnings ? "off" : (warnings?.[code] ?? usual),
  );
}
