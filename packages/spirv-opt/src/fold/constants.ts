/** Evaluates an instruction whose operands are all constants. */
import { Op } from "@x/spirv/encoding";
import { range } from "../ir/lists.js";
import { glslOpcode } from "../ir/effects.js";
import { booleanConstant, intern } from "../ir/intern.js";
import { definition, operand, type Node, type Program } from "../ir/program.js";
import { booleanValue, memberCount, memberType, typeOf } from "../ir/types.js";
import {
  floatFunction,
  floatOperation,
  integerFunction,
  integerOperation,
  logicalOperation,
  type Scalar,
} from "./scalars.js";

/** A member of a composite constant; a scalar stands for each component of a vector. */
export function constantMember(program: Program, constant: Node, index: number): Node {
  if (constant.opcode === Op.ConstantComposite) return operand(program, constant, index);
  const type = typeOf(program, constant);
  if (constant.opcode !== Op.ConstantNull || memberCount(program, type) === undefined)
    return constant;
  return definition(
    program,
    intern(program, Op.ConstantNull, memberType(program, type, index).result, []),
  );
}

/** Devices may flush denormals, and treat infinities and NaNs as they like. */
const isOrdinary = (value: number, width: number): boolean =>
  value === 0 ||
  (Number.isFinite(value) && Math.abs(value) >= (width === 32 ? 2 ** -126 : 2 ** -1022));

/** Narrower types may have no arithmetic in a module, only storage, and then no constants either. */
const isFoldable = ({ opcode, operands }: Node): boolean =>
  (opcode === Op.TypeInt || opcode === Op.TypeFloat) && operands[0] >= 32;

/** One constant's bits, seen as each type. */
const WORDS = new Int32Array(2);
const INTEGERS = new BigUint64Array(WORDS.buffer);
const SINGLES = new Float32Array(WORDS.buffer);
const DOUBLES = new Float64Array(WORDS.buffer);
const floatsOf = (width: number) => (width === 32 ? SINGLES : DOUBLES);

export function scalarValue(program: Program, constant: Node): Scalar | undefined {
  const type = typeOf(program, constant);
  if (type.opcode === Op.TypeBool) return booleanValue(constant);
  if (!isFoldable(type) || (constant.opcode !== Op.Constant && constant.opcode !== Op.ConstantNull))
    return undefined;
  const { operands } = constant;
  const low = operands.length > 0 ? operands[0] : 0;
  const high = operands.length > 1 ? operands[1] : 0;
  if (type.opcode === Op.TypeInt) return (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
  WORDS[0] = low;
  WORDS[1] = high;
  const value = floatsOf(type.operands[0])[0];
  return isOrdinary(value, type.operands[0]) ? value : undefined;
}

function scalarConstant(program: Program, type: Node, value: Scalar | undefined): number {
  if (typeof value === "boolean") return booleanConstant(program, value);
  if (value === undefined || !isFoldable(type)) return 0;
  const width = type.operands[0];
  if (typeof value === "bigint") INTEGERS[0] = value;
  else {
    floatsOf(width)[0] = value;
    if (!isOrdinary(floatsOf(width)[0], width) || program.roundsTowardZero) return 0;
  }
  return intern(program, Op.Constant, type.result, width > 32 ? [WORDS[0], WORDS[1]] : [WORDS[0]]);
}

function foldScalar(program: Program, node: Node, type: Node, inputs: readonly Node[]): number {
  const inputType = typeOf(program, inputs[0]);
  if (node.opcode === Op.Bitcast) {
    const isSameWidth =
      isFoldable(type) && isFoldable(inputType) && type.operands[0] === inputType.operands[0];
    return isSameWidth && inputs[0].opcode === Op.Constant
      ? intern(program, Op.Constant, type.result, [...inputs[0].operands])
      : 0;
  }
  const values = inputs.map((input) => scalarValue(program, input));
  const extended = glslOpcode(program, node);
  const width = inputType.operands[0];
  let result: Scalar | undefined;
  if (values.every((value) => typeof value === "bigint")) {
    result =
      extended < 0
        ? integerOperation(node.opcode, values, width)
        : integerFunction(extended, values, width);
  } else if (values.every((value) => typeof value === "number")) {
    result =
      extended < 0
        ? floatOperation(node.opcode, values, type.operands[0])
        : floatFunction(extended, values);
  } else if (values.every((value) => typeof value === "boolean")) {
    result = logicalOperation(node.opcode, values);
  }
  return scalarConstant(program, type, result);
}

function foldReduction(program: Program, opcode: number, vector: Node): number {
  const length = memberCount(program, typeOf(program, vector)) ?? 0;
  const values = range(length, (index) => booleanValue(constantMember(program, vector, index)));
  if (length === 0 || values.includes(undefined)) return 0;
  return booleanConstant(
    program,
    opcode === Op.Any ? values.includes(true) : !values.includes(false),
  );
}

/** Gives the id of the constant that `node` computes from `inputs`, or 0. */
export function evaluate(program: Program, node: Node, inputs: readonly Node[]): number {
  if (node.opcode === Op.Any || node.opcode === Op.All)
    return foldReduction(program, node.opcode, inputs[0]);
  const type = typeOf(program, node);
  if (type.opcode !== Op.TypeVector) return foldScalar(program, node, type, inputs);
  const count = type.operands[1];
  if (memberCount(program, typeOf(program, inputs[0])) !== count) return 0;
  const components: number[] = [];
  for (let index = 0; index < count; index++) {
    const scalars = inputs.map((input) => constantMember(program, input, index));
    const component = foldScalar(program, node, memberType(program, type, index), scalars);
    if (!component) return 0;
    components.push(component);
  }
  return intern(program, Op.ConstantComposite, node.type, components);
}

/** The operands that are values: an extended instruction's set is not one. */
export const inputsOf = (program: Program, node: Node): Node[] =>
  (node.opcode === Op.ExtInst ? node.ids.slice(1) : node.ids).map((at) =>
    operand(program, node, at),
  );
