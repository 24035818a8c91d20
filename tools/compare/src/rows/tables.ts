/** The front end's own tables. They are in no package's entry, so this reaches into its source. */
export type { Availability } from "../../../../packages/glsl-parser/src/availability.js";
export {
  imageKeywords,
  overloadsOf,
  spellPrototype,
} from "../../../../packages/glsl-parser/src/check/builtin-functions/listing.js";
export { longVectorOf } from "../../../../packages/glsl-parser/src/check/builtin-functions/generic-types.js";
export type {
  BuiltinFunction,
  BuiltinParameter,
} from "../../../../packages/glsl-parser/src/check/builtin-functions/row.js";
export { expandForVector } from "../../../../packages/glsl-parser/src/check/builtin-functions/signature.js";
export { rowsByName } from "../../../../packages/glsl-parser/src/check/builtin-functions/table.js";
export { blockRows } from "../../../../packages/glsl-parser/src/check/builtin-variables/blocks.js";
export { constantRows } from "../../../../packages/glsl-parser/src/check/builtin-variables/constants.js";
export { VARIABLE_TABLES } from "../../../../packages/glsl-parser/src/check/builtin-variables/index.js";
export { LAYOUT_IDS } from "../../../../packages/glsl-parser/src/check/qualifiers/layout-ids.js";
export { modeRows } from "../../../../packages/glsl-parser/src/check/qualifiers/mode-ids.js";
export { builtinType } from "../../../../packages/glsl-parser/src/check/types/keywords.js";
export { EXTENSIONS } from "../../../../packages/glsl-parser/src/extensions.js";
