/** Each diagnostic is defined once, in a `messages` file or folder of its package. */
import type { Diagnostic, Note, Place, Point, Severity } from "./diagnostic.js";
import { locate, type Location, type Position, type SourceTable, type Span } from "./sources.js";

export interface Definition<Args extends unknown[]> {
  readonly severity: Severity;
  readonly code: string;
  readonly format: (...args: Args) => string;
}

export function defineError<Args extends unknown[]>(
  code: string,
  format: (...args: Args) => string,
): Definition<Args> {
  return { severity: "error", code, format };
}

export function defineWarning<Args extends unknown[]>(
  code: string,
  format: (...args: Args) => string,
): Definition<Args> {
  return { severity: "warning", code, format };
}

export type Where = Span | Position;

/** A diagnostic that was just reported, and can still take notes. */
export interface Report {
  note(message: string, where?: Where): Report;
}

const NOWHERE: Point = { offset: 0, line: 0, column: 0 };

function point(location: Location | null): Point {
  if (!location) return NOWHERE;
  return { offset: location.offset, line: location.line, column: location.column };
}

export class Log {
  readonly sources: SourceTable;
  readonly diagnostics: Diagnostic[] = [];
  errorCount = 0;

  constructor(sources: SourceTable) {
    this.sources = sources;
  }

  report<Args extends unknown[]>(
    definition: Definition<Args>,
    where: Where,
    ...args: Args
  ): Report {
    const notes: Note[] = [];
    const anchor = locate(this.sources, typeof where === "number" ? where : where.at);
    if (definition.severity === "error") this.errorCount++;
    this.diagnostics.push({
      severity: definition.severity,
      code: definition.code,
      message: definition.format(...args),
      ...this.place(where),
      anchor: anchor && {
        name: anchor.logicalName,
        sourceNumber: anchor.sourceNumber,
        line: anchor.logicalLine,
        column: anchor.column,
      },
      notes,
    });
    const report: Report = {
      note: (message, noteWhere) => {
        notes.push({ message, place: noteWhere === undefined ? null : this.place(noteWhere) });
        return report;
      },
    };
    return report;
  }

  private place(where: Where): Place {
    const start = locate(this.sources, typeof where === "number" ? where : where.start);
    const end = typeof where === "number" ? start : locate(this.sources, where.end);
    const file = start?.file ?? this.sources.files[0];
    return { file: file.name, start: point(start), end: point(end?.file === file ? end : start) };
  }
}
