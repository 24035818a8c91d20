/** What is done with finished modules: files, listings, validation. */
import { STAGE_SUFFIXES } from "@x/compiler/internal";
import type { Unit } from "@x/intermediate";
import { disassemble, listing, reflect } from "@x/spirv";
import { hexText, makeRule, moduleBytes } from "../files/formats.js";
import { writeOutput } from "../files/write.js";
import type { Io } from "../io.js";
import type { Settings } from "./settings.js";

export interface Module {
  readonly unit: Unit;
  readonly spirv: Uint32Array;
}

function pathOf({ unit }: Module, settings: Settings): string {
  return settings.output ?? `${STAGE_SUFFIXES[unit.stage]}.spv`;
}

export function moduleContent(spirv: Uint32Array, settings: Settings): string | Uint8Array {
  return settings.hex ? hexText(spirv, settings.variableName) : moduleBytes(spirv);
}

export function printModule({ spirv }: Module, settings: Settings, io: Io): void {
  if (settings.listModule) io.stdout.write(listing(spirv));
  if (settings.disassemble) io.stdout.write(disassemble(spirv));
}

export function writeModules(
  modules: readonly Module[],
  sources: readonly string[],
  settings: Settings,
): void {
  // Made first, because a name that a depfile cannot hold must stop the run before any output.
  const rules =
    settings.depfile && modules.map((module) => makeRule(pathOf(module, settings), sources));
  for (const module of modules)
    writeOutput(pathOf(module, settings), moduleContent(module.spirv, settings));
  if (settings.depfile && rules) writeOutput(settings.depfile, rules.join(""));
  if (settings.reflectionFile) {
    writeOutput(
      settings.reflectionFile,
      `${JSON.stringify(
        modules.map(({ spirv }) => reflect(spirv)),
        null,
        2,
      )}\n`,
    );
  }
}
