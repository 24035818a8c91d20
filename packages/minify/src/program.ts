/** Minifies the shaders of a program together, so that what passes between them can be renamed. */
import type { Stage } from "@x/intermediate";
import { decode } from "@x/preprocessor";
import type { MinifyOptions, MinifyResult, MinifyShader } from "./options.js";
import { nameTogether, rename } from "./passes/rename.js";
import { shrink } from "./passes/shrink.js";
import { readShader } from "./read.js";
import { entitiesOf, type Entity, type Module } from "./tree/nodes.js";
import { writeModule } from "./tree/write.js";

interface Unit {
  readonly module: Module;
  readonly stage: Stage | undefined;
}

function globalsOf({ items }: Module): Entity[] {
  return entitiesOf(items);
}

function isVarying({ storage }: Entity, stage: Stage | undefined): boolean {
  return storage === "varying" || storage === (stage === "vertex" ? "out" : "in");
}

/**
 * The variables that may have new names, in groups that must have the same. A varying that the
 * fragment shader does not read keeps its name, since it may be there for transform feedback.
 */
function interfaceGroups(units: readonly Unit[], options: MinifyOptions): Entity[][] {
  const stages = units.map(({ stage }) => stage);
  const isPair = units.length === 2 && stages.includes("vertex") && stages.includes("fragment");
  const varyings = new Map<string, Entity[]>();
  const others = new Map<string, Entity[]>();
  for (const { module, stage } of units) {
    for (const entity of globalsOf(module)) {
      const { name, role } = entity;
      if (
        (role !== "input" && role !== "shared") ||
        name.startsWith("gl_") ||
        options.keep?.includes(name)
      )
        continue;
      const groups = isVarying(entity, stage) ? varyings : others;
      if (isPair || entity.storage === "uniform")
        groups.set(name, [...(groups.get(name) ?? []), entity]);
    }
  }
  const linked = [...varyings.values()].filter((group) => group.length === 2);
  if (options.renameInterface) return linked.concat([...others.values()]);
  // The versions with `out` have transform feedback, through which a host sees varyings' names.
  return linked.filter((group) => group.every(({ storage }) => storage === "varying"));
}

/** Shortens the shaders of one program, or a single shader. Bad source gives diagnostics. */
export function minifyProgram(
  shaders: readonly MinifyShader[],
  options: MinifyOptions = {},
): MinifyResult {
  // The units of one stage share their globals, so each is only a part.
  const isPart = (stage: Stage | undefined): boolean =>
    shaders.filter((other) => other.stage === stage).length > 1;
  const readings = shaders.map((shader) =>
    readShader(isPart(shader.stage) ? { ...shader, stage: undefined } : shader, options),
  );
  const diagnostics = readings.flatMap((reading) => reading.diagnostics);
  const names = new Map<string, string>();
  if (diagnostics.length > 0)
    return { ok: false, sources: shaders.map(({ source }) => decode(source)), names, diagnostics };
  const units: Unit[] = [];
  readings.forEach(({ content }, index) => {
    if (typeof content !== "string") units.push({ module: content, stage: shaders[index].stage });
  });
  const modules = units.map(({ module }) => module);
  // A stage must declare what the next one reads, so the fragment shader goes first.
  const fragment = units.find(({ stage }) => stage === "fragment");
  for (const { module, stage } of fragment ? new Set([fragment, ...units]) : units) {
    const isRead = (name: string) =>
      fragment?.module.items.some(({ entity }) => entity?.name === name);
    for (const entity of globalsOf(module)) {
      if (options.keep?.includes(entity.name)) entity.fixed = entity.pinned = true;
      if (stage !== "fragment" && entity.storage === "varying")
        entity.pinned ||= isRead(entity.name) ?? true;
    }
    shrink(module);
  }
  const groups = units.length === shaders.length ? interfaceGroups(units, options) : [];
  const old = groups.map(([{ name }]) => name);
  nameTogether(modules, groups);
  if (options.renameInterface) groups.forEach(([{ name }], index) => names.set(old[index], name));
  modules.forEach(rename);
  const sources = readings.map(({ content }) =>
    typeof content === "string" ? content : writeModule(content),
  );
  return { ok: true, sources, names, diagnostics };
}
