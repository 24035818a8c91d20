/** The common jobs, each from a text to a text. */
import { decode, type SourceText } from "@x/preprocessor";
import {
  insertIn,
  removeUnusedIn,
  renameIn,
  type EditResult,
  type InsertPlace,
  type RemoveOptions,
} from "@x/syntax/edit";
import { HLSL } from "./tools/items.js";
import { HLSL_MEMBERS } from "./tools/members.js";

export type { EditResult, InsertPlace, Neighbour, RemoveOptions, TextEdit } from "@x/syntax/edit";

/**
 * Renames a global or a macro by its name, a field as `"Light.color"`, or any name by an offset in
 * it, in every branch and every macro. It is refused if another name would change its meaning.
 */
export function rename(source: SourceText, target: string | number, to: string): EditResult {
  return renameIn(decode(source), target, to, { ...HLSL, ...HLSL_MEMBERS });
}

/** Removes the functions, types and variables that no build uses, with their comments. */
export function removeUnused(source: SourceText, options: RemoveOptions = {}): EditResult {
  return removeUnusedIn(decode(source), options, HLSL);
}

/** Inserts code as it is written, with its directives and comments. */
export function insert(source: SourceText, code: string, place: InsertPlace): EditResult {
  return insertIn(decode(source), code, place, HLSL);
}
