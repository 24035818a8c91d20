/** Moves what was said of an environment's text to the place in the user's that led there. */
import {
  fileAt,
  Log,
  type Diagnostic,
  type Place,
  type SourceFile,
  type SourceTable,
  type Span,
} from "@x/diagnostics";

/** `length` is that of the shader, which the epilogue follows in the main file. */
export function relocate(diagnostic: Diagnostic, sources: SourceTable, length: number): Diagnostic {
  const [main] = sources.files;
  const isHosts = ({ file, start }: Place): boolean =>
    file === main.name ? start.offset > length : file.startsWith("<");
  const isOwn = (file: SourceFile | null): boolean => file === main || !file?.name.startsWith("<");
  const notes = diagnostic.notes.map((note) =>
    note.place && isHosts(note.place) ? { ...note, place: null } : note,
  );
  if (!isHosts(diagnostic) || !diagnostic.anchor) return { ...diagnostic, notes };

  let at = diagnostic.anchor.position;
  while (!isOwn(fileAt(sources, at))) at = fileAt(sources, at)?.includedAt ?? -1;
  const isEpilogue = at > length && fileAt(sources, at) === main;
  if (isEpilogue) at = main.text.slice(0, length).trimEnd().length;
  const part = isEpilogue ? "the epilogue" : at < 0 ? "the prelude" : diagnostic.file;

  const log = new Log(sources);
  const { severity, code, message } = diagnostic;
  const format = (): string => `in ${part} of the environment: ${message}`;
  log.report({ severity, code, format }, restOfLine(sources, Math.max(at, 0), isEpilogue));
  const own = notes.filter((note) => !note.message.endsWith("included here"));
  return { ...log.diagnostics[0], notes: [...own, ...log.diagnostics[0].notes] };
}

function restOfLine(sources: SourceTable, start: number, isEmpty: boolean): Span {
  const { text, base } = fileAt(sources, start) ?? sources.files[0];
  const rest = isEmpty ? 0 : text.slice(start - base).search(/[\r\n]|$/);
  return { start, end: start + rest, at: start };
}
