/** Loops. The header holds only the merge instruction, since the test may branch itself. */
import type { Loop, LoopControl as Control } from "@x/intermediate";
import { LoopControl, Op } from "@x/spirv/encoding";
import { type Context, markPosition } from "../context.js";
import { emitValue } from "../expressions/expression.js";
import {
  beginBlock,
  beginStructuralBlock,
  branch,
  branchIf,
  emitEffect,
  newBlock,
  SPIRV_1_1,
  SPIRV_1_4,
} from "../module/index.js";
import { emitStatement } from "./statement.js";

/** In the order of their bits, with the version of SPIR-V that has each and the count that says nothing. */
const CONTROLS: readonly (readonly [keyof Control, bit: number, since: number, idle?: number])[] = [
  ["unroll", LoopControl.Unroll, 0],
  ["dontUnroll", LoopControl.DontUnroll, 0],
  ["dependencyInfinite", LoopControl.DependencyInfinite, SPIRV_1_1],
  ["dependencyLength", LoopControl.DependencyLength, SPIRV_1_1],
  ["minIterations", LoopControl.MinIterations, SPIRV_1_4, 0],
  ["maxIterations", LoopControl.MaxIterations, SPIRV_1_4],
  ["iterationMultiple", LoopControl.IterationMultiple, SPIRV_1_4, 1],
  ["peelCount", LoopControl.PeelCount, SPIRV_1_4, 0],
  ["partialCount", LoopControl.PartialCount, SPIRV_1_4, 0],
  ["multipleWaitQueues", LoopControl.MultipleWaitQueuesQCOM, 0],
];

/** The mask and its parameters. These are hints, so one that the target lacks is dropped. */
function controlOperands(context: Context, control: Control): number[] {
  const operands: number[] = [LoopControl.None];
  const unrolls =
    control.unroll || (context.version >= SPIRV_1_4 && (control.peelCount || control.partialCount));
  for (const [field, bit, since, idle] of CONTROLS) {
    const value = control[field];
    if (value === undefined || value === idle || context.version < since) continue;
    if (bit === LoopControl.DontUnroll && unrolls) continue;
    operands[0] |= bit;
    if (value !== true) operands.push(value);
  }
  return operands;
}

export function emitLoop(context: Context, node: Loop): void {
  const { condition, testFirst } = node;
  const header = newBlock(context);
  const body = newBlock(context);
  const merge = newBlock(context);
  const continuing = newBlock(context);
  markPosition(context, node.at);
  branch(context, header);
  beginBlock(context, header);
  const control = controlOperands(context, node.control);
  emitEffect(context, Op.LoopMerge, [merge.label, continuing.label, ...control]);
  if (testFirst && condition) {
    const test = newBlock(context);
    branch(context, test);
    beginBlock(context, test);
    branchIf(context, emitValue(context, condition), body, merge);
  } else branch(context, body);

  const { breakTarget, continueTarget } = context;
  context.breakTarget = merge;
  context.continueTarget = continuing;
  beginBlock(context, body);
  if (node.body) emitStatement(context, node.body);
  branch(context, continuing);
  context.breakTarget = breakTarget;
  context.continueTarget = continueTarget;

  beginStructuralBlock(context, continuing, header.reached, Op.Branch, [header.label]);
  if (node.step) emitStatement(context, node.step);
  if (!testFirst && condition) branchIf(context, emitValue(context, condition), header, merge);
  else branch(context, header);
  beginStructuralBlock(context, merge, header.reached);
}
