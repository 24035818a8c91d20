/** Tints whole lines: those with errors in the source, and in an output those of one source line. */
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";

const setMarks = StateEffect.define<DecorationSet>();

export const LINE_MARKS = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Lines count from 1. */
export function markLines(view: EditorView, lines: readonly number[], className: string): void {
  const { doc } = view.state;
  const mark = Decoration.line({ class: className });
  const ranges = [...new Set(lines)]
    .filter((line) => line <= doc.lines)
    .map((line) => mark.range(doc.line(line).from));
  view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
}
