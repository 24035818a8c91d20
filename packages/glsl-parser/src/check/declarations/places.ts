/** Words for where a declaration stands, as messages use them. */
import type { Where } from "@x/diagnostics";
import type { Layout, Qualifier, Storage } from "@x/intermediate";
import type { Context } from "../context.js";
import { flagWord, memoryWord, storageWord } from "../qualifiers/keywords.js";
import { LAYOUT_IDS } from "../qualifiers/layout-ids.js";
import { misplacedQualifier } from "../qualifiers/messages.js";

export function isInterface(storage: Storage): boolean {
  return storage === "input" || storage === "output";
}

export function isUniformOrBuffer(storage: Storage): boolean {
  return storage === "uniform" || storage === "buffer";
}

/** "a fragment shader input", "a 'uniform' variable". */
export function placeOf(context: Context, storage: Storage, noun = "variable"): string {
  if (isInterface(storage)) return `a ${context.stage} shader ${storage}`;
  const word = storageWord(storage);
  return word
    ? `a '${word}' ${noun}`
    : `a ${context.symbols.depth > 0 ? "local" : "plain global"} ${noun}`;
}

export function layoutWord(layout: Layout, field: keyof Layout): string {
  const value = layout[field];
  if (typeof value === "string") return value;
  return Object.keys(LAYOUT_IDS).find((name) => LAYOUT_IDS[name].field === field) ?? field;
}

export function layoutFields(layout: Layout): (keyof Layout)[] {
  return (Object.keys(layout) as (keyof Layout)[]).filter((field) => layout[field] !== undefined);
}

export function firstField(
  layout: Layout,
  fields: readonly (keyof Layout)[],
): keyof Layout | undefined {
  return fields.find((field) => layout[field] !== undefined);
}

/** Reports one of `flags` if the qualifier has it. */
export function rejectFlags(
  context: Context,
  qualifier: Qualifier,
  flags: number,
  place: string,
  where: Where,
): void {
  const word = flagWord(qualifier.flags & flags);
  if (word) context.log.report(misplacedQualifier, where, word, place);
}

export function rejectMemory(
  context: Context,
  qualifier: Qualifier,
  place: string,
  where: Where,
): void {
  const word = memoryWord(qualifier.memory);
  if (word) context.log.report(misplacedQualifier, where, word, place);
}

/** Reports the first of `fields` that the layout has. */
export function rejectLayout(
  context: Context,
  layout: Layout,
  fields: readonly (keyof Layout)[],
  place: string,
  where: Where,
): void {
  const field = firstField(layout, fields);
  if (field) context.log.report(misplacedQualifier, where, layoutWord(layout, field), place);
}
