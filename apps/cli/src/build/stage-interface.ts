/** The numbers by which a built stage meets the other stage, and what each of them stands for. */
import type { CompileOptions, WebGlLayout, WgslModule } from "@x/compiler";
import { withEnvironmentRules } from "@x/compiler/internal";
import { NO_POSITION, type Position } from "@x/diagnostics";
import {
  blockOf,
  displayName,
  isBuiltIn,
  isResourceStorage,
  linkName,
  spellType,
  type Unit,
  type Variable,
} from "@x/intermediate";

/** A location, or a binding. */
export interface Slot {
  /** From a variable to the first thing that is there. */
  readonly path: string;
  /** What the author calls it. */
  readonly name: string;
  readonly type: string;
  /** "location 1", or "binding 0 of set 0". */
  readonly place: string;
  /** Equal in two stages where a linker would join the two. */
  readonly meaning: string;
  /** Whether the source gives this very number, and means by it what Vulkan does. */
  readonly isDeclared: boolean;
}

export interface Varying extends Slot {
  /** Those of the variables that it holds. */
  readonly keys: readonly string[];
}

export interface Resource extends Slot {
  /** Those of a block that stages share by its name. */
  readonly members: readonly string[];
  /** Whether it holds a stage's loose uniforms, which have the same name in every stage. */
  readonly isGathered: boolean;
}

export interface StageInterface {
  /** The keys of all varyings in the source. Linking drops those that the partner does not read. */
  readonly declared: readonly string[];
  readonly varyings: readonly Varying[];
  readonly resources: readonly Resource[];
}

/** WGSL has a module, WebGL has a layout, and one of the two is there. */
export interface Numbers {
  readonly module?: Pick<WgslModule, "inputs" | "outputs" | "bindings">;
  readonly layout?: WebGlLayout;
}

function varyingsOf({ globals, stage }: Unit): Variable[] {
  const storage = stage === "vertex" ? "output" : "input";
  return globals.filter((each) => each.qualifier.storage === storage && !isBuiltIn(each));
}

function resourcesOf({ globals }: Unit): Variable[] {
  return globals.filter(({ qualifier }) => isResourceStorage(qualifier.storage));
}

/** `path` may go on to a member, an element or a column. */
function ownerOf(path: string, variables: readonly Variable[]): Variable | undefined {
  return variables.find((variable) => {
    const name = displayName(variable);
    return path === name || path.startsWith(`${name}.`) || path.startsWith(`${name}[`);
  });
}

/** Where the first thing in a slot is declared. What HLSL's entry point takes and gives has no place of its own. */
export function positionOf(slot: Slot | undefined, unit: Unit): Position {
  const variables = [...varyingsOf(unit), ...resourcesOf(unit)];
  const at = (slot && ownerOf(slot.path, variables)?.at) ?? NO_POSITION;
  const entryPoint = unit.items.find(
    (item) => item.kind === "function" && item.signature.mangledName === unit.entryPointFunction,
  );
  return at === NO_POSITION && entryPoint ? entryPoint.at : at;
}

/** Varyings meet by semantic, or else by location, or else by name. */
function keyOf(variable: Variable): string {
  const { semantic, location } = variable.qualifier.layout;
  if (semantic) return semantic.toUpperCase().replace(/(?<!\d)$/, "0");
  return String(
    location ?? blockOf(variable)?.members[0].qualifier.layout.location ?? linkName(variable),
  );
}

function describeVaryings(unit: Unit, { module, layout }: Numbers): Varying[] {
  const variables = varyingsOf(unit);
  const built = module?.[unit.stage === "vertex" ? "outputs" : "inputs"] ?? layout?.varyings ?? [];
  const slots = built.map(({ name, location, type }) => {
    // WGSL may pack several at one location.
    const parts = name.split(", ").map((path) => {
      const variable = ownerOf(path, variables);
      if (!variable) return { path, key: path, rest: "", name: path };
      const rest = path.slice(displayName(variable).length);
      const { semantic } = variable.qualifier.layout;
      return { path, key: keyOf(variable), rest, name: semantic ? semantic + rest : path };
    });
    return { location, type, parts };
  });
  const startsAsDeclared = (key: string): boolean =>
    slots.some(({ location, parts }) => `${location}` === key && parts[0].key === key);
  const isDeclared = slots.every(({ parts }) => parts.every(({ key }) => startsAsDeclared(key)));
  return slots.map(({ location, type, parts }) => ({
    path: parts[0].path,
    name: parts.map(({ name }) => name).join(", "),
    place: `location ${location}`,
    type,
    meaning: parts.map(({ key, rest }) => key + rest).join(),
    isDeclared,
    keys: parts.map(({ key }) => key),
  }));
}

/** The name alone does not tell such blocks apart. Loose uniforms must also be at one offset. */
function membersOf(
  name: string,
  variable: Variable | undefined,
  { layout }: Numbers,
  { defaultUniformBlock }: CompileOptions,
): Pick<Resource, "members" | "isGathered"> {
  if (layout) {
    const block = layout.blocks.find((each) => each.name === name);
    const members = block?.uniforms.map((uniform) => JSON.stringify(uniform)) ?? [];
    return { members, isGathered: block?.isDefault ?? false };
  }
  const isGathered =
    name.startsWith("$") || name === (defaultUniformBlock?.name ?? "gl_DefaultUniformBlock");
  const declared = (variable && blockOf(variable)?.members) ?? [];
  const members = declared.map(
    (member, i) => `${isGathered ? i : ""} ${spellType(member.type)} ${member.name}`,
  );
  return { members, isGathered };
}

function describeResources(unit: Unit, numbers: Numbers, options: CompileOptions): Resource[] {
  const meetsByNumber = unit.language === "glsl" && !withEnvironmentRules(options).webgl;
  const { module, layout } = numbers;
  const variables = resourcesOf(unit);
  const bound =
    module?.bindings.map(({ name, group, binding, kind, emulates }) => {
      const isPushed = emulates.includes("push-constants");
      return { name, set: group, binding, type: kind, isPushed };
    }) ??
    [...(layout?.blocks ?? []), ...(layout?.textures ?? [])]
      .filter(({ element, stages }) => element === 0 && stages.includes(unit.stage))
      .map((resource) => ({ type: "block", ...resource, isPushed: false }));
  return bound.map(({ name, set, binding, type, isPushed }) => {
    const part = type.endsWith("sampler") && module ? "sampler" : "";
    const variable = ownerOf(name, variables);
    const declared = meetsByNumber ? variable?.qualifier.layout.binding : undefined;
    const indexes = variable && name.slice(displayName(variable).length);
    const origin = variable ? `${declared ?? linkName(variable)}${indexes}` : name;
    const { members, isGathered } = membersOf(name, variable, numbers, options);
    return {
      path: name,
      name,
      type,
      place: `binding ${binding} of set ${set}`,
      meaning: isPushed ? "push constants" : `${origin} ${part}`,
      isDeclared: declared === binding,
      members: isGathered || (declared === undefined && !isPushed) ? members : [],
      isGathered,
    };
  });
}

/** `unit` is the stage as its source declares it, before any linking. */
export function describeInterface(
  unit: Unit,
  numbers: Numbers,
  options: CompileOptions,
): StageInterface {
  return {
    declared: varyingsOf(unit).map(keyOf),
    varyings: describeVaryings(unit, numbers),
    resources: describeResources(unit, numbers, options),
  };
}
