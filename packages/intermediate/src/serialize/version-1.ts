/**
 * Version 1 left some meaning to the unit's language and to special names. This works it out, as
 * the back ends of that version did. It must never change what an old file means.
 */
import { featuresOfExtensions, type Feature } from "../features.js";
import type { Passing, Variable, VariableRole } from "../tree/symbols.js";
import { walkTree } from "../tree/walk.js";
import { Flag } from "../types/qualifier.js";
import { containsType, hasMembers, isOpaque } from "../types/query.js";
import type { Type } from "../types/type.js";
import type { Unit } from "../unit.js";
import { isRecord } from "./codec.js";

const HLSL_FEATURES: readonly Feature[] = [
  "resourceValues",
  "sharedPadding",
  "stageBindings",
  "memberInterpolation",
  "discardDemotes",
  "rayQuery",
  "meshShaderEXT",
];

/** Makes a unit's row readable, and says whether it had the mode that HLSL 2021 set. */
export function upgradeUnitRow(row: unknown): boolean {
  if (!isRecord(row) || !isRecord(row.modes)) return false;
  const { shortCircuit, ...modes } = row.modes;
  row.modes = modes;
  row.features = [];
  return shortCircuit === true;
}

function roleOf({ name }: Variable): VariableRole {
  if (name.startsWith("anon@")) return "anonymous";
  if (name.endsWith("@count")) return "counter";
  if (name === "@this") return "this";
  return name === "gl_EnableOpacityMicromapEXT" ? "opacityMicromap" : "none";
}

function passingOf({ role, type, qualifier }: Variable, isHlsl: boolean): Passing {
  const { storage, flags } = qualifier;
  const isOriginal = isHlsl
    ? role === "this" || storage === "buffer" || (type.kind === "array" && type.size === 0)
    : containsType(type, isOpaque);
  if (isOriginal || flags & Flag.spirvByReference) return "original";
  return storage === "readOnly" || storage === "uniform" ? "value" : "copy";
}

function upgradeUnit(unit: Unit, hadShortCircuitMode: boolean): void {
  const isHlsl = unit.language === "hlsl";
  const skips = !isHlsl || hadShortCircuitMode;
  unit.features = isHlsl ? [...HLSL_FEATURES] : featuresOfExtensions(unit.extensions);
  if (unit.extensions.includes("GL_EXT_opacity_micromap")) unit.features.push("opacityMicromap");
  for (const item of unit.items) {
    walkTree(item, (node) => {
      if (node.kind === "binary" && (node.op === "logicalAnd" || node.op === "logicalOr"))
        node.shortCircuit = skips && node.type.kind === "scalar";
      if (node.kind !== "function" && node.kind !== "call") return;
      const { parameters } = node.kind === "call" ? node.callee : node.signature;
      for (const parameter of parameters) parameter.passing = passingOf(parameter, isHlsl);
    });
  }
}

export function upgradeVersion1(
  units: readonly Unit[],
  shortCircuitModes: readonly boolean[],
  variables: readonly Variable[],
  types: readonly Type[],
): void {
  variables.forEach((variable) => (variable.role = roleOf(variable)));
  for (const type of types.filter(hasMembers)) {
    if (type.name === "$Global" || type.name === "$Globals") type.role = "globals";
    for (const member of type.members) member.placeholder = member.name.startsWith("/*");
  }
  units.forEach((unit, i) => upgradeUnit(unit, shortCircuitModes[i]));
}
