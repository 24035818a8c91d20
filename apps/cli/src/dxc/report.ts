/** DXC's frame for messages, which is Clang's: `file:line:column: error: text`. */
import { printable, type Diagnostic, type Note } from "@x/diagnostics";

function noteLine({ place, message }: Note): string {
  const where = place ? `${place.file}:${place.start.line}:${place.start.column}: ` : "";
  return `${where}note: ${message}`;
}

export function diagnosticLines(diagnostic: Diagnostic): string {
  const { anchor, file, severity, message, code, notes } = diagnostic;
  const where = anchor ? `${anchor.name ?? file}:${anchor.line}:${anchor.column}` : file;
  const first = `${where}: ${severity}: ${message} [${severity === "warning" ? "-W" : ""}${code}]`;
  return [first, ...notes.map(noteLine)].map((line) => `${printable(line)}\n`).join("");
}
