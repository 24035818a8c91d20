/** The controls for how the text is read. The first entry of each list says what the page chose. */
import type { Report } from "./compiler/report.js";
import { byId } from "./dom.js";
import { CHOICE_NAMES, CHOICES, labelOf, type Reading, type Settings } from "./shader.js";

const LISTS = [...CHOICE_NAMES, "entryPoint"] as const;

/** The settings that one language has no use for. */
const UNUSED: Record<Reading["language"], readonly (keyof Reading)[]> = {
  glsl: ["dialect", "entryPoint"],
  hlsl: ["environment"],
};

function describe(reading: Reading): string {
  const names = ["language", "stage", "environment", "entryPoint"] as const;
  const used = names.filter((name) => !UNUSED[reading.language].includes(name));
  return used.map((name) => labelOf(name, reading[name])).join(", ");
}

/** Returns the function that shows the user's settings, and what came of them. */
export function createSettings(
  onChange: (settings: Settings) => void,
): (settings: Settings, report: Report) => void {
  const optimize = byId("optimize", HTMLInputElement);
  const defines = byId("defines", HTMLInputElement);
  const hint = byId("hint", HTMLButtonElement);
  const selects = LISTS.map((name) => ({ name, select: byId(name, HTMLSelectElement) }));
  const others = (): Settings => ({ optimize: optimize.checked, defines: defines.value });

  byId("settings", HTMLElement).addEventListener("change", () => {
    const chosen = selects
      .filter(({ select }) => select.value)
      .map(({ name, select }) => [name, select.value] as const);
    onChange({ ...Object.fromEntries(chosen), ...others() });
  });
  hint.addEventListener("click", () => onChange(others()));

  return (settings, { reading, entryPoints, better }) => {
    for (const { name, select } of selects) {
      const values = name === "entryPoint" ? entryPoints : Object.keys(CHOICES[name]);
      const chosen = values.find((value) => value === settings[name]) ?? "";
      const automatic = chosen ? "Automatic" : `${labelOf(name, reading[name])} (auto)`;
      const options = values.map((value) => new Option(labelOf(name, value), value));
      select.replaceChildren(new Option(automatic, ""), ...options);
      select.value = chosen;
      select.parentElement!.hidden = UNUSED[reading.language].includes(name);
    }
    optimize.checked = settings.optimize ?? false;
    if (document.activeElement !== defines) defines.value = settings.defines ?? "";
    hint.hidden = !better;
    hint.textContent = better ? `It compiles as ${describe(better)}. Read it so` : "";
  };
}
