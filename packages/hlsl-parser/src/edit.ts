/** The common jobs, each from a text to a text. */
import { inserter, remover, renamer } from "@x/syntax/edit";
import { HLSL } from "./tools/items.js";
import { HLSL_MEMBERS } from "./tools/members.js";

export type { EditResult, InsertPlace, Neighbour, RemoveOptions, TextEdit } from "@x/syntax/edit";

export const rename = /* @__PURE__ */ renamer(HLSL, HLSL_MEMBERS);
export const removeUnused = /* @__PURE__ */ remover(HLSL);
export const insert = /* @__PURE__ */ inserter(HLSL);
