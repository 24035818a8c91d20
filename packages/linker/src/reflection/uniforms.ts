/** Lists the parts of a uniform or buffer that an access reaches, down to arrays of basic types. */
import {
  extentOf,
  hasMembers,
  innermostElement,
  isAnonymous,
  isOpaque,
  isRowMajor,
  memberExtent,
  memberOffsets,
  blockOf,
  type ArrayType,
  type Packing,
  type StructType,
  type Type,
  type Variable,
} from "@x/intermediate";
import { record, type Database, type Section } from "./database.js";
import { glType } from "./gl-types.js";

/** A member's or an element's index, or null for an element chosen at run time. */
export type Step = number | null;

/** What stays the same while one variable is taken apart. */
interface Walk {
  readonly database: Database;
  readonly section: Section;
  readonly variable: Variable;
  readonly packing: Packing;
  /** -1 outside a block. */
  readonly blockIndex: number;
  readonly stages: number;
}

interface Part {
  readonly name: string;
  readonly type: Type;
  readonly offset: number;
  readonly rowMajor: boolean;
  readonly isBlockMember: boolean;
  /** In a block, names leave out indexes, up to and with the first one chosen at run time. */
  readonly hidesIndexes: boolean;
  readonly topLevelStride: number;
}

/** Keeps an array of a million structures from becoming a million lines. */
const MAX_ENTRIES = 0x20000;

const OPAQUE_BYTES = 4;

export function isBasic(type: Type): boolean {
  return type.kind !== "array" && !hasMembers(type);
}

/** OpenGL lists just the first element of a buffer's top-level array of aggregates. */
function isCollapsed({ database, variable }: Walk, isBlockMember: boolean): boolean {
  return (
    isBlockMember && variable.qualifier.storage === "buffer" && !!database.options.strictArraySuffix
  );
}

function memberPart(walk: Walk, part: Part, type: StructType, index: number): Part {
  const member = type.members[index];
  return {
    name: part.name ? `${part.name}.${member.name}` : member.name,
    type: member.type,
    offset: part.offset + memberOffsets(type, walk.packing, part.rowMajor)[index],
    rowMajor: isRowMajor(member.qualifier, part.rowMajor),
    isBlockMember: type.kind === "block",
    hidesIndexes: part.hidesIndexes,
    topLevelStride: part.topLevelStride,
  };
}

function strideOf(walk: Walk, part: Part, type: ArrayType): number {
  return isOpaque(type.element) ? OPAQUE_BYTES : extentOf(type, walk.packing, part.rowMajor).stride;
}

function addLeaf(walk: Walk, part: Part, usedElements: number): void {
  const { type } = part;
  const { qualifier } = walk.variable;
  const isArray = type.kind === "array";
  const isWhole = type === walk.variable.type;
  const arrayStride = isArray ? strideOf(walk, part, type) : 0;
  record(walk.section, {
    name: isArray && walk.database.options.basicArraySuffix ? `${part.name}[0]` : part.name,
    offset: walk.blockIndex >= 0 ? part.offset : -1,
    glType: glType(type),
    size: usedElements || (isArray ? type.size : 1),
    index: walk.blockIndex,
    binding: isWhole ? (qualifier.layout.binding ?? -1) : -1,
    stages: walk.stages,
    arrayStride,
    topLevelArrayStride: part.topLevelStride || arrayStride,
  });
}

function addElements(walk: Walk, part: Part, type: ArrayType, steps: readonly Step[]): void {
  const [step, ...rest] = steps;
  const isWhole = step === undefined;
  const isNamed = isWhole || !part.hidesIndexes;
  const stride = strideOf(walk, part, type);
  const onlyFirst = !isNamed || isCollapsed(walk, part.isBlockMember);
  const first = onlyFirst ? 0 : (step ?? 0);
  const end = onlyFirst || typeof step === "number" ? first + 1 : Math.max(type.size, 1);
  for (let i = first; i < end && walk.section.size < MAX_ENTRIES; i++) {
    const element: Part = {
      name: isNamed ? `${part.name}[${i}]` : part.name,
      type: type.element,
      offset: part.offset + i * stride,
      rowMajor: part.rowMajor,
      isBlockMember: false,
      hidesIndexes: part.hidesIndexes && step !== null,
      topLevelStride: part.topLevelStride || (!isWhole || walk.blockIndex >= 0 ? stride : 0),
    };
    addParts(walk, element, rest);
  }
}

/** Follows `steps`, and then takes in everything below. */
function addParts(walk: Walk, part: Part, steps: readonly Step[]): void {
  const { type } = part;
  const [step, ...rest] = steps;
  if (hasMembers(type)) {
    const indexes = typeof step === "number" ? [step] : [...type.members.keys()];
    for (const index of indexes) {
      if (walk.section.size < MAX_ENTRIES)
        addParts(walk, memberPart(walk, part, type, index), rest);
    }
  } else if (type.kind === "array" && !isBasic(type.element)) {
    addElements(walk, part, type, steps);
  } else {
    addLeaf(walk, part, typeof step === "number" ? step + 1 : 0);
  }
}

/** An array without a size counts as one element. */
function declaredCount(type: Type): number {
  return type.kind === "array" ? (type.size || 1) * declaredCount(type.element) : 1;
}

function leafCount(walk: Walk, type: StructType): number {
  let count = 0;
  for (const member of type.members) {
    const element = innermostElement(member.type);
    const repeats = isCollapsed(walk, type.kind === "block") ? 1 : declaredCount(member.type);
    count += hasMembers(element) ? repeats * leafCount(walk, element) : 1;
  }
  return count;
}

function instanceNames(name: string, type: Type): string[] {
  if (type.kind !== "array") return [name];
  const count = Math.min(Math.max(type.size, 1), MAX_ENTRIES);
  return Array.from({ length: count }, (_, i) =>
    instanceNames(`${name}[${i}]`, type.element),
  ).flat();
}

/** Returns the index of the block, or of the first block of an array. */
function addBlock(walk: Walk, blocks: Section, block: StructType, rowMajor: boolean): number {
  const { type, qualifier } = walk.variable;
  const last = block.members.at(-1);
  const lastOffset = memberOffsets(block, walk.packing, rowMajor).at(-1) ?? 0;
  const size = last ? lastOffset + memberExtent(last, walk.packing, rowMajor).size : 0;
  const entries = instanceNames(block.name || walk.variable.name, type).map((name) =>
    record(blocks, {
      name,
      offset: -1,
      glType: 0xffffffff,
      size,
      index: blocks.size,
      binding: qualifier.layout.binding ?? -1,
      stages: walk.stages,
      members: leafCount(walk, block),
    }),
  );
  return entries[0].index;
}

/** `stages` is 0 for a variable that is listed although nothing uses it. */
export function addUniform(
  database: Database,
  variable: Variable,
  steps: readonly Step[],
  stages: number,
): void {
  const { storage, layout } = variable.qualifier;
  const isBuffer = storage === "buffer" && database.options.separateBuffers;
  const walk: Walk = {
    database,
    section: isBuffer ? database.bufferVariables : database.uniforms,
    variable,
    packing: layout.packing ?? "std430",
    blockIndex: -1,
    stages,
  };
  const rowMajor = isRowMajor(variable.qualifier, false);
  const whole: Part = {
    name: variable.name,
    type: variable.type,
    offset: 0,
    rowMajor,
    isBlockMember: false,
    hidesIndexes: false,
    topLevelStride: 0,
  };
  const block = blockOf(variable);
  if (!block) return addParts(walk, whole, steps);

  // All blocks of an array have the same members, so its indexes say nothing.
  let skipped = 0;
  for (let type = variable.type; type.kind === "array"; type = type.element) skipped++;
  if (stages !== 0 && steps.length <= skipped) return;

  const blocks = isBuffer ? database.bufferBlocks : database.uniformBlocks;
  const blockIndex = addBlock(walk, blocks, block, rowMajor);
  const name = isAnonymous(variable) ? "" : block.name || variable.name;
  const part = { ...whole, name, type: block, hidesIndexes: !database.options.strictArraySuffix };
  if (database.options.allBlockVariables) addParts({ ...walk, blockIndex, stages: 0 }, part, []);
  addParts({ ...walk, blockIndex }, part, steps.slice(skipped));
}
