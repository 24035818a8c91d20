/** A library of HLSL: each entry point is compiled for its own stage, and the modules are merged. */
import { hasErrors, type Diagnostic } from "@x/diagnostics";
import type { SourceText } from "@x/preprocessor";
import type { CompileResult } from "./compile.js";
import { emptyLibrary, notInEntry, notMerged } from "./messages.js";
import type { CompileOptions } from "./options.js";
import { changeOptions, checkSource, refusal } from "./pipeline.js";
import type { Toolchain } from "./toolchain.js";

/** What is wrong with the shared source is found once for each entry point. */
function withoutRepeats(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const keyOf = ({ file, start, message }: Diagnostic) => `${file}:${start.offset}:${message}`;
  return [...new Map(diagnostics.map((item) => [keyOf(item), item])).values()];
}

export function compileLibrary(
  toolchain: Toolchain,
  source: SourceText,
  given: CompileOptions,
  compileOne: (options: CompileOptions) => CompileResult,
): CompileResult {
  const options = changeOptions(given, {
    language: "hlsl",
    hlslVersion: given.hlslVersion ?? "2021",
    sourceEntryPoint: undefined,
  });
  const failure = (diagnostics: Diagnostic[]) => ({
    ok: false,
    spirv: new Uint32Array(),
    diagnostics,
  });
  const entryPoints = toolchain.hlsl?.listEntryPoints?.(source, options);
  if (!entryPoints || !toolchain.mergeModules)
    return failure(refusal(options.file, notInEntry, "HLSL"));
  if (entryPoints.length === 0) {
    const exports = toolchain.hlsl?.listExports?.(source, options) ?? [];
    // Only this stage leaves a lookup's derivatives as they are written.
    if (exports.length > 0)
      return compileOne(changeOptions(options, { stage: "fragment", entryPoint: "", exports }));
    // A mistake in the source may be what hides them.
    const { diagnostics } = checkSource(
      source,
      changeOptions(options, { stage: "compute", entryPoint: "" }),
      toolchain,
    );
    return failure(hasErrors(diagnostics) ? diagnostics : refusal(options.file, emptyLibrary));
  }
  const results = entryPoints.map(({ name, stage }) =>
    compileOne(changeOptions(options, { entryPoint: name, stage })),
  );
  const diagnostics = withoutRepeats(results.flatMap((result) => result.diagnostics));
  if (hasErrors(diagnostics)) return failure(diagnostics);
  if (results.length === 1 || results[0].spirv.length === 0) return { ...results[0], diagnostics };
  const { spirv, error } = toolchain.mergeModules(results.map((result) => result.spirv));
  return error
    ? failure(diagnostics.concat(refusal(options.file, notMerged, error)))
    : { ok: true, spirv, diagnostics };
}
