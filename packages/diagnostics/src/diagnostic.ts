export type Severity = "error" | "warning";

export interface Point {
  readonly offset: number;
  /** From 1; 0 when the diagnostic has no place in the source. */
  readonly line: number;
  readonly column: number;
}

export interface Place {
  readonly file: string;
  readonly start: Point;
  readonly end: Point;
}

export interface Note {
  readonly message: string;
  readonly place: Place | null;
}

/** The place that the one-line form prints, after `#line` directives. */
export interface Anchor {
  /** Null in the main file, unless a `#line` directive named it. */
  readonly name: string | null;
  readonly sourceNumber: number;
  readonly line: number;
  readonly column: number;
  /** In the source table; it orders diagnostics across included files. */
  readonly position: number;
}

export interface Diagnostic extends Place {
  readonly severity: Severity;
  /** Stable across releases, unlike the message. */
  readonly code: string;
  readonly message: string;
  readonly anchor: Anchor | null;
  readonly notes: readonly Note[];
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some((diagnostic) => diagnostic.severity === "error");
}
