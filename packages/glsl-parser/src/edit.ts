/** The common jobs, each from a text to a text. */
import { inserter, remover, renamer } from "@x/syntax/edit";
import { GLSL } from "./tools/items.js";
import { GLSL_MEMBERS } from "./tools/members.js";

export type { EditResult, InsertPlace, Neighbour, RemoveOptions, TextEdit } from "@x/syntax/edit";

export const rename = /* @__PURE__ */ renamer(GLSL, GLSL_MEMBERS);
export const removeUnused = /* @__PURE__ */ remover(GLSL);
export const insert = /* @__PURE__ */ inserter(GLSL);
