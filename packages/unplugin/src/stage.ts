/** The import of one stage. Where the compiler chooses its numbers, it is linked with its partner. */
import type { CompileOptions } from "@x/compiler";
import { withEnvironmentRules } from "@x/compiler/internal";
import { hasErrors } from "@x/diagnostics";
import { compiledApart, unplaced } from "./messages.js";
import { COMPILERS, type Compiled } from "./modules.js";
import type { Built, Import } from "./plugin.js";
import { pairOf } from "./program/pair.js";
import type { Form } from "./request.js";
import { sourcesOf } from "./text/source.js";

function numbersItself(options: CompileOptions): boolean {
  const { webgl, autoMapLocations, autoMapBindings } = withEnvironmentRules(options);
  return Boolean(webgl || autoMapLocations || autoMapBindings);
}

/** Whether a stage has varyings or resources, on which another must agree. */
function sharesAnything({ stages }: Compiled, { stage }: CompileOptions): boolean {
  if (stages.length === 0 || (stage !== "vertex" && stage !== "fragment")) return false;
  const { inputs, outputs, resources } = stages[0].reflection;
  const varyings = (stage === "vertex" ? outputs : inputs).filter(
    ({ location }) => location !== undefined,
  );
  return varyings.length > 0 || (stage === "vertex" && resources.length > 0);
}

function builtFrom({ stages, layout, pipeline, diagnostics }: Compiled, index: number): Built {
  return { value: { ...stages[index], layout, pipeline }, diagnostics };
}

export function buildStage(request: Import, form: Form): Built {
  const { shader, files } = request;
  const { options } = shader;
  if (form === "source") {
    const { sources, diagnostics } = sourcesOf([shader], files);
    return { value: { source: sources[0] }, diagnostics };
  }
  // WGSL packs varyings and gives samplers bindings, whatever numbers the source has.
  const pair = numbersItself(options) || form === "wgsl" ? pairOf(request) : undefined;
  const linked = pair && COMPILERS[form](pair, files);
  if (pair && linked && !hasErrors(linked.diagnostics))
    return builtFrom(linked, pair.indexOf(shader));

  const alone = COMPILERS[form]([shader], files);
  const isAtRisk = (pair !== undefined || numbersItself(options)) && sharesAnything(alone, options);
  if (!isAtRisk) return builtFrom(alone, 0);
  const error = linked?.diagnostics.find(({ severity }) => severity === "error");
  const reason = error
    ? `it does not link with its partner (${error.message})`
    : "it has no partner";
  const warning = { ...unplaced(compiledApart, reason), file: shader.file.name };
  return builtFrom({ ...alone, diagnostics: [...alone.diagnostics, warning] }, 0);
}
