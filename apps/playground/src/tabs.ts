/** A tab for each stage's output, with the keys of the WAI-ARIA tabs pattern. */
import type { Language } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import type { OutputName, Report } from "./compiler/report.js";
import { byId, element } from "./dom.js";
import { LISTING, SHADER } from "./editor/syntax.js";
import { outputState, replaceText } from "./editor/views.js";

const TABS: readonly { name: OutputName; label: string; syntax: Language }[] = [
  { name: "preprocessed", label: "Preprocessed", syntax: SHADER },
  { name: "syntax", label: "Syntax tree", syntax: LISTING },
  { name: "intermediate", label: "Intermediate tree", syntax: LISTING },
  { name: "spirv", label: "SPIR-V", syntax: LISTING },
  { name: "wgsl", label: "WGSL", syntax: SHADER },
  { name: "reflection", label: "Reflection", syntax: LISTING },
];

const KEYS: Readonly<Record<string, ((index: number) => number) | undefined>> = {
  ArrowLeft: (index) => (index + TABS.length - 1) % TABS.length,
  ArrowRight: (index) => (index + 1) % TABS.length,
  Home: () => 0,
  End: () => TABS.length - 1,
};

const NO_OUTPUT = "Errors in the source kept this stage from running.";

/** Returns the function that shows new outputs. */
export function createTabs(): (outputs: Report["outputs"]) => void {
  const list = byId("tabs", HTMLElement);
  const panel = byId("output", HTMLElement);
  const view = new EditorView({ parent: panel });
  let selected = TABS.findIndex(({ name }) => name === "spirv");
  let outputs: Report["outputs"] | undefined;

  const buttons = TABS.map(({ name, label }, index) => {
    const button = Object.assign(element("button", label), { id: `tab-${name}`, role: "tab" });
    button.setAttribute("aria-controls", panel.id);
    button.addEventListener("click", () => select(index));
    return button;
  });

  function showText(): void {
    if (!outputs) return;
    const { scrollTop } = view.scrollDOM;
    replaceText(view, outputs[TABS[selected].name] ?? NO_OUTPUT);
    view.scrollDOM.scrollTop = scrollTop;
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
  }

  list.append(...buttons);
  list.addEventListener("keydown", (event) => {
    const move = KEYS[event.key];
    if (!move) return;
    event.preventDefault();
    select(move(selected));
    buttons[selected].focus();
  });
  select(selected);

  return (latest) => {
    outputs = latest;
    showText();
  };
}
