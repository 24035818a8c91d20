/** The import of a vertex and a fragment shader, linked. */
import { hasErrors } from "@x/diagnostics";
import type { Files } from "../files.js";
import { noVertexShader, unplaced } from "../messages.js";
import { COMPILERS } from "../modules.js";
import type { Built, Import } from "../plugin.js";
import type { Form } from "../request.js";
import type { Shader } from "../settings.js";
import { sourcesOf } from "../text/source.js";
import type { Options } from "../types.js";
import { writeDeclaration } from "./declaration.js";
import { declaredTables, tablesOf, type Tables } from "./names.js";
import { pairOf, partnerName } from "./pair.js";

function link(pair: readonly Shader[], files: Files, form: Form): Built & { tables?: Tables } {
  if (form === "source") {
    const { sources, diagnostics } = sourcesOf(pair, files);
    const [vertex, fragment] = sources;
    return { value: { vertex, fragment }, diagnostics, tables: declaredTables(vertex, fragment) };
  }
  const compiled = COMPILERS[form](pair, files);
  const { stages, layout, pipeline, diagnostics } = compiled;
  const value = { vertex: stages.at(0), fragment: stages.at(1), layout, pipeline };
  return { value, diagnostics, tables: stages.length > 0 ? tablesOf(compiled) : undefined };
}

export function buildProgram(request: Import, form: Form, options: Options): Built {
  const { shader, files } = request;
  const pair = pairOf(request);
  if (!pair) {
    const error = unplaced(noVertexShader, partnerName(shader) ?? "");
    return { value: {}, diagnostics: [{ ...error, file: shader.file.name }] };
  }
  const { value, diagnostics, tables } = link(pair, files, form);
  if (tables && options.types !== false && !hasErrors(diagnostics))
    writeDeclaration(shader.file.path, form, tables);
  return { value: Object.assign(value, tables), diagnostics };
}
