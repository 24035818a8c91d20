/** A tab for each stage's output, with the keys of the WAI-ARIA tabs pattern. */
import type { Language } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import type { OutputName, Report } from "./compiler/report.js";
import { byId, copyText, download, element, notify } from "./dom.js";
import { markLines } from "./editor/marks.js";
import { LISTING, SHADER } from "./editor/syntax.js";
import { outputState, replaceText } from "./editor/views.js";

const TABS: readonly { name: OutputName; label: string; syntax: Language; file: string }[] = [
  { name: "preprocessed", label: "Preprocessed", file: "preprocessed.txt", syntax: SHADER },
  { name: "syntax", label: "Syntax tree", file: "syntax.txt", syntax: LISTING },
  { name: "intermediate", label: "Intermediate tree", file: "intermediate.txt", syntax: LISTING },
  { name: "spirv", label: "SPIR-V", file: "shader.spv", syntax: LISTING },
  { name: "wgsl", label: "WGSL", file: "shader.wgsl", syntax: SHADER },
  { name: "reflection", label: "Reflection", file: "reflection.json", syntax: LISTING },
];

const KEYS: Readonly<Record<string, ((index: number) => number) | undefined>> = {
  ArrowLeft: (index) => (index + TABS.length - 1) % TABS.length,
  ArrowRight: (index) => (index + 1) % TABS.length,
  Home: () => 0,
  End: () => TABS.length - 1,
};

const NO_OUTPUT = "This stage did not run.\nThe source has errors, or the\ntarget only checks it.";

export interface Tabs {
  show(outputs: Report["outputs"]): void;
  /** Marks what came from this line of the source, in this tab and the next ones. */
  reveal(line: number): void;
}

export function createTabs(): Tabs {
  const list = byId("tabs", HTMLElement);
  const panel = byId("output", HTMLElement);
  const view = new EditorView({ parent: panel });
  let selected = TABS.findIndex(({ name }) => name === "spirv");
  const [copy, save] = ["copy", "download"].map((id) => byId(id, HTMLButtonElement));
  let outputs: Report["outputs"] | undefined;
  let sourceLine = -1;
  const current = () => outputs?.[TABS[selected].name];

  const buttons = TABS.map(({ name, label }, index) => {
    const button = Object.assign(element("button", label), { id: `tab-${name}`, role: "tab" });
    button.setAttribute("aria-controls", panel.id);
    button.addEventListener("click", () => select(index));
    return button;
  });

  function showText(): void {
    if (!outputs) return;
    const { scrollTop } = view.scrollDOM;
    replaceText(view, current()?.text ?? NO_OUTPUT);
    view.scrollDOM.scrollTop = scrollTop;
    copy.disabled = save.disabled = !current();
  }

  function showOrigins(): void {
    const lines =
      current()?.origins?.flatMap((origin, i) => (origin === sourceLine ? i + 1 : [])) ?? [];
    markLines(view, lines, "revealed");
    if (lines.length === 0) return;
    // Not `scrollIntoView`, which on a phone would also move the page away from the source.
    const { top } = view.lineBlockAt(view.state.doc.line(lines[0]).from);
    view.scrollDOM.scrollTop = top - view.scrollDOM.clientHeight / 3;
  }

  async function copyOutput(): Promise<void> {
    notify(
      (await copyText(current()!.text))
        ? "Copied"
        : "The browser refused to copy. Select the text instead.",
    );
  }

  function select(index: number): void {
    selected = index;
    buttons.forEach((button, other) => {
      button.ariaSelected = String(other === index);
      button.tabIndex = other === index ? 0 : -1;
    });
    panel.setAttribute("aria-labelledby", buttons[index].id);
    view.setState(outputState(TABS[index].syntax));
    view.scrollDOM.scrollTo(0, 0);
    showText();
    showOrigins();
    save.textContent = `Download ${TABS[index].file}`;
  }

  copy.addEventListener("click", () => void copyOutput());
  save.addEventListener("click", () =>
    download(TABS[selected].file, current()!.words?.slice() ?? current()!.text),
  );
  list.append(...buttons);
  list.addEventListener("keydown", (event) => {
    const move = KEYS[event.key];
    if (!move) return;
    event.preventDefault();
    select(move(selected));
    buttons[selected].focus();
  });
  select(selected);

  return {
    show(latest) {
      outputs = latest;
      sourceLine = -1;
      showText();
      showOrigins();
    },
    reveal(line) {
      sourceLine = line;
      showOrigins();
    },
  };
}
