/** Joins the controls, the worker and the panes. */
import { EditorView } from "@codemirror/view";
import { startCompiler } from "./compiler/client.js";
import { byId } from "./dom.js";
import { replaceText, sourceState } from "./editor/views.js";
import { EXAMPLES } from "./examples/index.js";
import { createPreview } from "./preview/preview.js";
import { STAGE_LABELS, type Shader } from "./shader.js";
import { fromFragment, toFragment } from "./share.js";
import { showDiagnostics, showSummary, showTimings } from "./status.js";
import { createTabs } from "./tabs.js";

const example = byId("example", HTMLSelectElement);
const language = byId("language", HTMLSelectElement);
const stage = byId("stage", HTMLSelectElement);
const optimize = byId("optimize", HTMLInputElement);
const notice = byId("notice", HTMLElement);

const editor = new EditorView({ parent: byId("editor", HTMLElement), state: sourceState(onEdit) });
const showOutputs = createTabs();
const showPicture = createPreview();
const compile = startCompiler({
  onReport(report) {
    showDiagnostics(report.diagnostics, editor);
    showOutputs(report.outputs);
    showTimings(report.timings);
    void showPicture(report);
  },
  onFailure: (message) => showSummary("error", `The compiler failed: ${message}`),
});

function currentShader(): Shader {
  return {
    source: editor.state.doc.toString(),
    language: language.value as Shader["language"],
    stage: stage.value as Shader["stage"],
    optimize: optimize.checked,
  };
}

function onEdit(): void {
  example.value = "";
  notice.textContent = "";
  compile(currentShader());
}

/** It is an edit like any other, so undo brings the user's own text back. */
function open(shader: Omit<Shader, "optimize">): void {
  language.value = shader.language;
  stage.value = shader.stage;
  replaceText(editor, shader.source);
  editor.dispatch({ selection: { anchor: 0 } });
  editor.scrollDOM.scrollTo(0, 0);
  onEdit();
}

function openExample(index: number): void {
  open(EXAMPLES[index]);
  example.value = String(index);
}

async function openAddress(): Promise<void> {
  const shared = await fromFragment(location.hash);
  if (shared) {
    optimize.checked = shared.optimize;
    open(shared);
    return;
  }
  if (editor.state.doc.length === 0) openExample(0);
  if (location.hash) notice.textContent = "The link is damaged, so its shader was not opened.";
}

async function share(): Promise<void> {
  history.replaceState(null, "", await toFragment(currentShader()));
  try {
    await navigator.clipboard.writeText(location.href);
    notice.textContent = "Link copied";
  } catch {
    notice.textContent = "The link is in the address bar";
  }
}

example.append(...EXAMPLES.map(({ title }, index) => new Option(title, String(index))));
stage.append(...Object.entries(STAGE_LABELS).map(([name, label]) => new Option(label, name)));
example.addEventListener("change", () => openExample(Number(example.value)));
for (const control of [language, stage, optimize]) control.addEventListener("change", onEdit);
byId("share", HTMLButtonElement).addEventListener("click", () => void share());
addEventListener("hashchange", () => void openAddress());
void openAddress();
