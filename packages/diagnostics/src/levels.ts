/** Lets a team silence a warning, or make an error of it. */
import type { Diagnostic } from "./diagnostic.js";

export type WarningLevel = "off" | "warning" | "error";

/** `levelOf` is asked about each warning. Errors stay as they are. */
export function withLevels(
  diagnostics: readonly Diagnostic[],
  levelOf: (warning: Diagnostic) => WarningLevel,
): Diagnostic[] {
  return diagnostics.flatMap((diagnostic) => {
    const level = diagnostic.severity === "error" ? "error" : levelOf(diagnostic);
    if (level === "off") return [];
    return level === diagnostic.severity ? diagnostic : { ...diagnostic, severity: level };
  });
}
