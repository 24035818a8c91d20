/** What can still be said of a template's shader, whatever its `${...}` hold. */
import type { Diagnostic } from "@x/diagnostics";
import { HOLE_NAME, type Template } from "./templates.js";

const UNDECLARED = /^unknown-(name|function|type)$/;
/** A declaration in a hole may be an overload or a default precision. */
const MAY_BE_SUPPLIED = /^(missing-precision|no-overload|extension-needed)$/;

export function despiteHoles(
  template: Template,
  path: string,
  diagnostics: readonly Diagnostic[],
  syntaxErrors: readonly Diagnostic[],
): Diagnostic[] {
  const { text, holes } = template;
  const isBesideHole = ({ file, start, end }: Diagnostic): boolean => {
    const from = text.lastIndexOf("\n", start.offset - 1);
    const to = `${text}\n`.indexOf("\n", end.offset);
    return file === path && holes.some((hole) => from < hole && hole < to);
  };
  const isInDirective = ({ start }: Diagnostic): boolean =>
    text
      .slice(text.lastIndexOf("\n", start.offset) + 1)
      .trimStart()
      .startsWith("#");
  // Once the parser stumbles over a hole, nothing that follows can be trusted.
  const stumble = syntaxErrors.find((each) => isBesideHole(each) && !isInDirective(each));
  const lostAt = stumble?.start.offset ?? Infinity;
  return diagnostics.flatMap((diagnostic): Diagnostic | [] => {
    const { code, message, file, start, notes } = diagnostic;
    const offset = file === path ? start.offset : template.openFrom + 1;
    // Loaders trim the line break that follows the backtick.
    if (code === "version-not-on-first-line" && !text.slice(0, offset).trim()) return [];
    if (HOLE_NAME.test(message) || (file === path && offset >= lostAt)) return [];
    if (!UNDECLARED.test(code) && isBesideHole(diagnostic)) return [];
    if (offset <= template.openFrom) return diagnostic;
    if (!UNDECLARED.test(code)) return MAY_BE_SUPPLIED.test(code) ? [] : diagnostic;
    const isNearMiss = notes.some((note) => note.message.startsWith("did you mean"));
    return isNearMiss ? { ...diagnostic, severity: "warning" } : [];
  });
}
