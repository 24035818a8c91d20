/** Simplifies one instruction, by rules that change no result bit. */
import { Decoration, Op } from "@x/spirv/encoding";
import { isAccessChain, isLocalVariable } from "../ir/effects.js";
import {
  append,
  copyDecoration,
  findDecoration,
  operand,
  rewrite,
  type Node,
  type Program,
} from "../ir/program.js";
import {
  holdsHandle,
  indexValue,
  isArray,
  isConstant,
  memberCount,
  memberType,
  pointeeOf,
  typeOf,
} from "../ir/types.js";
import { foldComposite, foldExtract } from "./composites.js";
import { evaluate, inputsOf, scalarValue } from "./constants.js";
import type { Scalar } from "./scalars.js";

/**
 * For a pure instruction. Gives an id that can stand for it, or 0. It may also rewrite the node, and
 * put in `added` what has to come before it then.
 */
export function fold(program: Program, node: Node, added: Node[]): number {
  switch (node.opcode) {
    case Op.CopyObject:
      return node.operands[0];
    case Op.CompositeExtract:
      return operand(program, node, 0).opcode === Op.CopyLogical
        ? copyOnlyPart(program, node, added)
        : foldExtract(program, node);
    case Op.CompositeConstruct:
    case Op.CompositeInsert:
    case Op.VectorShuffle:
      return foldComposite(program, node, added);
    case Op.VectorExtractDynamic:
    case Op.VectorInsertDynamic:
      return foldDynamicIndex(program, node, added);
    case Op.AccessChain:
    case Op.InBoundsAccessChain:
      return foldAccessChain(program, node);
    case Op.Select:
      return foldSelect(program, node);
    case Op.Load:
      return 0;
    default:
      return foldOperation(program, node);
  }
}

/** A part of a copy in another layout is a copy of the original's part. */
function copyOnlyPart(program: Program, node: Node, added: Node[]): number {
  const original = operand(program, operand(program, node, 0), 0);
  const indices = node.operands.slice(1);
  const { result: stored } = indices.reduce(
    (type, index) => memberType(program, type, index),
    typeOf(program, original),
  );
  node.operands = [original.result, ...indices];
  if (stored === node.type) return fold(program, node, added);
  const part = append(program, added, node, Op.CompositeExtract, stored, node.operands);
  rewrite(program, node, Op.CopyLogical, [part]);
  return 0;
}

function foldDynamicIndex(program: Program, node: Node, added: Node[]): number {
  const [vector, component] = node.operands;
  const index = indexValue(operand(program, node, node.operands.length - 1));
  const count = memberCount(program, typeOf(program, operand(program, node, 0))) ?? 0;
  if (index === undefined || index >= count) return 0;
  if (node.opcode === Op.VectorExtractDynamic)
    rewrite(program, node, Op.CompositeExtract, [vector, index]);
  else rewrite(program, node, Op.CompositeInsert, [component, vector, index]);
  return fold(program, node, added);
}

const isArrayOfResources = (program: Program, type: Node): boolean =>
  isArray(type) && holdsHandle(program, type);

/** The passes over local variables and arrays of resources follow only one chain from each. */
function foldAccessChain(program: Program, node: Node): number {
  if (node.operands.length === 1) return node.operands[0];
  const base = operand(program, node, 0);
  if (!isAccessChain(base)) return 0;
  if (
    isLocalVariable(operand(program, base, 0)) ||
    isArrayOfResources(program, pointeeOf(program, base))
  ) {
    copyDecoration(program, base.result, node.result, Decoration.NonUniform);
    rewrite(program, node, Op.AccessChain, [...base.operands, ...node.operands.slice(1)]);
  }
  return 0;
}

/** The value of a scalar constant, or of each component of a vector that has only one. */
function uniformValue(program: Program, node: Node): Scalar | undefined {
  if (!isConstant(node)) return undefined;
  if (node.opcode !== Op.ConstantComposite) return scalarValue(program, node);
  const isSplat = node.operands.every((id) => id === node.operands[0]);
  return isSplat && node.operands.length > 0
    ? scalarValue(program, operand(program, node, 0))
    : undefined;
}

function foldSelect(program: Program, node: Node): number {
  const [condition, whenTrue, whenFalse] = inputsOf(program, node);
  const known = uniformValue(program, condition);
  if (known === true || whenTrue === whenFalse) return whenTrue.result;
  if (known === false) return whenFalse.result;
  if (condition.type !== node.type) return 0;
  if (uniformValue(program, whenFalse) === false) {
    rewrite(program, node, Op.LogicalAnd, [condition.result, whenTrue.result]);
  } else if (uniformValue(program, whenTrue) === true) {
    rewrite(program, node, Op.LogicalOr, [condition.result, whenFalse.result]);
  } else return 0;
  return foldOperation(program, node);
}

interface Identity {
  /** The right operand that leaves the left one as it is. */
  readonly neutral?: Scalar;
  readonly commutes?: boolean;
  /** The operand that is the result, whatever the other is. */
  readonly absorbing?: Scalar;
}

const ZERO_ON_EITHER_SIDE: Identity = { neutral: 0n, commutes: true };

/** Adding 0.0 is not here, since it changes -0.0. */
const IDENTITIES = new Map<number, Identity>([
  [Op.IAdd, ZERO_ON_EITHER_SIDE],
  [Op.BitwiseOr, ZERO_ON_EITHER_SIDE],
  [Op.BitwiseXor, ZERO_ON_EITHER_SIDE],
  [Op.BitwiseAnd, { commutes: true, absorbing: 0n }],
  [Op.ISub, { neutral: 0n }],
  [Op.ShiftLeftLogical, { neutral: 0n }],
  [Op.ShiftRightLogical, { neutral: 0n }],
  [Op.ShiftRightArithmetic, { neutral: 0n }],
  [Op.IMul, { neutral: 1n, commutes: true, absorbing: 0n }],
  [Op.SDiv, { neutral: 1n }],
  [Op.UDiv, { neutral: 1n }],
  [Op.FMul, { neutral: 1, commutes: true }],
  [Op.FDiv, { neutral: 1 }],
  [Op.VectorTimesScalar, { neutral: 1 }],
  [Op.FSub, { neutral: 0 }],
  [Op.LogicalAnd, { neutral: true, commutes: true, absorbing: false }],
  [Op.LogicalOr, { neutral: false, commutes: true, absorbing: true }],
]);

function applyIdentity(program: Program, node: Node, left: Node, right: Node): Node | undefined {
  const identity = IDENTITIES.get(node.opcode);
  if (!identity) return undefined;
  const constant = identity.commutes && isConstant(left) ? left : right;
  const other = constant === left ? right : left;
  const value = uniformValue(program, constant);
  if (value === undefined) return undefined;
  return Object.is(value, identity.neutral)
    ? other
    : value === identity.absorbing
      ? constant
      : undefined;
}

const isIdempotent = (opcode: number): boolean =>
  opcode === Op.LogicalAnd ||
  opcode === Op.LogicalOr ||
  opcode === Op.BitwiseAnd ||
  opcode === Op.BitwiseOr;

const undoesItself = (opcode: number): boolean =>
  opcode === Op.Bitcast ||
  opcode === Op.LogicalNot ||
  opcode === Op.Not ||
  opcode === Op.SNegate ||
  opcode === Op.FNegate;

/** Integers wrap, so their operations may be regrouped. Those of floats would round otherwise. */
const isAssociative = (opcode: number): boolean =>
  opcode === Op.IAdd || opcode === Op.IMul || (opcode >= Op.BitwiseOr && opcode <= Op.BitwiseAnd);

/** Makes `(x + 1) + 2` into `x + 3`. */
function joinConstants(program: Program, node: Node, left: Node, right: Node): boolean {
  const inner = isConstant(left) ? right : left;
  const outer = inner === left ? right : left;
  if (inner.opcode !== node.opcode) return false;
  // A promise that the operation does not wrap would not carry over.
  if (findDecoration(program, node.result, Decoration.NoSignedWrap)) return false;
  if (findDecoration(program, node.result, Decoration.NoUnsignedWrap)) return false;
  const inputs = inputsOf(program, inner);
  const at = inputs.findIndex(isConstant);
  const joined =
    at >= 0 && !isConstant(inputs[1 - at]) && evaluate(program, node, [inputs[at], outer]);
  if (joined) node.operands = [inputs[1 - at].result, joined];
  return Boolean(joined);
}

function foldOperation(program: Program, node: Node): number {
  const first = node.opcode === Op.ExtInst ? 1 : 0;
  const { ids } = node;
  if (ids.length <= first) return 0;
  const left = operand(program, node, ids[first]);
  const right = ids.length > first + 1 ? operand(program, node, ids[first + 1]) : left;
  let same: Node | undefined;
  const isLeftConstant = isConstant(left);
  const isRightConstant = isConstant(right);
  if (isLeftConstant && isRightConstant) {
    const inputs = inputsOf(program, node);
    const hasOwnRounding = findDecoration(program, node.result, Decoration.FPRoundingMode);
    return hasOwnRounding || !inputs.every(isConstant) ? 0 : evaluate(program, node, inputs);
  } else if (isLeftConstant || isRightConstant) {
    if (isAssociative(node.opcode) && joinConstants(program, node, left, right))
      return foldOperation(program, node);
    same = applyIdentity(program, node, left, right);
  } else if (left === right && isIdempotent(node.opcode)) {
    same = left;
  } else if (left.opcode === node.opcode && undoesItself(node.opcode)) {
    same = operand(program, left, 0);
  }
  // Integer instructions may change the signedness on the way.
  return same?.type === node.type ? same.result : 0;
}
