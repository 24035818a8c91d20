/** Joins the units of one stage into the first of them. */
import { NO_POSITION } from "@x/diagnostics";
import { isFunction, type Unit } from "@x/intermediate";
import type { LinkLog } from "../log.js";
import { duplicateBody, severalEsUnits } from "../messages.js";
import { mergeGlobals, type Aliases } from "./globals.js";
import { mergeModes } from "./modes.js";
import { adoptSources } from "./positions.js";

function checkBodies(target: Unit, unit: Unit, log: LinkLog): void {
  const bodies = new Map(
    target.items.filter(isFunction).map((item) => [item.signature.mangledName, item]),
  );
  for (const { signature, at } of unit.items.filter(isFunction)) {
    const first = bodies.get(signature.mangledName);
    if (first)
      log.conflict(
        duplicateBody,
        { unit: target, at },
        { unit: target, at: first.at },
        signature.name,
      );
  }
}

function appendNew<T>(list: T[], more: readonly T[]): void {
  for (const item of more) if (!list.includes(item)) list.push(item);
}

export function mergeUnit(target: Unit, unit: Unit, aliases: Aliases, log: LinkLog): void {
  if (target.profile === "es") {
    log.report(severalEsUnits, { unit, at: NO_POSITION }, target.sources.files[0].name);
    return;
  }
  target.version = Math.max(target.version, unit.version);
  if (unit.profile === "compatibility" || target.profile === "none") target.profile = unit.profile;
  target.extensions = [...new Set([...target.extensions, ...unit.extensions])].sort();
  appendNew(target.features, unit.features);
  target.features = target.features.filter((feature) => feature !== "callsInOrder");
  appendNew(target.spirvExtensions, unit.spirvExtensions);
  appendNew(target.spirvCapabilities, unit.spirvCapabilities);
  appendNew(target.spirvExecutionModes, unit.spirvExecutionModes);
  target.feedbackStrides = target.feedbackStrides.concat(unit.feedbackStrides);
  mergeModes(target, unit, log);
  adoptSources(target, unit);
  checkBodies(target, unit, log);
  mergeGlobals(target, unit.globals, aliases, log);
  target.items = target.items.concat(unit.items);
}
