/** A program's attributes, uniforms and resources, as tables by name. */
import type { WebGlLayout } from "@x/compiler";
import { parse, walk } from "@x/glsl-parser";
import type { Compiled } from "../modules.js";
import type { Attribute, Declared, Resource, Uniform } from "../types.js";

export interface Tables {
  readonly attributes: Record<string, Attribute | Declared>;
  readonly uniforms: Record<string, Uniform | Declared>;
  readonly resources?: Record<string, Resource>;
}

function byName<Entry extends { name: string }>(
  entries: readonly Entry[],
): Record<string, Omit<Entry, "name">> {
  return Object.fromEntries(entries.map(({ name, ...entry }) => [name, entry]));
}

function ofLayout({ attributes, blocks, textures }: WebGlLayout): Tables {
  const uniforms = blocks.flatMap(({ name: block, set, binding, uniforms: members }) =>
    members.map((member) => ({ ...member, block, set, binding })),
  );
  const buffers = blocks.map(({ name, set, binding, size }) => ({ name, set, binding, size }));
  const resources = byName<Resource & { name: string }>([...buffers, ...textures]);
  return { attributes: byName(attributes), uniforms: byName(uniforms), resources };
}

/** WGSL may have moved a binding, and has none for what no stage uses. */
function resourcesOf({ stages }: Compiled) {
  const reflected = stages.flatMap(({ reflection }) => reflection.resources);
  const bindings = stages.flatMap((stage) => ("bindings" in stage ? stage.bindings : []));
  const unique = Object.entries(byName(reflected)).map(([name, entry]) => ({ name, ...entry }));
  if ("spirv" in stages[0]) return unique;
  return unique.flatMap((resource) => {
    const [own, sampler] = bindings
      .filter(({ name }) => name === resource.name)
      .toSorted((a, b) => Number(a.kind.endsWith("sampler")) - Number(b.kind.endsWith("sampler")))
      .filter(({ binding }, i, all) => binding !== all[i - 1]?.binding);
    return own
      ? { ...resource, set: own.group, binding: own.binding, samplerBinding: sampler?.binding }
      : [];
  });
}

function ofReflection(compiled: Compiled): Tables {
  const resources = resourcesOf(compiled);
  const members = resources.flatMap(({ name: block, set, binding, type }) =>
    ("members" in type ? type.members : []).map(({ name, offset = 0, size }) => {
      return { name, block, set, binding, offset, size };
    }),
  );
  const isShared = (name: string): boolean =>
    members.filter((each) => each.name === name).length > 1;
  const uniforms = members.map((member) =>
    isShared(member.name) ? { ...member, name: `${member.block}.${member.name}` } : member,
  );
  const attributes = compiled.stages[0].reflection.inputs.flatMap(({ name, location }) =>
    location === undefined ? [] : { name, location },
  );
  return {
    attributes: byName(attributes),
    uniforms: byName(uniforms),
    resources: byName(resources.map(({ type: _type, ...resource }) => resource)),
  };
}

export function tablesOf(compiled: Compiled): Tables {
  return compiled.layout ? ofLayout(compiled.layout) : ofReflection(compiled);
}

/** The globals with one of the keywords, in every branch of every `#if`. */
function declaredIn(source: string, keywords: readonly string[]): (Declared & { name: string })[] {
  const found: (Declared & { name: string })[] = [];
  walk(parse(source, { directives: "keep" }).tree, {
    "variable-declaration"({ qualifiers, type: { base }, declarators }) {
      if (!qualifiers.some((each) => each.kind === "qualifier" && keywords.includes(each.keyword)))
        return;
      const type = source.slice(base.start, base.end);
      found.push(...declarators.map(({ name }) => ({ name: name.name, type })));
    },
  });
  return found;
}

/** For text that a driver will compile, which alone knows the locations. */
export function declaredTables(vertex: string, fragment: string): Tables {
  const uniforms = [vertex, fragment].flatMap((source) => declaredIn(source, ["uniform"]));
  return {
    attributes: byName(declaredIn(vertex, ["attribute", "in"])),
    uniforms: byName(uniforms),
  };
}
