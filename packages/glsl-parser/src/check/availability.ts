/** Whether a feature exists here, and the error for using it where it does not. */
import type { Where } from "@x/diagnostics";
import { NEVER, type Availability } from "../availability.js";
import type { Extension } from "../extensions.js";
import { versionLine } from "../lexical/version.js";
import type { Context } from "./context.js";
import * as messages from "./messages.js";

const APIS = {
  vulkan: { targets: ["vulkan"], words: "when compiling for Vulkan" },
  spirv: { targets: ["vulkan", "opengl"], words: "when compiling to SPIR-V" },
  notVulkan: { targets: ["opengl", "none"], words: "when not compiling for Vulkan" },
  notSpirv: { targets: ["none"], words: "when not compiling to SPIR-V" },
} satisfies Record<string, { targets: string[]; words: string }>;

export function isExtensionOn(context: Context, extension: Extension): boolean {
  return context.extensions.size > 0 && context.extensions.has(extension);
}

export function isAnyExtensionOn(context: Context, extensions: readonly Extension[]): boolean {
  if (context.extensions.size === 0) return false;
  for (const extension of extensions) if (context.extensions.has(extension)) return true;
  return false;
}

function firstVersion({ es }: Context, row: Availability): number {
  const first = es ? row.es : row.desktop;
  if (first !== undefined) return first;
  return row.extensions || (es ? row.desktop : row.es) !== undefined ? NEVER : 0;
}

function endVersion(context: Context, row: Availability): number {
  if (context.profile === "compatibility") return NEVER;
  return (context.es ? row.esEnd : row.desktopEnd) ?? NEVER;
}

function extensionFloor(context: Context, row: Availability): number {
  return row.extensions ? ((context.es ? row.esFloor : row.desktopFloor) ?? 0) : NEVER;
}

function fitsStage(context: Context, row: Availability): boolean {
  return !row.stages || row.stages.includes(context.stage);
}

function fitsApi(context: Context, row: Availability): boolean {
  return !row.api || APIS[row.api].targets.includes(context.target.api);
}

function fits(context: Context, row: Availability): boolean {
  return (
    fitsStage(context, row) && fitsApi(context, row) && context.version < endVersion(context, row)
  );
}

/** Whether the shader has the feature without any extension. */
export function isCore(context: Context, row: Availability): boolean {
  return context.version >= firstVersion(context, row) && fits(context, row);
}

/** Whether the shader has the feature, or could have it by adding an `#extension` line. */
export function isReachable(context: Context, row: Availability): boolean {
  const { version } = context;
  return (
    (version >= firstVersion(context, row) || version >= extensionFloor(context, row)) &&
    fits(context, row)
  );
}

export function isAvailable(context: Context, row: Availability): boolean {
  const { version } = context;
  if (version >= firstVersion(context, row)) return fits(context, row);
  const isOn = context.extensions.size > 0 && isAnyExtensionOn(context, row.extensions ?? []);
  return isOn && version >= extensionFloor(context, row) && fits(context, row);
}

function languageName(es: boolean, version: number): string {
  return `${es ? "ESSL" : "GLSL"} ${version}`;
}

/** The lines that would allow the feature, as the text of a note. */
function describeRemedy(context: Context, row: Availability): string | null {
  const { es, version } = context;
  const first = firstVersion(context, row);
  const floor = extensionFloor(context, row);
  const remedies: string[] = [];
  if (first !== NEVER) remedies.push(`${versionLine(first, es)} or later`);
  if (row.extensions && floor < first) {
    const lines = row.extensions.map((extension) => `'#extension ${extension} : enable'`);
    const condition = version < floor ? `, with ${versionLine(floor, es)} or later` : "";
    remedies.push(lines.join(" or ") + condition);
  }
  return remedies.length > 0 ? `it is allowed by ${remedies.join(", or by ")}` : null;
}

function reportUnavailable(context: Context, row: Availability, what: string, where: Where): void {
  const { log, es, version } = context;
  const end = endVersion(context, row);
  if (row.stages && !fitsStage(context, row)) {
    log.report(messages.wrongStage, where, what, context.stage, row.stages);
  } else if (row.api && !fitsApi(context, row)) {
    log.report(messages.wrongTarget, where, what, APIS[row.api].words);
  } else if (version >= end) {
    const report = log.report(messages.removedFeature, where, what, languageName(es, end));
    if (!es && version >= 150) report.note(`'#version ${version} compatibility' keeps it`);
  } else {
    const report = isReachable(context, row)
      ? log.report(messages.extensionNeeded, where, what, row.extensions ?? [])
      : log.report(messages.unavailableFeature, where, what, languageName(es, version));
    const remedy = describeRemedy(context, row);
    if (remedy) report.note(remedy);
  }
}

function warnOfExtensions(context: Context, row: Availability, what: string, where: Where): void {
  const extensions = row.extensions ?? [];
  if (extensions.some((extension) => context.extensions.get(extension) === "enable")) return;
  const used = extensions.find((extension) => context.extensions.has(extension)) ?? extensions[0];
  context.log.report(messages.extensionUsed, where, what, used);
}

/** Reports a feature that the shader lacks. `what` is a sentence's subject: "a switch statement". */
export function requireFeature(
  context: Context,
  row: Availability,
  what: string,
  where: Where,
): boolean {
  if (isCore(context, row)) return true;
  const allowed = context.options.relaxedErrors
    ? isReachable(context, row)
    : isAvailable(context, row);
  if (allowed) warnOfExtensions(context, row, what, where);
  else reportUnavailable(context, row, what, where);
  return allowed;
}

export function requireExtension(
  context: Context,
  extensions: readonly Extension[],
  what: string,
  where: Where,
): boolean {
  return requireFeature(context, { extensions }, what, where);
}
