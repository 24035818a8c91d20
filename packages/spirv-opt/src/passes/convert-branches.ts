/** Turns a selection that only chooses between cheap values into OpSelect. */
import { Op, SelectionControl } from "@x/spirv/encoding";
import { analyzeControlFlow, mergeBlockOf } from "../ir/control-flow.js";
import { intern } from "../ir/intern.js";
import { wordRange } from "../ir/lists.js";
import {
  append,
  blockOf,
  operand,
  rewrite,
  tidy,
  type Block,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { typeOf } from "../ir/types.js";

const MAX_ARM_SIZE = 3;
/** From this version on, a scalar condition may choose between vectors. */
const SPIRV_1_4 = 0x10400;

/** Instructions that cost little and are harmless whatever their operands. */
const isCheap = ({ opcode }: Node): boolean =>
  (opcode >= Op.VectorShuffle && opcode <= Op.CompositeInsert) ||
  (opcode >= Op.SNegate && opcode <= Op.FMul) ||
  (opcode >= Op.LogicalEqual && opcode <= Op.FUnordGreaterThanEqual) ||
  (opcode >= Op.BitwiseOr && opcode <= Op.Not) ||
  opcode === Op.VectorTimesScalar;

const isSelectable = ({ opcode }: Node): boolean =>
  opcode >= Op.TypeBool && opcode <= Op.TypeVector;

const isCheapArm = (arm: Block, merge: Block): boolean =>
  arm === merge ||
  (arm.role === "plain" &&
    arm.predecessors.length === 1 &&
    arm.phis.length === 0 &&
    arm.exit.opcode === Op.Branch &&
    arm.successors[0] === merge &&
    arm.body.length <= MAX_ARM_SIZE &&
    arm.body.every(isCheap));

function convert(program: Program, header: Block): boolean {
  const { merge: declaration, exit, body } = header;
  if (declaration?.opcode !== Op.SelectionMerge || exit.opcode !== Op.BranchConditional)
    return false;
  if (declaration.operands[1] & SelectionControl.DontFlatten) return false;
  const merge = mergeBlockOf(program, header);
  const arms = [1, 2].map((at) => blockOf(program, exit.operands[at]));
  if (merge.predecessors.length !== 2 || !arms.every((arm) => isCheapArm(arm, merge))) return false;
  if (
    merge.merge?.opcode === Op.LoopMerge ||
    !merge.phis.every((phi) => isSelectable(typeOf(program, phi)))
  )
    return false;

  for (const arm of arms) if (arm !== merge) body.push(...arm.body.splice(0));
  const whenTrue = (arms[0] === merge ? header : arms[0]).id;
  for (const phi of merge.phis.splice(0)) {
    const [first, firstLabel, second] = phi.operands;
    const values = firstLabel === whenTrue ? [first, second] : [second, first];
    rewrite(program, phi, Op.Select, [conditionFor(program, header, phi), ...values]);
    body.push(phi);
  }
  header.merge = undefined;
  rewrite(program, exit, Op.Branch, [merge.id]);
  return true;
}

function conditionFor(program: Program, { exit, body }: Block, phi: Node): number {
  const condition = operand(program, exit, 0);
  const type = typeOf(program, phi);
  if (type.opcode !== Op.TypeVector || program.version >= SPIRV_1_4) return condition.result;
  const length = type.operands[1];
  const vector = intern(program, Op.TypeVector, 0, [condition.type, length]);
  return append(
    program,
    body,
    exit,
    Op.CompositeConstruct,
    vector,
    wordRange(length, () => condition.result),
  );
}

export function convertBranches(program: Program, routine: Routine): boolean {
  let changed = false;
  for (const block of routine.blocks) changed = convert(program, block) || changed;
  if (changed) {
    tidy(program, routine);
    analyzeControlFlow(program, routine);
  }
  return changed;
}
