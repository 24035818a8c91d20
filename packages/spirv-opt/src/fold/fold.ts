/** Simplifies one instruction, by rules that change no result bit. */
import { Decoration, Op } from "@x/spirv/encoding";
import { isAccessChain, isLocalVariable } from "../ir/effects.js";
import {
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
  pointeeOf,
  typeOf,
} from "../ir/types.js";
import { foldComposite, foldExtract } from "./composites.js";
import { evaluate, inputsOf, scalarValue } from "./constants.js";
import type { Scalar } from "./scalars.js";

/** For a pure instruction. Gives an id that can stand for it, or 0; it may also rewrite the node. */
export function fold(program: Program, node: Node): number {
  switch (node.opcode) {
    case Op.CopyObject:
      return node.operands[0];
    case Op.CompositeExtract:
      return foldExtract(program, node);
    case Op.CompositeConstruct:
    case Op.CompositeInsert:
    case Op.VectorShuffle:
      return foldComposite(program, node);
    case Op.VectorExtractDynamic:
    case Op.VectorInsertDynamic:
      return foldDynamicIndex(program, node);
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

function foldDynamicIndex(program: Program, node: Node): number {
  const [vector, component] = node.operands;
  const index = indexValue(operand(program, node, node.operands.length - 1));
  const count = memberCount(program, typeOf(program, operand(program, node, 0))) ?? 0;
  if (index === undefined || index >= count) return 0;
  if (node.opcode === Op.VectorExtractDynamic)
    rewrite(program, node, Op.CompositeExtract, [vector, index]);
  else rewrite(program, node, Op.CompositeInsert, [component, vector, index]);
  return fold(program, node);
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
  return fold(program, node);
}

interface Identity {
  /** The right operand that leaves the left one as it is. */
  readonly neutral: Scalar;
  readonly commutes?: boolean;
  /** The operand that is the result, whatever the other is. */
  readonly absorbing?: Scalar;
}

function identityOf(opcode: number): Identity | undefined {
  switch (opcode) {
    case Op.IAdd:
    case Op.BitwiseOr:
    case Op.BitwiseXor:
      return { neutral: 0n, commutes: true };
    case Op.ISub:
    case Op.ShiftLeftLogical:
    case Op.ShiftRightLogical:
    case Op.ShiftRightArithmetic:
      return { neutral: 0n };
    case Op.IMul:
      return { neutral: 1n, commutes: true, absorbing: 0n };
    case Op.SDiv:
    case Op.UDiv:
      return { neutral: 1n };
    case Op.FMul:
      return { neutral: 1, commutes: true };
    case Op.FDiv:
    case Op.VectorTimesScalar:
      return { neutral: 1 };
    case Op.FSub:
      return { neutral: 0 };
    case Op.LogicalAnd:
      return { neutral: true, commutes: true, absorbing: false };
    case Op.LogicalOr:
      return { neutral: false, commutes: true, absorbing: true };
    default:
      return undefined;
  }
}

function applyIdentity(program: Program, node: Node, left: Node, right: Node): Node | undefined {
  const identity = identityOf(node.opcode);
  if (!identity) return undefined;
  const [other, constant] = identity.commutes && isConstant(left) ? [right, left] : [left, right];
  const value = uniformValue(program, constant);
  if (value === undefined) return undefined;
  return Object.is(value, identity.neutral)
    ? other
    : value === identity.absorbing
      ? constant
      : undefined;
}

const undoesItself = (opcode: number): boolean =>
  opcode === Op.Bitcast ||
  opcode === Op.LogicalNot ||
  opcode === Op.Not ||
  opcode === Op.SNegate ||
  opcode === Op.FNegate;

function foldOperation(program: Program, node: Node): number {
  const inputs = inputsOf(program, node);
  if (inputs.length === 0) return 0;
  if (inputs.every(isConstant)) {
    const hasOwnRounding = findDecoration(program, node.result, Decoration.FPRoundingMode);
    return hasOwnRounding ? 0 : evaluate(program, node, inputs);
  }
  const [left, right] = inputs;
  let same: Node | undefined;
  if (undoesItself(node.opcode) && left.opcode === node.opcode) same = operand(program, left, 0);
  else if (right && (isConstant(left) || isConstant(right)))
    same = applyIdentity(program, node, left, right);
  // Integer instructions may change the signedness on the way.
  return same?.type === node.type ? same.result : 0;
}
