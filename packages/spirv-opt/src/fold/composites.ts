/** Sees through the building and taking apart of composites. */
import { Op } from "@x/spirv/encoding";
import { range } from "../ir/lists.js";
import { intern, undefinedOf } from "../ir/intern.js";
import { definition, operand, rewrite, type Node, type Program } from "../ir/program.js";
import { isConstant, memberCount, memberType, typeOf } from "../ir/types.js";
import { constantMember } from "./constants.js";

/** How far a member is followed back through inserts, which bounds the work for each instruction. */
const MAX_STEPS = 64;
const UNDEFINED_COMPONENT = 0xffffffff;

/** A part of a value: the whole of it when there are no indices. */
interface Part {
  readonly value: Node;
  readonly indices: readonly number[];
}

const undefinedPart = (program: Program, type: Node): Part => ({
  value: definition(program, undefinedOf(program, type.result)),
  indices: [],
});

/** The same part, named from one of the operands of `value`; undefined if it has no simpler name. */
function stepBack(program: Program, { value, indices }: Part): Part | undefined {
  const [index] = indices;
  const type = typeOf(program, value);
  if (!(index < (memberCount(program, type) ?? 0))) return undefined;
  switch (value.opcode) {
    case Op.Undef:
      return {
        ...undefinedPart(program, memberType(program, type, index)),
        indices: indices.slice(1),
      };
    case Op.ConstantComposite:
    case Op.ConstantNull:
      return { value: constantMember(program, value, index), indices: indices.slice(1) };
    case Op.CompositeConstruct:
      if (type.opcode === Op.TypeVector) return componentAmong(program, value.operands, index);
      return { value: operand(program, value, index), indices: indices.slice(1) };
    case Op.VectorShuffle: {
      const component = value.operands[2 + index];
      if (component === UNDEFINED_COMPONENT)
        return undefinedPart(program, memberType(program, type, 0));
      return componentAmong(program, value.operands.slice(0, 2), component);
    }
    case Op.CompositeInsert: {
      const inserted = value.operands.slice(2);
      if (inserted.some((each, level) => level < indices.length && each !== indices[level])) {
        return { value: operand(program, value, 1), indices };
      }
      if (inserted.length > indices.length) return undefined;
      return { value: operand(program, value, 0), indices: indices.slice(inserted.length) };
    }
    default:
      return undefined;
  }
}

/** Finds a component in scalars and vectors that are laid end to end. */
function componentAmong(
  program: Program,
  ids: readonly number[],
  component: number,
): Part | undefined {
  let index = component;
  for (const id of ids) {
    const value = definition(program, id);
    const type = typeOf(program, value);
    if (type.opcode === Op.TypeVectorIdEXT) return undefined;
    const isVector = type.opcode === Op.TypeVector;
    const count = isVector ? type.operands[1] : 1;
    if (index < count) return { value, indices: isVector ? [index] : [] };
    index -= count;
  }
  return undefined;
}

function trace(program: Program, start: Part): Part {
  let part = start;
  for (let step = 0; step < MAX_STEPS && part.indices.length > 0; step++) {
    const earlier = stepBack(program, part);
    if (!earlier) break;
    part = earlier;
  }
  return part;
}

/** Each function here gives an id to stand for the node, or 0; it may also rewrite the node. */
export function foldExtract(program: Program, node: Node): number {
  let start: Part = { value: operand(program, node, 0), indices: node.operands.slice(1) };
  if (start.value.opcode === Op.CompositeExtract) {
    start = {
      value: operand(program, start.value, 0),
      indices: [...start.value.operands.slice(1), ...start.indices],
    };
  }
  const { value, indices } = trace(program, start);
  if (indices.length === 0) return value.result;
  node.operands = [value.result, ...indices];
  return 0;
}

/** The composite and the index that a part is one member of, if that is known. */
function memberOf(program: Program, { value, indices }: Part): [Node, number] | undefined {
  if (indices.length === 1) return [value, indices[0]];
  const isMember =
    indices.length === 0 && value.opcode === Op.CompositeExtract && value.operands.length === 2;
  return isMember ? [operand(program, value, 0), value.operands[1]] : undefined;
}

const isUndefined = ({ value }: Part): boolean => value.opcode === Op.Undef;

/** Finds the simplest way to make what a construct, an insert or a shuffle makes. */
export function foldComposite(program: Program, node: Node): number {
  const type = typeOf(program, node);
  const length = memberCount(program, type) ?? 0;
  if (length === 0 || length > Math.max(MAX_STEPS, node.operands.length)) return 0;
  const parts = range(length, (index) => trace(program, { value: node, indices: [index] }));
  if (parts.some(({ value }) => value === node)) return 0;
  if (parts.every(isUndefined)) return undefinedOf(program, node.type);

  const areWhole = parts.every(({ indices }) => indices.length === 0);
  const ids = parts.map(({ value }) => value.result);
  if (areWhole && parts.every(({ value }) => isConstant(value))) {
    return intern(program, Op.ConstantComposite, node.type, ids);
  }
  const members = parts.map((part) => memberOf(program, part));
  const origin = members[0]?.[0];
  if (
    origin?.type === node.type &&
    members.every((each, index) => each?.[0] === origin && each[1] === index)
  ) {
    return origin.result;
  }
  if (type.opcode === Op.TypeVector && makeShuffle(program, node, members)) return 0;
  if (areWhole && !parts.some(isUndefined)) rewrite(program, node, Op.CompositeConstruct, ids);
  return 0;
}

/** Possible when every component comes from one of two vectors. */
function makeShuffle(
  program: Program,
  node: Node,
  members: readonly ([Node, number] | undefined)[],
): boolean {
  const sources: Node[] = [];
  const components: number[] = [];
  for (const member of members) {
    if (!member || typeOf(program, member[0]).opcode !== Op.TypeVector) return false;
    const [vector, index] = member;
    if (!sources.includes(vector) && sources.push(vector) > 2) return false;
    components.push(
      vector === sources[0] ? index : typeOf(program, sources[0]).operands[1] + index,
    );
  }
  rewrite(program, node, Op.VectorShuffle, [
    sources[0].result,
    (sources[1] ?? sources[0]).result,
    ...components,
  ]);
  return true;
}
