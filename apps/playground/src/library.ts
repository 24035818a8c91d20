/** The list of shaders to open: the user's drafts, and the examples. */
import { byId, element } from "./dom.js";
import { listDrafts, readDraft } from "./drafts.js";
import { EXAMPLES } from "./examples/index.js";
import type { Shader } from "./shader.js";

export function shaderIn(slot: string): Shader | undefined {
  const example = EXAMPLES.find((_, index) => slot === `example:${index}`);
  return example ? { source: example.source, settings: {} } : readDraft(slot);
}

function group(label: string, options: HTMLOptionElement[]): HTMLElement[] {
  return options.length > 0 ? [Object.assign(element("optgroup", ...options), { label })] : [];
}

function titleOf(slot: string): string {
  const started = new Date(Number(slot.slice("draft:".length)));
  return started.toLocaleString(undefined, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

/** Returns the function that marks the open one. */
export function createLibrary(open: (slot: string) => void): (slot: string) => void {
  const select = byId("example", HTMLSelectElement);
  select.addEventListener("change", () => open(select.value));
  return (slot) => {
    select.replaceChildren(
      Object.assign(new Option("Shaders", ""), { hidden: true }),
      ...group(
        "Your shaders",
        listDrafts().map((draft) => new Option(titleOf(draft), draft)),
      ),
      ...group(
        "Examples",
        EXAMPLES.map(({ title }, index) => new Option(title, `example:${index}`)),
      ),
    );
    select.value = slot;
    if (select.selectedIndex < 0) select.value = "";
  };
}
