/** What the options make of warnings. */
import { withLevels, type Diagnostic } from "@x/diagnostics";
import type { CompileOptions } from "./options.js";

export function judgeWarnings(
  diagnostics: readonly Diagnostic[],
  { suppressWarnings, warnings, warningsAsErrors }: CompileOptions,
): Diagnostic[] {
  if (diagnostics.length === 0) return [];
  // What a module needs of the device is nothing that its author could mend.
  const usual = (code: string) =>
    warningsAsErrors && code !== "needs-device-feature" ? "error" : "warning";
  return withLevels(diagnostics, ({ code }) =>
    suppressWarnings ? "off" : (warnings?.[code] ?? usual(code)),
  );
}
