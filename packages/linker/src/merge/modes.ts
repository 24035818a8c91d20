/** The layout declarations of a stage may be spread over its units, but must not disagree. */
import { NO_POSITION } from "@x/diagnostics";
import type { Modes, Unit } from "@x/intermediate";
import type { LinkLog } from "../log.js";
import { conflictingMode } from "../messages.js";

const inWords = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

function unionOfWords(one: string, other: string): string {
  return [...new Set(`${one} ${other}`.split(" "))].join(" ");
}

export function mergeModes(target: Unit, unit: Unit, log: LinkLog): void {
  const merged: Modes = { ...unit.modes, ...target.modes };
  for (const [name, value] of Object.entries(unit.modes)) {
    const other = merged[name as keyof Modes];
    if (value === undefined || other === value || name === "blendEquations") continue;
    const file = target.sources.files[0].name;
    log.report(
      conflictingMode,
      { unit, at: NO_POSITION },
      inWords(name),
      String(value),
      String(other),
      file,
    );
  }
  if (merged.blendEquations && unit.modes.blendEquations) {
    merged.blendEquations = unionOfWords(merged.blendEquations, unit.modes.blendEquations);
  }
  target.modes = merged;
}
