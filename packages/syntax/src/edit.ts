export { inserter, type Insert, type InsertPlace, type Neighbour } from "./edit/insert.js";
export type { EditLanguage, EditResult, Item } from "./edit/job.js";
export { remover, type RemoveUnused, type RemoveOptions } from "./edit/remove-unused.js";
export { isName, meaningOf, renameEdits, renamer, type Rename } from "./edit/rename.js";
export { applyEdits, type TextEdit } from "./text/edits.js";
export type { Member, MemberLanguage } from "./edit/members.js";
export { forcing } from "./analysis/builds.js";
export { Document } from "./text/document.js";
