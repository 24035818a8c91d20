/** Minifies the shaders of a program together, so that what passes between them can be renamed. */
import type { Diagnostic } from "@x/diagnostics";
import type { Stage } from "@x/intermediate";
import { decode } from "@x/preprocessor";
import type { MinifyOptions, MinifyResult, MinifyShader } from "./options.js";
import { nameTogether, rename } from "./passes/rename.js";
import { shrink } from "./passes/shrink.js";
import { readShader } from "./read.js";
import type { Entity, Module } from "./tree/nodes.js";
import { writeModule } from "./tree/write.js";

interface Unit {
  readonly module: Module;
  readonly stage: Stage | undefined;
}

function isVarying({ storage }: Entity, stage: Stage | undefined): boolean {
  return storage === "varying" || storage === (stage === "vertex" ? "out" : "in");
}

/**
 * The variables that may have new names, in groups that must have the same. A varying that the
 * fragment shader does not read keeps its name, since it may be there for transform feedback.
 */
function interfaceGroups(units: readonly Unit[], options: MinifyOptions): Entity[][] {
  const { keep, renameInterface } = options;
  const isPair =
    units.length === 2 &&
    units.some(({ stage }) => stage === "vertex") &&
    units.some(({ stage }) => stage === "fragment");
  const varyings = new Map<string, Entity[]>();
  const others = new Map<string, Entity[]>();
  for (const { module, stage } of units) {
    for (const { entity } of module.items) {
      if (!entity) continue;
      const { name, role, storage } = entity;
      // The versions with `out` have transform feedback, through which a host sees varyings' names.
      if (renameInterface ? role !== "input" && role !== "shared" : storage !== "varying") continue;
      if ((!isPair && storage !== "uniform") || name.startsWith("gl_") || keep?.includes(name))
        continue;
      const groups = isVarying(entity, stage) ? varyings : others;
      if (!groups.get(name)?.push(entity)) groups.set(name, [entity]);
    }
  }
  const groups: Entity[][] = [];
  for (const group of varyings.values()) if (group.length === 2) groups.push(group);
  for (const group of others.values()) groups.push(group);
  return groups;
}

function declares({ items }: Module, name: string): boolean {
  return items.some(({ entity }) => entity?.name === name);
}

/** `fragment` has been shrunk, unless it is the unit itself. */
function shrinkUnit(unit: Unit, fragment: Unit | undefined, { keep }: MinifyOptions): void {
  for (const { entity } of unit.module.items) {
    if (!entity) continue;
    if (keep?.includes(entity.name)) entity.fixed = entity.pinned = true;
    // A stage must declare what the next one reads.
    if (unit !== fragment && entity.storage === "varying")
      entity.pinned ||= !fragment || declares(fragment.module, entity.name);
  }
  shrink(unit.module);
}

/** Shortens the shaders of one program, or a single shader. Bad source gives diagnostics. */
export function minifyProgram(
  shaders: readonly MinifyShader[],
  options: MinifyOptions = {},
): MinifyResult {
  const contents: (Module | string)[] = [];
  const units: Unit[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const shader of shaders) {
    const { stage } = shader;
    // The units of one stage share their globals, so each is only a part.
    const isPart = shaders.reduce((count, other) => count + Number(other.stage === stage), 0) > 1;
    const reading = readShader(isPart ? { ...shader, stage: undefined } : shader, options);
    contents.push(reading.content);
    if (typeof reading.content !== "string") units.push({ module: reading.content, stage });
    for (const diagnostic of reading.diagnostics) diagnostics.push(diagnostic);
  }
  const names = new Map<string, string>();
  if (diagnostics.length > 0)
    return { ok: false, sources: shaders.map(({ source }) => decode(source)), names, diagnostics };
  const fragment = units.find(({ stage }) => stage === "fragment");
  if (fragment) shrinkUnit(fragment, fragment, options);
  for (const unit of units) if (unit !== fragment) shrinkUnit(unit, fragment, options);
  const modules = units.map(({ module }) => module);
  const groups = units.length === shaders.length ? interfaceGroups(units, options) : [];
  const old = groups.map((group) => group[0].name);
  nameTogether(modules, groups);
  if (options.renameInterface) groups.forEach(([{ name }], index) => names.set(old[index], name));
  modules.forEach(rename);
  const sources = contents.map((content) =>
    typeof content === "string" ? content : writeModule(content),
  );
  return { ok: true, sources, names, diagnostics };
}
