/** The layout declarations of a stage may be spread over its units, but must not disagree. */
import { NO_POSITION } from "@x/diagnostics";
import { staticUsage, variablesOf, type Modes, type Unit } from "@x/intermediate";
import type { LinkLog } from "../log.js";
import { conflictingMode } from "../messages.js";

const inWords = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

function unionOfWords(one: string, other: string): string {
  return [...new Set(`${one} ${other}`.split(" "))].join(" ");
}

/** A use of `gl_FragCoord` without a redeclaration asks for the default conventions. */
function requestedModes(unit: Unit): { [Name in keyof Modes]?: Modes[Name] | false } {
  const usage = staticUsage(unit);
  const used = [...variablesOf(usage, usage.keys())];
  if (!used.some(({ qualifier }) => qualifier.builtIn === "FragCoord")) return unit.modes;
  return { originUpperLeft: false, pixelCenterInteger: false, ...unit.modes };
}

export function mergeModes(target: Unit, unit: Unit, log: LinkLog): void {
  const merged: Modes = { ...unit.modes, ...target.modes };
  const earlier = requestedModes(target);
  for (const [name, value] of Object.entries(requestedModes(unit))) {
    const other = earlier[name as keyof Modes] ?? value;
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
