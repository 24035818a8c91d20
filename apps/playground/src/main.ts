/** Joins the controls, the worker and the panes. */
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { compiler, startCompiler } from "./compiler/client.js";
import { byId, copyText, notify } from "./dom.js";
import { lastSlot, remember } from "./drafts.js";
import { changeSettings, replaceSource, session, shaderOf } from "./editor/session.js";
import { sourceState } from "./editor/views.js";
import { createLibrary, shaderIn } from "./library.js";
import { createPreview } from "./preview/preview.js";
import { createSettings } from "./settings.js";
import { fromFragment, toFragment } from "./share.js";
import { showDiagnostics, showSummary, showTimings } from "./status.js";
import { createTabs } from "./tabs.js";

const editor = new EditorView({
  parent: byId("editor", HTMLElement),
  state: sourceState(onUpdate),
});
const minifyButton = byId("minify", HTMLButtonElement);
const tabs = createTabs();
const showPicture = createPreview();
const showSlot = createLibrary(open);
const showSettings = createSettings((settings) => changeSettings(editor, settings));
const compile = startCompiler({
  onReport(report) {
    const { source, settings } = shaderOf(editor.state);
    showSettings(settings, report);
    minifyButton.hidden = report.reading.language !== "glsl";
    showDiagnostics(report.diagnostics, editor);
    tabs.show(report.outputs);
    showTimings(report.timings);
    void showPicture(report.drawable, source);
  },
  onFailure: (message) => showSummary("error", `The compiler failed: ${message}`),
});

function onUpdate({ state, startState, docChanged, transactions }: ViewUpdate): void {
  if (transactions.some((each) => each.isUserEvent("select")))
    tabs.reveal(state.doc.lineAt(state.selection.main.head).number);
  if (!docChanged && state.field(session) === startState.field(session)) return;
  const { slot } = state.field(session);
  const shader = shaderOf(state);
  notify(
    remember(slot, shader) ? "" : "This browser keeps no drafts here: Share before you leave.",
  );
  // A reload must bring back what was typed, and not the link that it started from.
  if (slot !== "link" && location.hash)
    history.replaceState(null, "", location.pathname + location.search);
  showSlot(slot);
  compile(shader);
}

/** The first text is no step of Undo. */
const hasOpened = (): boolean => editor.state.field(session).slot !== "";

function open(slot: string): void {
  const shader = shaderIn(slot);
  if (shader)
    replaceSource(editor, shader.source, { settings: shader.settings, slot }, hasOpened());
  else open("example:0");
}

async function openAddress(): Promise<void> {
  const { hash } = location;
  const shared = await fromFragment(hash);
  if (shared)
    replaceSource(editor, shared.source, { settings: shared.settings, slot: "link" }, hasOpened());
  else if (!hasOpened()) open(lastSlot());
  if (hash && !shared) notify("The link is damaged, so its shader was not opened.");
}

async function share(): Promise<void> {
  history.replaceState(null, "", await toFragment(shaderOf(editor.state)));
  notify((await copyText(location.href)) ? "Link copied" : "The link is in the address bar");
}

async function rewrite(job: "format" | "minify"): Promise<void> {
  const before = editor.state;
  const text = await compiler[job](shaderOf(before));
  if (editor.state.doc !== before.doc) return;
  if (text === null) return notify("Mend the errors first.");
  replaceSource(editor, text);
  editor.focus();
  if (job === "minify")
    notify(`${before.doc.length} characters became ${text.length}. Undo brings them back.`);
}

byId("share", HTMLButtonElement).addEventListener("click", () => void share());
byId("format", HTMLButtonElement).addEventListener("click", () => void rewrite("format"));
minifyButton.addEventListener("click", () => void rewrite("minify"));
addEventListener("hashchange", () => void openAddress());
void openAddress();
