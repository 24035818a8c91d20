/** One sentence on each built-in, in plain text. The compiler's own bundles have none of this. */
import type { Language } from "@x/intermediate";
import { environmentRows } from "./environments.js";
import { glslFunctionRows } from "./glsl-functions.js";
import { glslVariableRows } from "./glsl-variables.js";
import { hlslFunctionRows, hlslMethodRows } from "./hlsl.js";
import { sharedRows } from "./shared.js";
import { tableOf } from "./table.js";

const FUNCTIONS = {
  glsl: tableOf(() => [...sharedRows(), ...glslFunctionRows()]),
  hlsl: tableOf(() => [...sharedRows(), ...hlslFunctionRows()]),
};
const METHODS = {
  glsl: tableOf(() => [["length", "How many elements, components or columns there are."]]),
  hlsl: tableOf(hlslMethodRows),
};
const glslVariable = tableOf(glslVariableRows);

export const describeEnvironmentName = tableOf(environmentRows);

export function describeBuiltin(
  language: Language,
  name: string,
  isMember: boolean,
): string | undefined {
  if (language === "glsl" && name.startsWith("gl_")) return glslVariable(name.slice("gl_".length));
  return (isMember ? METHODS : FUNCTIONS)[language](name);
}
