/** A report's diagnostics, under the text and in a list, and its times. */
import { setDiagnostics } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import type { Diagnostic } from "@x/compiler";
import { byId, element } from "./dom.js";
import { markLines } from "./editor/marks.js";

const MAX_LISTED = 50;

const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? "" : "s"}`;

function rangeOf({ start, end }: Diagnostic, editor: EditorView): { from: number; to: number } {
  const clamp = (offset: number) => Math.max(0, Math.min(offset, editor.state.doc.length));
  return { from: clamp(start.offset), to: clamp(Math.max(start.offset, end.offset)) };
}

function listItem(diagnostic: Diagnostic, editor: EditorView): HTMLElement {
  const { severity, start, message } = diagnostic;
  const place = element(
    "span",
    start.line ? `${severity} ${start.line}:${start.column}` : severity,
  );
  place.className = severity;
  const button = element("button", place, ` ${message}`);
  button.addEventListener("click", () => {
    const { from, to } = rangeOf(diagnostic, editor);
    editor.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    editor.focus();
  });
  return element("li", button);
}

export function showSummary(className: "good" | "warning" | "error", textContent: string): void {
  const summary = byId("summary", HTMLElement);
  // A screen reader would repeat it at each key.
  if (summary.textContent !== textContent) Object.assign(summary, { className, textContent });
}

export function showDiagnostics(diagnostics: readonly Diagnostic[], editor: EditorView): void {
  const marks = diagnostics
    .filter(({ start }) => start.line > 0)
    .map((diagnostic) => ({
      ...rangeOf(diagnostic, editor),
      severity: diagnostic.severity,
      message: [diagnostic, ...diagnostic.notes].map(({ message }) => message).join("\n"),
    }));
  editor.dispatch(setDiagnostics(editor.state, marks));

  const items = diagnostics.slice(0, MAX_LISTED).map((each) => listItem(each, editor));
  byId("problems", HTMLElement).replaceChildren(...items);

  const errors = diagnostics.filter(({ severity }) => severity === "error");
  markLines(editor, errors.map(({ start }) => start.line).filter(Boolean), "faulty");
  const cut =
    diagnostics.length > MAX_LISTED
      ? `; the list has the first ${MAX_LISTED}, and F8 visits all`
      : "";
  if (errors.length > 0) showSummary("error", count(errors.length, "error") + cut);
  else if (diagnostics.length > 0)
    showSummary("warning", count(diagnostics.length, "warning") + cut);
  else showSummary("good", "No problems");
}

export function showTimings(timings: ReadonlyMap<string, number>): void {
  const items = Array.from(timings, ([stage, milliseconds]) =>
    element("li", `${stage} `, element("span", `${milliseconds.toFixed(1)} ms`)),
  );
  byId("timings", HTMLElement).replaceChildren(...items);
}
