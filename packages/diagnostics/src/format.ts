/** The one-line form, in the frame that editors and build tools expect of glslang. */
import type { Diagnostic } from "./diagnostic.js";

export interface FormatOptions {
  /** Call the main file by its name, not by its source number. */
  mainFileName?: boolean;
  /** Add the column after the line. */
  column?: boolean;
}

/** Control characters from the source must not reach a terminal, or start a line of output. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, "\uFFFD");
}

/** `ERROR: 0:4: message`, without a line end. */
export function formatDiagnostic(diagnostic: Diagnostic, options: FormatOptions = {}): string {
  const { anchor, severity, file, message } = diagnostic;
  let place = "";
  if (anchor) {
    const named = options.mainFileName && anchor.sourceNumber === 0;
    const source = anchor.name ?? (named ? file : anchor.sourceNumber);
    place = `${source}:${anchor.line}${options.column ? `:${anchor.column}` : ""}: `;
  }
  return printable(`${severity.toUpperCase()}: ${place}${message}`);
}
