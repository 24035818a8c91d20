/** The checks of the calls that do not compile, which the smaller entries leave out. */
import type { MinifyOptions, MinifyShader } from "@x/minify";
import type { IncludeSearch } from "../includes.js";
import { check, checkShaders } from "./check.js";
import { optionSchemas } from "./option-schemas.js";
import { BOOLEAN, fields, FUNCTION, listOf, STRING, type Schema } from "./schema.js";

function minifySchemas(): Record<keyof MinifyOptions, Schema> {
  const { defines, include, preamble, target, webgl } = optionSchemas();
  const own = { keepDirectives: BOOLEAN, keep: listOf(STRING), renameInterface: BOOLEAN };
  return { defines, include, preamble, target, webgl, ...own };
}

let minifySchema: Schema | undefined;

export function checkMinifyCall(shaders: readonly MinifyShader[], options: MinifyOptions): void {
  checkShaders(shaders);
  check("options", options, (minifySchema ??= fields({}, minifySchemas())));
}

export function checkSearch(search: IncludeSearch): void {
  const confine = fields({ roots: listOf(STRING), realPath: FUNCTION });
  const optional = { realPath: FUNCTION, folders: listOf(STRING), confine };
  check("options", search, fields({ read: FUNCTION }, optional));
}
