/** Sees through the building and taking apart of composites. */
import { Op } from "@x/spirv/encoding";
import { range, wordRange } from "../ir/lists.js";
import { intern, undefinedOf } from "../ir/intern.js";
import { append, definition, operand, rewrite, type Node, type Program } from "../ir/program.js";
import { isConstant, memberCount, memberType, typeOf } from "../ir/types.js";
import { constantMember } from "./constants.js";

/** How far a member is followed back through inserts, which bounds the work for each instruction. */
const MAX_STEPS = 64;
const UNDEFINED_COMPONENT = -1;

/** A part of a value: the whole of it when there are no indices. */
interface Part {
  readonly value: Node;
  readonly indices: readonly number[];
}

const WHOLE: readonly number[] = [];
const COMPONENTS: readonly (readonly number[])[] = [[0], [1], [2], [3]];

/** Nearly all parts are wholes or components, which share their lists. */
const only = (index: number): readonly number[] =>
  index >>> 0 < COMPONENTS.length ? COMPONENTS[index] : [index];
const rest = (indices: readonly number[], start = 1): readonly number[] =>
  indices.length > start ? indices.slice(start) : WHOLE;

const undefinedValue = (program: Program, type: Node): Node =>
  definition(program, undefinedOf(program, type.result));

/** The same part, named from one of the operands of `value`; undefined if it has no simpler name. */
function stepBack(program: Program, { value, indices }: Part): Part | undefined {
  const index = indices[0];
  const type = typeOf(program, value);
  if (!(index >= 0 && index < (memberCount(program, type) ?? 0))) return undefined;
  switch (value.opcode) {
    case Op.Undef:
      return {
        value: undefinedValue(program, memberType(program, type, index)),
        indices: rest(indices),
      };
    case Op.ConstantComposite:
    case Op.ConstantNull:
      return { value: constantMember(program, value, index), indices: rest(indices) };
    case Op.CompositeConstruct:
      if (type.opcode === Op.TypeVector) return componentAmong(program, value, index);
      return { value: operand(program, value, index), indices: rest(indices) };
    case Op.VectorShuffle: {
      const component = value.operands[2 + index];
      if (component === UNDEFINED_COMPONENT)
        return { value: undefinedValue(program, memberType(program, type, 0)), indices: WHOLE };
      return componentAmong(program, value, component);
    }
    case Op.CompositeInsert: {
      const depth = value.operands.length - 2;
      for (let level = 0; level < depth && level < indices.length; level++)
        if (value.operands[2 + level] !== indices[level])
          return { value: operand(program, value, 1), indices };
      if (depth > indices.length) return undefined;
      return { value: operand(program, value, 0), indices: rest(indices, depth) };
    }
    default:
      return undefined;
  }
}

/** Finds a component among a node's operands: scalars and vectors, laid end to end. */
function componentAmong(program: Program, node: Node, component: number): Part | undefined {
  let index = component;
  for (let at = 0; at < node.ids.length; at++) {
    const value = operand(program, node, at);
    const type = typeOf(program, value);
    if (type.opcode === Op.TypeVectorIdEXT) return undefined;
    const isVector = type.opcode === Op.TypeVector;
    const count = isVector ? type.operands[1] : 1;
    if (index < count) return { value, indices: isVector ? only(index) : WHOLE };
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

function traceMember(program: Program, value: Node, index: number): Part {
  return trace(program, { value, indices: only(index) });
}

/** Each function here gives an id to stand for the node, or 0; it may also rewrite the node. */
export function foldExtract(program: Program, node: Node): number {
  const whole = operand(program, node, 0);
  const isNested = whole.opcode === Op.CompositeExtract;
  if (!isNested && !isTraceable(whole)) return 0;
  const start = fromOutermost(program, { value: whole, indices: indicesOf(node) });
  const { value, indices } = trace(program, start);
  if (indices.length === 0) return value.result;
  // A vector keeps its own name, by which its components are put together again.
  if (isNested && value === start.value && typeOf(program, whole).opcode === Op.TypeVector)
    return 0;
  node.operands = indices.length === 1 ? [value.result, indices[0]] : [value.result, ...indices];
  return 0;
}

const indicesOf = ({ operands }: Node): readonly number[] =>
  operands.length === 2 ? only(operands[1]) : operands.slice(1);

const isTraceable = (value: Node): boolean =>
  (value.opcode >= Op.VectorShuffle && value.opcode <= Op.CompositeInsert) ||
  value.opcode === Op.Undef ||
  isConstant(value);

/** The same part, named from the composite that its value was extracted from. */
function fromOutermost(program: Program, part: Part): Part {
  const { value, indices } = part;
  if (value.opcode !== Op.CompositeExtract) return part;
  const outer = indicesOf(value);
  return {
    value: operand(program, value, 0),
    indices: indices.length > 0 ? outer.concat(indices) : outer,
  };
}

/** A part, as one member of the composite at `path` in `owner`. */
interface Member {
  readonly owner: Node;
  readonly path: readonly number[];
  readonly index: number;
}

function memberOf(program: Program, part: Part): Member | undefined {
  const { value, indices } = part.indices.length > 0 ? part : fromOutermost(program, part);
  if (indices.length === 0) return undefined;
  return {
    owner: value,
    path: indices.length > 1 ? indices.slice(0, -1) : WHOLE,
    index: indices[indices.length - 1],
  };
}

type Members = readonly (Member | undefined)[];

function composedType(program: Program, { owner, path }: Member): Node {
  let type = typeOf(program, owner);
  for (let level = 0; level < path.length; level++) type = memberType(program, type, path[level]);
  return type;
}

function isSibling(a: Member | undefined, b: Member, index: number): boolean {
  if (a?.owner !== b.owner || a.index !== index || a.path.length !== b.path.length) return false;
  for (let level = 0; level < a.path.length; level++)
    if (a.path[level] !== b.path[level]) return false;
  return true;
}

const isUndefined = ({ value }: Part): boolean => value.opcode === Op.Undef;

/** Most are made of values that cannot be seen into, which this shows without tracing them. */
function mayGetSimpler(program: Program, node: Node): boolean {
  if (node.opcode === Op.VectorShuffle && operand(program, node, 0).type === node.type) return true;
  let constants = 0;
  for (let i = 0; i < node.ids.length; i++) {
    const value = operand(program, node, node.ids[i]);
    if (isConstant(value)) constants++;
    else if (isTraceable(value)) return true;
  }
  return constants === node.ids.length || (constants > 0 && node.opcode !== Op.CompositeConstruct);
}

/** Finds the simplest way to make what a construct, an insert or a shuffle makes. */
export function foldComposite(program: Program, node: Node, added: Node[]): number {
  if (!mayGetSimpler(program, node)) return 0;
  const type = typeOf(program, node);
  const length = memberCount(program, type) ?? 0;
  if (length === 0 || length > Math.max(MAX_STEPS, node.operands.length)) return 0;
  const parts = range(length, (index) => traceMember(program, node, index));
  if (parts.some(({ value }) => value === node)) return 0;
  if (parts.every(isUndefined)) return undefinedOf(program, node.type);

  const areWhole = parts.every(({ indices }) => indices.length === 0);
  if (areWhole && parts.every(({ value }) => isConstant(value))) {
    const ids = wordRange(length, (index) => parts[index].value.result);
    return intern(program, Op.ConstantComposite, node.type, ids);
  }
  const members = parts.map((part) => memberOf(program, part));
  const first = members[0];
  const isRebuilt =
    first &&
    members.every((each, index) => isSibling(each, first, index)) &&
    composedType(program, first) === type;
  if (isRebuilt && first.path.length === 0) return first.owner.result;
  if (isRebuilt) rewrite(program, node, Op.CompositeExtract, [first.owner.result, ...first.path]);
  else if (type.opcode !== Op.TypeVector) makeConstruct(program, node, parts, []);
  else if (
    !makeShuffle(program, node, members, added) &&
    !makeInsert(program, node, parts, members)
  )
    makeConstruct(program, node, parts, members);
  return 0;
}

/** The vector that the member is a component of, if that is a value of its own. */
const vectorOf = (program: Program, member: Member | undefined): Node | undefined =>
  member?.path.length === 0 && typeOf(program, member.owner).opcode === Op.TypeVector
    ? member.owner
    : undefined;

/** Possible when every component comes from one of two vectors. */
function makeShuffle(program: Program, node: Node, members: Members, added: Node[]): boolean {
  const sources: Member[] = [];
  const components: number[] = [];
  for (const member of members) {
    if (!member || composedType(program, member).opcode !== Op.TypeVector) return false;
    let at = sources.findIndex((source) => isSibling(member, source, member.index));
    if (at < 0) at = sources.push(member) - 1;
    if (at > 1) return false;
    components.push(member.index + at * composedType(program, sources[0]).operands[1]);
  }
  // A vector inside something larger has to be extracted, which one component does not repay.
  if (sources.length === members.length && sources.some(({ path }) => path.length > 0))
    return false;
  const [first, second = first] = sources.map((source) => {
    const { owner, path } = source;
    if (path.length === 0) return owner.result;
    const type = composedType(program, source).result;
    return append(program, added, node, Op.CompositeExtract, type, [owner.result, ...path]);
  });
  rewrite(program, node, Op.VectorShuffle, [first, second, ...components]);
  return true;
}

/** Possible when all components but one, and at least two, are in their places in one vector. */
function makeInsert(program: Program, node: Node, parts: Part[], members: Members): boolean {
  const vector =
    members.length > 2 && (vectorOf(program, members[0]) ?? vectorOf(program, members[1]));
  if (!vector || vector.type !== node.type) return false;
  const isChanged = (member: Member | undefined, index: number) =>
    vectorOf(program, member) !== vector || member?.index !== index;
  const at = members.findIndex(isChanged);
  if (at !== members.findLastIndex(isChanged) || parts[at].indices.length > 0) return false;
  rewrite(program, node, Op.CompositeInsert, [parts[at].value.result, vector.result, at]);
  return true;
}

/** Possible when each part is a value of its own, or one of a run that makes up a whole vector. */
function makeConstruct(program: Program, node: Node, parts: Part[], members: Members): void {
  const constituents: number[] = [];
  for (let at = 0; at < parts.length;) {
    const vector = vectorOf(program, members[at]);
    const length = vector ? typeOf(program, vector).operands[1] : 0;
    const run = members.slice(at, at + length);
    if (vector && run.length === length && run.every((each, i) => isSibling(each, run[0]!, i))) {
      constituents.push(vector.result);
      at += length;
    } else if (parts[at].indices.length > 0 || isUndefined(parts[at])) return;
    else constituents.push(parts[at++].value.result);
  }
  rewrite(program, node, Op.CompositeConstruct, constituents);
}
