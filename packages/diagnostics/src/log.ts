/** Collects the diagnostics of one phase, and turns positions into files, lines and columns. */
import type { Definition } from "./definition.js";
import type { Diagnostic, Note, Place, Point, Severity } from "./diagnostic.js";
import { LIMITS, type LimitName } from "./limits.js";
import { limitExceeded } from "./messages.js";
import {
  expansionAt,
  locate,
  type Location,
  type Position,
  type SourceTable,
  type Span,
} from "./sources.js";

export type Where = Span | Position;

/** A diagnostic that was just reported, and can still take notes. */
export interface Report {
  /** False once there are so many errors that notes which take a search are not worth making. */
  readonly detailed: boolean;
  note(message: string, where?: Where): Report;
}

const NOWHERE: Point = { offset: 0, line: 0, column: 0 };
const DROPPED: Report = { detailed: false, note: () => DROPPED };
const DETAILED_ERRORS = 20;

function point(location: Location | null): Point {
  if (!location) return NOWHERE;
  return { offset: location.offset, line: location.line, column: location.column };
}

export class Log {
  readonly sources: SourceTable;
  readonly diagnostics: Diagnostic[] = [];
  errorCount = 0;
  warningCount = 0;
  private warningsByCode: Map<string, number> | null = null;

  constructor(sources: SourceTable) {
    this.sources = sources;
  }

  report<Args extends unknown[]>(
    definition: Definition<Args>,
    where: Where,
    ...args: Args
  ): Report {
    const { severity, code } = definition;
    const count = severity === "error" ? ++this.errorCount : this.countWarning(code);
    const { max } = LIMITS.diagnostics;
    if (count <= max) return this.add(severity, code, definition.format(...args), where);
    if (count > max + 1) return DROPPED;
    if (severity === "error")
      this.add(severity, limitExceeded.code, limitExceeded.format(LIMITS.diagnostics), where);
    else
      this.add(
        severity,
        code,
        `this warning was given ${max} times; the rest are not listed`,
        where,
      );
    return DROPPED;
  }

  /** Each kind counts apart, so that one that is silenced cannot crowd out one that is an error. */
  private countWarning(code: string): number {
    const count = ((this.warningsByCode ??= new Map<string, number>()).get(code) ?? 0) + 1;
    this.warningsByCode.set(code, count);
    this.warningCount++;
    return count;
  }

  /** Adds a note to each diagnostic from the one at `first` on, and `suffix` to its message. */
  noteSince(first: number, message: string, where: Where, suffix = ""): void {
    for (let i = first; i < this.diagnostics.length; i++) {
      const { message: before, notes } = this.diagnostics[i];
      const note = { message, place: this.place(where) };
      this.diagnostics[i] = {
        ...this.diagnostics[i],
        message: before + suffix,
        notes: [...notes, note],
      };
    }
  }

  private add(severity: Severity, code: string, message: string, where: Where): Report {
    const notes: Note[] = [];
    const position = typeof where === "number" ? where : where.at;
    const location = locate(this.sources, position);
    const anchor = location && {
      name: location.logicalName,
      sourceNumber: location.sourceNumber,
      line: location.logicalLine,
      column: location.column,
      position,
    };
    this.diagnostics.push({ severity, code, message, ...this.place(where), anchor, notes });
    const report: Report = {
      detailed: this.errorCount <= DETAILED_ERRORS,
      note: (text, noteWhere) => {
        const place = noteWhere === undefined ? null : this.place(noteWhere);
        notes.push({ message: text, place: place?.start === NOWHERE ? null : place });
        return report;
      },
    };
    this.noteOrigin(report, position, location);
    return report;
  }

  private noteOrigin(report: Report, at: Position, location: Location | null): void {
    const expansion = expansionAt(this.sources, at);
    if (expansion) {
      const { name, definedAt: start } = expansion;
      const definition = { start, end: start + name.length, at: start };
      report.note(`in the expansion of the macro '${name}'`, definition);
    }
    if (location && location.file.includedAt >= 0) {
      report.note("the file is included here", location.file.includedAt);
    }
  }

  private place(where: Where): Place {
    const start = locate(this.sources, typeof where === "number" ? where : where.start);
    const end = typeof where === "number" ? start : locate(this.sources, where.end);
    const file = start?.file ?? this.sources.files[0];
    const ordered = start && end?.file === file && end.offset >= start.offset;
    return { file: file.name, start: point(start), end: point(ordered ? end : start) };
  }
}

export function reportLimit(log: Log, name: LimitName, where: Where): void {
  log.report(limitExceeded, where, LIMITS[name]);
}
