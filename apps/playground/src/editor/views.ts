/** The two CodeMirror views. Neither takes the Tab key, so the keyboard can always leave them. */
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput, type Language } from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import { ASSIST } from "./assist.js";
import { LINE_MARKS } from "./marks.js";
import { SESSION } from "./session.js";
import { COLOURS, SHADER } from "./syntax.js";

const underline = (colour: string) => ({
  backgroundImage: "none",
  backgroundColor: `color-mix(in srgb, var(${colour}) 22%, transparent)`,
  textDecoration: `underline wavy 1.5px var(${colour})`,
  textDecorationSkipInk: "none",
  textUnderlineOffset: "3px",
});

const THEME = EditorView.theme({
  "&": { height: "100%", fontSize: "13px" },
  "&.cm-focused": { outline: "none", boxShadow: "inset -2px 0 var(--accent)" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6", scrollbarWidth: "thin" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--text)" },
  ".cm-line": { padding: "0 14px" },
  ".cm-gutters": {
    border: "0",
    paddingLeft: "6px",
    background: "var(--panel)",
    color: "var(--muted)",
  },
  ".cm-activeLine": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: "var(--tint)" },
  ".cm-tooltip, .cm-panels": {
    border: "1px solid var(--line)",
    background: "var(--raised)",
    color: "var(--text)",
  },
  ".hover": { maxWidth: "min(560px, 90vw)", padding: "6px 10px" },
  ".hover pre": { margin: "0 0 4px", fontFamily: "var(--mono)", whiteSpace: "pre-wrap" },
  ".cm-line.faulty": { background: "color-mix(in srgb, var(--error) 10%, transparent)" },
  ".cm-line.revealed": { background: "color-mix(in srgb, var(--accent) 20%, transparent)" },
  ".cm-lintRange-error": underline("--error"),
  ".cm-lintRange-warning": underline("--warning"),
});

const shared = (label: string) => [
  THEME,
  COLOURS,
  LINE_MARKS,
  highlightSpecialChars(),
  keymap.of(defaultKeymap),
  EditorView.contentAttributes.of({ "aria-label": label }),
];

export function sourceState(onUpdate: (update: ViewUpdate) => void): EditorState {
  return EditorState.create({
    extensions: [
      shared("Shader source"),
      SHADER,
      SESSION,
      ASSIST,
      EditorView.lineWrapping,
      lintGutter(),
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      highlightActiveLine(),
      keymap.of([...historyKeymap, ...lintKeymap]),
      EditorView.updateListener.of(onUpdate),
    ],
  });
}

export function outputState(language: Language): EditorState {
  return EditorState.create({
    extensions: [shared("Compiler output"), language, EditorState.readOnly.of(true)],
  });
}

export function replaceText(view: EditorView, text: string): void {
  view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
}
