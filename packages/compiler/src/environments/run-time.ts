/** In an open environment, the errors that a macro or a chunk from the host could mend. */
import { closestName, type Diagnostic, type SourceTable } from "@x/diagnostics";
import { conditionalNames, isConditionalAt } from "./conditionals.js";

const UNDECLARED = new Set(["unknown-name", "unknown-function", "unknown-type"]);
const MACRO_NAME = /^[A-Z][A-Z\d_]*$/;

const isUndeclared = ({ code }: Diagnostic): boolean => UNDECLARED.has(code);

const nameIn = ({ message }: Diagnostic): string => /'([^']*)'/.exec(message)?.[1] ?? "";

const asWarning = (diagnostic: Diagnostic, note: string): Diagnostic => ({
  ...diagnostic,
  severity: "warning",
  notes: [...diagnostic.notes, { message: note, place: null }],
});

function isMissingChunk(diagnostic: Diagnostic, { files }: SourceTable): boolean {
  const { code, file, start, end } = diagnostic;
  if (code !== "include-not-found") return false;
  const text = files.find(({ name }) => name === file)?.text ?? "";
  return text.slice(start.offset, end.offset).includes("<");
}

/** Such as the code for clipping planes, which a check turns on and most scenes do not. */
function isOptionalInChunk({ file, start }: Diagnostic, { files }: SourceTable): boolean {
  const chunk = files.find(({ name, includedAt }) => name === file && includedAt >= 0);
  return file.startsWith("<") && !!chunk && isConditionalAt(chunk.text, start.offset);
}

/** A name close to a known chunk's is a mistake. Without known chunks, nothing can be said. */
function judgeChunk(diagnostic: Diagnostic, known: readonly string[]): Diagnostic[] {
  if (known.length === 0) return [];
  const meant = closestName(nameIn(diagnostic), known);
  if (!meant) return [asWarning(diagnostic, "it is taken to be added at run time")];
  const note = { message: `did you mean <${meant}>?`, place: null };
  return [{ ...diagnostic, notes: [note, ...diagnostic.notes] }];
}

const meantBy = ({ notes }: Diagnostic): string | undefined =>
  /^did you mean '(\w+)'/.exec(notes.at(0)?.message ?? "")?.[1];

/** Chunks have names such as `vUv` and `pow2`, which add to the ends of declared ones. A slip does not. */
function judgeAfterChunk(diagnostic: Diagnostic): Diagnostic[] {
  const [name, meant = ""] = [nameIn(diagnostic), meantBy(diagnostic)];
  const isSlip =
    name[0] === meant[0] && Math.abs(name.length - meant.length) <= 1 && !/\d$/.test(name);
  return isSlip ? [asWarning(diagnostic, "it is taken to come from a chunk")] : [];
}

/** Only a name that is close to a declared one in capitals is worth a warning. */
function judgeMacro(diagnostic: Diagnostic): Diagnostic[] {
  const meant = meantBy(diagnostic);
  const isNearMiss = meant && MACRO_NAME.test(meant);
  return isNearMiss ? [asWarning(diagnostic, "it is taken to be defined at run time")] : [];
}

/** For the errors that are not about an undeclared name. */
function dependsOnMacro({ code, message }: Diagnostic, lacksMacro: boolean): boolean {
  switch (code) {
    case "preprocessor-feature":
      return message.includes("is not defined");
    case "bad-swizzle":
      return /'\.[A-Z][A-Z\d_]+'/.test(message);
    case "index-out-of-range":
      // An array whose size is unknown is given one element.
      return lacksMacro && message.endsWith("[1]");
    default:
      return false;
  }
}

export function allowForRunTime(
  diagnostics: readonly Diagnostic[],
  sources: SourceTable,
  chunkNames: readonly string[],
): Diagnostic[] {
  let conditional: Set<string> | undefined;
  let [lacksChunk, lacksMacro] = [false, false];
  return diagnostics.flatMap((diagnostic) => {
    if (isMissingChunk(diagnostic, sources)) {
      lacksChunk = true;
      return judgeChunk(diagnostic, chunkNames);
    }
    if (diagnostic.code === "error-directive") return asWarning(diagnostic, "a macro may avoid it");
    if (!isUndeclared(diagnostic)) return dependsOnMacro(diagnostic, lacksMacro) ? [] : diagnostic;
    const name = nameIn(diagnostic);
    if (name.startsWith("gl_")) return diagnostic;
    conditional ??= new Set(sources.files.flatMap(({ text }) => conditionalNames(text)));
    lacksMacro ||= MACRO_NAME.test(name);
    if (conditional.has(name)) return [];
    if (MACRO_NAME.test(name)) return judgeMacro(diagnostic);
    if (lacksChunk) return judgeAfterChunk(diagnostic);
    return isOptionalInChunk(diagnostic, sources)
      ? asWarning(diagnostic, "only some scenes and materials need it")
      : diagnostic;
  });
}

/** From checks with other branches on. The program may never take them, so these only warn. */
export function misspeltIn(
  checks: readonly { diagnostics: readonly Diagnostic[] }[],
): Diagnostic[] {
  const errors = checks
    .flatMap(({ diagnostics }) => diagnostics)
    .filter((each) => each.severity === "error" && isUndeclared(each));
  const byPlace = new Map(errors.map((each) => [`${each.file}:${each.start.offset}`, each]));
  return Array.from(byPlace.values(), (each) => asWarning(each, "a macro can turn this branch on"));
}
