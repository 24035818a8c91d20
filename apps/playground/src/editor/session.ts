/** The settings live in the editor's state beside the text, so that Undo brings both back. */
import { invertedEffects, isolateHistory } from "@codemirror/commands";
import {
  StateEffect,
  StateField,
  Transaction,
  type EditorState,
  type Extension,
} from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { Settings, Shader } from "../shader.js";

export interface Session {
  readonly settings: Settings;
  /** Where the text belongs: `example:N`, `link`, or `draft:ID` once the user has changed it. */
  readonly slot: string;
}

export const isDraft = (slot: string): boolean => slot.startsWith("draft:");
const ownSlot = (slot: string): string => (isDraft(slot) ? slot : `draft:${Date.now()}`);

const setSession = StateEffect.define<Session>();

export const session = StateField.define<Session>({
  create: () => ({ settings: {}, slot: "" }),
  update(value, { effects, docChanged }) {
    const set = effects.findLast((effect) => effect.is(setSession));
    if (set) return set.value;
    return docChanged && !isDraft(value.slot) ? { ...value, slot: ownSlot(value.slot) } : value;
  },
});

export const SESSION: Extension = [
  session,
  invertedEffects.of(({ effects, startState }) =>
    effects.some((effect) => effect.is(setSession))
      ? [setSession.of(startState.field(session))]
      : [],
  ),
];

export function shaderOf(state: EditorState): Shader {
  return { source: state.doc.toString(), settings: state.field(session).settings };
}

const OWN_STEP = isolateHistory.of("full");

/** One step of Undo. */
export function replaceSource(
  view: EditorView,
  source: string,
  next?: Session,
  isUndoable = true,
): void {
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: source },
    selection: { anchor: 0 },
    effects: next && setSession.of(next),
    annotations: isUndoable ? OWN_STEP : Transaction.addToHistory.of(false),
    scrollIntoView: true,
  });
}

export function changeSettings(view: EditorView, settings: Settings): void {
  const slot = ownSlot(view.state.field(session).slot);
  view.dispatch({ effects: setSession.of({ settings, slot }), annotations: OWN_STEP });
}
