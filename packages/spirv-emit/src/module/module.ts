/**
 * A module under construction. It knows SPIR-V and nothing of the tree. Each section is an array
 * of words, held as signed 32-bit numbers so that the engine keeps it packed.
 */
import { encodeString, Op } from "@x/spirv/encoding";
import { checkLimit, LIMITS } from "./limits.js";
import type { SpvType } from "./types.js";

/** A result id. 0 stands for "none". */
export type Id = number;

/** Data only. It is a class so that a context can extend it and keep one object shape. */
export class Module {
  readonly version: number;
  readonly capabilities = new Set<number>();
  readonly extensions = new Set<string>();
  readonly instructionSets = new Map<string, Id>();
  readonly executionModes: number[] = [];
  readonly strings = new Map<string, Id>();
  /** OpString, OpSource and OpSourceExtension. */
  readonly sources: number[] = [];
  readonly names: number[] = [];
  /** Each is an opcode and its operands. They are sorted when the module is assembled. */
  readonly decorations: number[][] = [];
  /** Types, constants and global variables. */
  readonly globals: number[] = [];
  readonly functions: FunctionCode[] = [];

  /** By id: the type of a value. The length is the module's bound. */
  readonly valueTypes: (SpvType | null)[] = [null];
  /** By id: where its instruction starts in `globals`, or -1. */
  readonly globalOffsets: number[] = [-1];
  /** By id, the type that it is. */
  readonly types: (SpvType | null)[] = [null];
  /** The types and constants that exist once, by a hash of their words. */
  readonly interned = new Map<number, Id>();
  /** The commonest of them are also kept by small numbers, which saves the hashing. */
  readonly basicTypes: (SpvType | null)[] = [null, null, null, null, null];
  readonly smallIntegers: Id[] = [];
  /** Results of unreachable code, which take an id and are left out. */
  readonly droppedIds = new Set<Id>();

  /** The function that instructions go to. */
  code: FunctionCode = createCode();
  /** Whether instructions become OpSpecConstantOp. */
  specializing = false;
  /** Whether a composite of equal constituents is written with one. */
  replicateComposites = false;
  /** The `Narrow` bits of all declared types, and of those that were converted to or from. */
  narrowDeclared = 0;
  narrowConverted = 0;
  /** Whether there is a type for samplers that are apart from their images. */
  hasSampler = false;
  /** Writes the debug information that must precede each instruction. */
  debug: { beforeInstruction(): void } | null = null;

  constructor(version: number) {
    this.version = version;
  }
}

export interface FunctionCode {
  /** OpFunction, the parameters, the first label and the variables. */
  readonly head: number[];
  readonly body: number[];
  /** The label of the current block. */
  label: Id;
  /** Whether control can reach the current block. */
  live: boolean;
}

export function createCode(): FunctionCode {
  return { head: [], body: [], label: 0, live: true };
}

export const SPIRV_1_1 = 0x10100;
export const SPIRV_1_2 = 0x10200;
export const SPIRV_1_3 = 0x10300;
export const SPIRV_1_4 = 0x10400;
export const SPIRV_1_5 = 0x10500;
export const SPIRV_1_6 = 0x10600;

export function newId(module: Module, type: SpvType | null = null): Id {
  const id = module.valueTypes.length;
  checkLimit(LIMITS.ids, id);
  module.valueTypes.push(type);
  module.globalOffsets.push(-1);
  module.types.push(null);
  return id;
}

export function typeOf(module: Module, value: Id): SpvType {
  return module.valueTypes[value]!;
}

/**
 * Appends one instruction to a section. `type`, or both it and `result`, may be 0 for none.
 * Operands that were computed as doubles need a `| 0`: once V8 has seen an array of doubles here,
 * it converts every other array to one.
 */
export function write(
  words: number[],
  opcode: number,
  type: Id,
  result: Id,
  operands: readonly number[],
): void {
  const count = 1 + (type ? 1 : 0) + (result ? 1 : 0) + operands.length;
  checkLimit(LIMITS.instructionWords, count);
  const first = (count << 16) | opcode;
  if (type) words.push(first, type, result);
  else if (result) words.push(first, result);
  else words.push(first);
  for (let i = 0; i < operands.length; i++) words.push(operands[i] | 0);
}

/** Adds a type, constant or variable to the global section. */
export function addGlobal(
  module: Module,
  opcode: number,
  type: SpvType | null,
  operands: readonly number[],
  id: Id = newId(module, type),
): Id {
  module.globalOffsets[id] = module.globals.length;
  write(module.globals, opcode, type ? type.id : 0, id, operands);
  return id;
}

/** Like `addGlobal`, but an equal instruction that was added this way is used again. */
export function internGlobal(
  module: Module,
  opcode: number,
  type: SpvType | null,
  operands: readonly number[],
): Id {
  let hash = Math.imul(opcode, 0x9e3779b1) ^ (type ? type.id : 0);
  for (let i = 0; i < operands.length; i++) {
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) ^ operands[i];
  }
  hash = (hash ^ (hash >>> 16)) & 0x1fffffff;
  // Each collision moves on to the next key.
  for (let known = module.interned.get(hash); known; known = module.interned.get(++hash)) {
    if (isInstruction(module, known, opcode, type, operands)) return known;
  }
  const id = addGlobal(module, opcode, type, operands);
  module.interned.set(hash, id);
  return id;
}

function isInstruction(
  module: Module,
  id: Id,
  opcode: number,
  type: SpvType | null,
  operands: readonly number[],
): boolean {
  const { globals } = module;
  const start = module.globalOffsets[id];
  const prefix = type ? 3 : 2;
  if (globals[start] !== (((prefix + operands.length) << 16) | opcode)) return false;
  if (module.valueTypes[id] !== type) return false;
  for (let i = 0; i < operands.length; i++) {
    if (globals[start + prefix + i] !== (operands[i] | 0)) return false;
  }
  return true;
}

/** The opcode of a type, constant or global variable; OpNop for any other id. */
export function globalOpcode(module: Module, id: Id): number {
  const start = module.globalOffsets[id];
  return start < 0 ? Op.Nop : module.globals[start] & 0xffff;
}

/** The extension that brings it follows from the grammar, once the module is whole. */
export function addCapability(module: Module, capability: number): void {
  module.capabilities.add(capability);
}

/** `coreSince` is the version of SPIR-V that took the extension in, if one has. */
export function addExtension(module: Module, name: string, coreSince = Infinity): void {
  if (module.version < coreSince) module.extensions.add(name);
}

/** Where the grammar offers several extensions for a capability, or glslang names one that is not needed. */
export function addFeature(
  module: Module,
  capability: number,
  extension: string,
  coreSince = Infinity,
): void {
  module.capabilities.add(capability);
  addExtension(module, extension, coreSince);
}

/** The id of an extended instruction set, imported on first use. */
export function instructionSet(module: Module, name: string): Id {
  let id = module.instructionSets.get(name);
  if (id === undefined) module.instructionSets.set(name, (id = newId(module)));
  return id;
}

/** The id of an OpString. */
export function stringId(module: Module, text: string): Id {
  let id = module.strings.get(text);
  if (id === undefined) module.strings.set(text, (id = newId(module)));
  return id;
}

/** A name means nothing to a driver, so one that would not fit an instruction is cut. */
const LONGEST_NAME = 65_000;

/** Ends the instruction that was begun at `start` with a name, and fills in its length. */
function endWithName({ names }: Module, start: number, name: string): void {
  encodeString(name.length > LONGEST_NAME ? name.slice(0, LONGEST_NAME) : name, names);
  names[start] |= (names.length - start) << 16;
}

export function addName(module: Module, id: Id, name: string): void {
  endWithName(module, module.names.push(Op.Name, id) - 2, name);
}

export function addMemberName(module: Module, type: Id, member: number, name: string): void {
  endWithName(module, module.names.push(Op.MemberName, type, member) - 3, name);
}

/** Decorating twice is harmless. */
export function decorate(module: Module, id: Id, decoration: number, operand?: number): void {
  module.decorations.push(
    operand === undefined
      ? [Op.Decorate, id, decoration]
      : [Op.Decorate, id, decoration, operand | 0],
  );
}
