/** What each entry point of a module reaches. */
import { Op } from "../generated/enums.js";
import type { Module } from "../module.js";
import { idPositions } from "../operands.js";
import { definitionsOf } from "../read.js";
import { endOfString } from "../words.js";

export interface EntryPointUses {
  /** Of its OpEntryPoint. */
  readonly operands: number[];
  /** The variables of its interface. */
  readonly listed: ReadonlySet<number>;
  /** Every id that its function, or one that this calls, mentions. */
  readonly used: ReadonlySet<number>;
}

export function usesOfEntryPoints(module: Module): EntryPointUses[] {
  const definitions = definitionsOf(module);
  const mentions = new Map<number, Set<number>>();
  let current: Set<number> | undefined;
  for (const instruction of module.instructions) {
    if (instruction.opcode === Op.Function) mentions.set(instruction.result, (current = new Set()));
    if (current)
      for (const at of idPositions(instruction, definitions) ?? [])
        current.add(instruction.operands[at]);
  }
  return module.instructions
    .filter(({ opcode }) => opcode === Op.EntryPoint)
    .map(({ operands }) => {
      const used = new Set([operands[1]]);
      for (const id of used) for (const next of mentions.get(id) ?? []) used.add(next);
      return { operands, listed: new Set(operands.slice(endOfString(operands, 2))), used };
    });
}
