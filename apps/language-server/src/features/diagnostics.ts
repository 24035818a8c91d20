/** The diagnostics of one open file, out of those of the shader that it is part of. */
import { basename } from "pathe";
import { fileAt, type Diagnostic, type Place, type SourceFile } from "@x/diagnostics";
import * as protocol from "vscode-languageserver-types";
import type { Project } from "../host.js";
import { withoutComments } from "../text/tokens.js";
import type { Shader } from "../shader.js";
import type { Workspace } from "../workspace.js";
import { rangeIn } from "./request.js";

const TOP = protocol.Range.create(0, 0, 0, 0);

export function placeRange({ start, end }: Place): protocol.Range {
  const point = ({ line, column }: Place["start"]) => ({
    line: Math.max(line - 1, 0),
    character: Math.max(column - 1, 0),
  });
  return { start: point(start), end: point(end) };
}

/** The range of a line, without its indentation. */
function lineAround({ text }: SourceFile, offset: number): [start: number, end: number] {
  let start = offset;
  while (start > 0 && !"\r\n".includes(text[start - 1])) start--;
  const [line, indentation] = /^([ \t]*).*/.exec(text.slice(start)) ?? ["", ""];
  return [start + indentation.length, start + line.length];
}

/** The `#include` line of `path` that leads to the file of a diagnostic. */
function includeRange(
  { sources }: Shader,
  path: string,
  { anchor }: Diagnostic,
): protocol.Range | null {
  let file = anchor && fileAt(sources, anchor.position);
  while (file) {
    const { includedAt } = file;
    file = fileAt(sources, includedAt);
    if (file?.name !== path) continue;
    const [start, end] = lineAround(file, includedAt - file.base);
    return rangeIn(file, start, end - start);
  }
  return null;
}

/** A name with a capital that a header does not declare may be its includer's macro or type. */
function hasForeignName(shader: Shader, { file: name, start }: Diagnostic): boolean {
  const file = shader.sources.files.find((candidate) => candidate.name === name);
  const line = withoutComments(file?.text.slice(...lineAround(file, start.offset)) ?? "");
  return (line.match(/\b[A-Z]\w*/g) ?? []).some(
    (word) => !shader.index().mentions.some((mention) => mention.declares && mention.name === word),
  );
}

/** What is wrong with a header whatever includes it. */
function certainInHeader(shader: Shader): Diagnostic[] {
  const fromParser = new Set(shader.syntaxErrors.map(({ code }) => code));
  return shader.diagnostics.flatMap((diagnostic) => {
    const { code } = diagnostic;
    // An includer's folder is searched too, and its macros decide whether an #error is reached.
    if (code === "include-not-found") return { ...diagnostic, severity: "warning" };
    if (code === "error-directive") return [];
    const certain = fromParser.has(code)
      ? !hasForeignName(shader, diagnostic)
      : shader.language.selfEvident.has(code);
    return certain ? diagnostic : [];
  });
}

/** Those that are worth showing. */
export function reported(shader: Shader): readonly Diagnostic[] {
  if (shader.template?.isCheckable === false) return [];
  return shader.profile.header ? certainInHeader(shader) : shader.diagnostics;
}

export function toProtocol(
  workspace: Workspace,
  { severity, code, message, notes }: Pick<Diagnostic, "severity" | "code" | "message" | "notes">,
  range: protocol.Range,
): protocol.Diagnostic {
  // An environment's text and the settings' macros are in no file.
  const isInFile = (place: Place | null): place is Place => place?.file.startsWith("<") === false;
  return {
    range,
    severity: protocol.DiagnosticSeverity[severity === "error" ? "Error" : "Warning"],
    code,
    source: "xshade",
    message: [message, ...notes.flatMap((note) => (note.place ? [] : note.message))].join("\n"),
    relatedInformation: notes.flatMap(({ place, message: text }) =>
      isInFile(place)
        ? {
            location: { uri: workspace.uriOf(place.file), range: placeRange(place) },
            message: text,
          }
        : [],
    ),
  };
}

function projectProblem(workspace: Workspace, { problem }: Project): protocol.Diagnostic[] {
  if (!problem) return [];
  const { message, place } = problem;
  const notes = [{ message: "the project file is not used until this is mended", place }];
  return [toProtocol(workspace, { severity: "error", code: "project-file", message, notes }, TOP)];
}

export function diagnosticsOf(
  workspace: Workspace,
  shaders: readonly Shader[],
  path: string,
): protocol.Diagnostic[] {
  const inShader = (shader: Shader): protocol.Diagnostic[] =>
    reported(shader).flatMap((diagnostic) => {
      const { file, message, notes } = diagnostic;
      if (file === path) return toProtocol(workspace, diagnostic, placeRange(diagnostic));
      // What is in no file comes from the settings, and is shown at the top.
      if (file.startsWith("<"))
        return toProtocol(
          workspace,
          { ...diagnostic, message: `in the settings: ${message}` },
          TOP,
        );
      const range = includeRange(shader, path, diagnostic);
      const summary = {
        ...diagnostic,
        message: `in ${basename(file)}:${diagnostic.start.line}: ${message}`,
        notes: [{ message, place: diagnostic }, ...notes],
      };
      return range ? toProtocol(workspace, summary, range) : [];
    });
  const problems = shaders.slice(0, 1).flatMap(({ project }) => projectProblem(workspace, project));
  return [...problems, ...shaders.flatMap(inShader)];
}
