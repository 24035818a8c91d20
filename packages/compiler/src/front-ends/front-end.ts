import { hasErrors, mergeDiagnostics, type Diagnostic, type SourceTable } from "@x/diagnostics";
import type { Unit } from "@x/intermediate";
import type { Checked } from "../toolchain.js";

/** Joins what a parser and a checker said of one source. */
export function checked(
  parsed: { tree: { sources: SourceTable }; diagnostics: readonly Diagnostic[] },
  result: { unit: Unit | null; diagnostics: readonly Diagnostic[] },
): Checked {
  const diagnostics = mergeDiagnostics(parsed.tree.sources, parsed.diagnostics, result.diagnostics);
  return {
    unit: hasErrors(diagnostics) ? null : result.unit,
    diagnostics,
    sources: parsed.tree.sources,
  };
}
