/** Declaring names and looking them up, the built-in ones included. */
import type { Where } from "@x/diagnostics";
import { isExtensionOn, requireFeature } from "./availability.js";
import { isBuiltinFunction } from "./builtin-functions/index.js";
import {
  builtInAvailability,
  builtInNames,
  findBuiltIn,
  VULKAN_NAMES,
} from "./builtin-variables/index.js";
import type { Context } from "./context.js";
import * as messages from "./messages.js";
import { declaredAt, type Entry } from "./symbols.js";

export function isBuiltInName(name: string): boolean {
  return name.startsWith("gl_");
}

export function lookupName(context: Context, name: string): Entry | null {
  return context.symbols.find(name) ?? (isBuiltInName(name) ? findBuiltIn(context, name) : null);
}

export function reportRedefinition(
  context: Context,
  name: string,
  earlier: Entry,
  where: Where,
): void {
  const report = context.log.report(messages.redefinition, where, name);
  const at = declaredAt(earlier);
  if (at >= 0) report.note("the earlier declaration is here", at);
}

/** GLSL 110 keeps the names of functions apart from those of variables. */
function areApart(earlier: Entry, entry: Entry): boolean {
  const kinds = [earlier.kind, entry.kind];
  return kinds.includes("functions") && kinds.includes("variable");
}

/** From ESSL 300 on, the built-in functions are in the global scope, not in one around it. */
function sharesScopeWithBuiltIns({ es, version, symbols }: Context): boolean {
  return es && version >= 300 && symbols.depth === 0;
}

/** Adds a name to the current scope, unless it is there already, which is reported. */
export function declareName(context: Context, name: string, entry: Entry, where: Where): boolean {
  const earlier = context.symbols.findInScope(name);

  if (earlier && !(context.version === 110 && areApart(earlier, entry))) {
    reportRedefinition(context, name, earlier, where);
    return false;
  }
  if (
    (entry.kind === "variable" || entry.kind === "type") &&
    sharesScopeWithBuiltIns(context) &&
    isBuiltinFunction(context, name)
  ) {
    context.log.report(messages.builtInFunctionName, where, name);
  }
  context.symbols.add(name, entry);
  if (context.recorder && "variable" in entry) context.recorder.declared.push(entry.variable);
  if (entry.kind === "type") context.recorder?.declared.push({ name, ...entry });
  return true;
}

export function checkReservedName(context: Context, name: string, where: Where): void {
  context.webGlRules?.checkName(context, name, where);
  if (!name.includes("__") && !isBuiltInName(name)) return;
  // That extension exists to let a shader declare built-ins of its own.
  if (isExtensionOn(context, "GL_EXT_spirv_intrinsics")) return;
  if (isBuiltInName(name)) context.log.report(messages.reservedPrefix, where, name);
  else if (context.es && context.version < 300)
    context.log.report(messages.reservedUnderscores, where, name);
  else if (!context.webgl) context.log.report(messages.riskyUnderscores, where, name);
}

/** True if the name is a built-in of another version, stage or target, which is reported. */
export function reportAbsentBuiltIn(context: Context, name: string, where: Where): boolean {
  if (!isBuiltInName(name)) return false;
  const successor =
    context.target.api === "vulkan" && context.stage === "vertex" && VULKAN_NAMES.get(name);
  if (successor) {
    context.log.report(messages.renamedForVulkan, where, name, successor);
    return true;
  }
  const row = builtInAvailability(context, name);
  return row !== null && !requireFeature(context, row, `'${name}'`, where);
}

/** The names that a misspelt one may have been meant for. */
export function visibleNames(context: Context, misspelt: string): Iterable<string> {
  const declared = context.symbols.names();
  return misspelt.toLowerCase().startsWith("gl")
    ? [...declared, ...builtInNames(context)]
    : declared;
}
