/** Gathers what modifiers, attributes, semantics and registers say of one declaration. */
import {
  Flag,
  Memory,
  type Fields,
  type LAYOUT_FIELDS,
  type SpirvDecoration,
  type SpirvInstruction,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import { descriptorOfRegister } from "../bindings.js";
import { integerIn } from "../constants.js";
import type { Context } from "../context.js";
import { applyAttribute } from "./attributes.js";
import { badRegister, unknownLayout, unknownRegisterClass } from "./messages.js";

export interface Traits {
  /** In the order in which they are written. */
  keywords: readonly string[];
  flags: number;
  memory: number;
  readonly layout: Fields<typeof LAYOUT_FIELDS>;
  /** As written. */
  semantic: string | null;
  /** The argument of `vk::builtin`. */
  builtIn: string | null;
  counterBinding: number | null;
  /** Whether it has `vk::binding`. */
  hasBinding: boolean;
  /** Whether it has `vk::combinedImageSampler`. */
  isCombined: boolean;
  /** From the attributes of inline SPIR-V. */
  instruction: SpirvInstruction | null;
  /** The arguments of `vk::ext_type_def`. */
  typeDefinition: readonly [number: number, opcode: number] | null;
  decorations: readonly SpirvDecoration[];
  executionModes: readonly number[];
  /** Each declares a capability or an extension. Those of an instruction wait for its first call. */
  requirements: readonly (() => void)[];
}

const KEYWORD_FLAGS = new Map<string, number>([
  ["precise", Flag.precise],
  ["linear", Flag.smooth],
  ["centroid", Flag.centroid],
  ["nointerpolation", Flag.flat],
  ["noperspective", Flag.noperspective],
  ["sample", Flag.sample],
]);

const LAYOUT_NUMBERS = new Map<
  string,
  | "binding"
  | "set"
  | "location"
  | "component"
  | "index"
  | "offset"
  | "align"
  | "constantId"
  | "inputAttachmentIndex"
>([
  ["binding", "binding"],
  ["set", "set"],
  ["location", "location"],
  ["component", "component"],
  ["index", "index"],
  ["offset", "offset"],
  ["align", "align"],
  ["constant_id", "constantId"],
  ["input_attachment_index", "inputAttachmentIndex"],
]);

const REGISTER_BYTES = 16;

/** The lists are replaced when they grow, so that most declarations share this one. */
const NONE: readonly never[] = [];

export function addKeyword(traits: Traits, word: string): void {
  const { keywords } = traits;
  if (keywords === NONE) traits.keywords = [word];
  else if (!keywords.includes(word)) traits.keywords = [...keywords, word];
}

export function createTraits(): Traits {
  const layout = {};
  return {
    keywords: NONE,
    flags: 0,
    memory: 0,
    layout,
    semantic: null,
    builtIn: null,
    counterBinding: null,
    hasBinding: false,
    isCombined: false,
    instruction: null,
    typeDefinition: null,
    requirements: NONE,
    decorations: NONE,
    executionModes: NONE,
  };
}

/** HLSL's rows are SPIR-V's columns, so the two orders change names. */
export function matrixOrderOf(word: string): "row_major" | "column_major" | null {
  if (word === "row_major") return "column_major";
  return word === "column_major" ? "row_major" : null;
}

function applyKeyword(traits: Traits, word: string): void {
  addKeyword(traits, word);
  traits.flags |= KEYWORD_FLAGS.get(word) ?? 0;
  if (word === "globallycoherent") traits.memory |= Memory.coherent;
  if (word === "volatile") traits.memory |= Memory.volatile;
  const matrix = matrixOrderOf(word);
  if (matrix) traits.layout.matrix = matrix;
}

function applyLayout(context: Context, { layout }: Traits, entry: syntax.LayoutEntry): void {
  const name = entry.name.toLowerCase();
  const field = LAYOUT_NUMBERS.get(name);
  const matrix = matrixOrderOf(name);
  if (field && entry.value) layout[field] = integerIn(context, entry.value, `'${name}'`) ?? 0;
  else if (matrix) layout.matrix = matrix;
  else if (name === "push_constant") layout.pushConstant = true;
  else if (name === "std140" || name === "std430") layout.packing = name;
  else context.log.report(unknownLayout, entry, entry.name);
}

/** A binding or set that an attribute gave wins over the register's. */
function applyRegister(
  context: Context,
  { layout, isCombined }: Traits,
  node: syntax.Register,
): void {
  const { log, options } = context;
  const [, spaceDigits] = /^space(\d{1,9})$/i.exec(node.space ?? "") ?? [];
  const space = spaceDigits ? Number(spaceDigits) : undefined;
  if (node.slot !== null) {
    const [, letter, digits] = /^([a-z])(\d{0,9})$/.exec(node.slot.toLowerCase()) ?? [];
    const offset =
      (node.offset && integerIn(context, node.offset, "a register's offset", 0, 2 ** 16)) ?? 0;
    const mapped = options.registerBindings?.get(node.slot);
    if (!letter) log.report(badRegister, node, node.slot, "a register");
    else if (letter === "c") layout.offset = Number(digits) * REGISTER_BYTES;
    else if (mapped) Object.assign(layout, { ...mapped, binding: mapped.binding + offset });
    else if (!"btsu".includes(letter)) log.report(unknownRegisterClass, node, node.slot);
    else if (!layout.pushConstant && !layout.shaderRecord) {
      // A combined sampler is shifted with its texture.
      const type = isCombined && !options.registerMap ? "t" : letter;
      const descriptor = descriptorOfRegister(options, type, Number(digits) + offset, space);
      layout.binding ??= descriptor?.binding;
      if (context.dialect.registerBindings) layout.set ??= descriptor?.set;
    }
  }
  if (node.space !== null && space === undefined)
    log.report(badRegister, node, node.space, "a register space");
  else if (space !== undefined && !layout.pushConstant && !layout.shaderRecord)
    layout.set ??= space;
}

function applyPackOffset(context: Context, { layout }: Traits, node: syntax.PackOffset): void {
  const register = /^c(\d{0,7})$/i.exec(node.slot);
  const component = node.component ?? "x";
  const lane = component.length === 1 ? "xyzwrgba".indexOf(component) : -1;
  if (!register) context.log.report(badRegister, node, node.slot, "a constant register");
  else if (lane < 0) context.log.report(badRegister, node, component, "one of x, y, z and w");
  else if (register[1]) layout.offset = Number(register[1]) * REGISTER_BYTES + (lane % 4) * 4;
}

function applyPart(context: Context, traits: Traits, part: syntax.Modifier | syntax.Suffix): void {
  switch (part.kind) {
    case "keyword":
      return applyKeyword(traits, part.name);
    case "layout":
      for (const entry of part.entries) applyLayout(context, traits, entry);
      return;
    case "register":
      return applyRegister(context, traits, part);
    case "packoffset":
      return applyPackOffset(context, traits, part);
    case "semantic":
      if (!part.stages) traits.semantic = part.name;
  }
}

export function readTraits(
  context: Context,
  {
    attributes,
    modifiers,
  }: { readonly attributes: syntax.Attribute[]; readonly modifiers: syntax.Modifier[] },
  suffixes: readonly syntax.Suffix[],
): Traits {
  const traits = createTraits();
  for (let i = 0; i < attributes.length; i++) applyAttribute(context, traits, attributes[i]);
  for (let i = 0; i < modifiers.length; i++) applyPart(context, traits, modifiers[i]);
  for (let i = 0; i < suffixes.length; i++) applyPart(context, traits, suffixes[i]);
  if (!traits.instruction) declareRequirements(traits);
  if (traits.flags & Flag.precise) context.hasPrecise = true;
  return traits;
}

export function declareRequirements({ requirements }: Traits): void {
  for (let i = 0; i < requirements.length; i++) requirements[i]();
}

export function hasKeyword(modifiers: readonly syntax.Modifier[], word: string): boolean {
  for (let i = 0; i < modifiers.length; i++) {
    const modifier = modifiers[i];
    if (modifier.kind === "keyword" && modifier.name === word) return true;
  }
  return false;
}

export function decorationsOf({ decorations }: Traits): SpirvDecoration[] | null {
  return decorations.length > 0 ? decorations.slice() : null;
}

/** In glslang the last of two storage keywords wins, so `const static` and `const in` are not const. */
export function isOverruled(
  { dialect }: Context,
  keywords: readonly string[],
  later: string,
): boolean {
  if (!dialect.lastStorageWins || !keywords.includes(later)) return false;
  return keywords.indexOf("const") < keywords.indexOf(later);
}
