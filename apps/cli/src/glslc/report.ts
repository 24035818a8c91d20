/** glslc's frame for messages: `file:line: error: text`, and a count at the end. */
import { printable, type Diagnostic } from "@x/diagnostics";

export function diagnosticLine({ anchor, file, severity, message }: Diagnostic): string {
  const place = anchor ? `${anchor.name ?? file}:${anchor.line}` : file;
  return `${printable(`${place}: ${severity}: ${message}`)}\n`;
}

export function countLine(diagnostics: readonly Diagnostic[]): string {
  const counts = (["warning", "error"] as const).flatMap((severity) => {
    const count = diagnostics.filter((diagnostic) => diagnostic.severity === severity).length;
    return count === 0 ? [] : `${count} ${severity}${count === 1 ? "" : "s"}`;
  });
  return counts.length === 0 ? "" : `${counts.join(" and ")} generated.\n`;
}
