/**
 * Keeps what the function's effects depend on and removes the rest: unused values, variables that are
 * never read, and whole selections and loops in which nothing is left.
 */
import { DebugInfo, Op, StorageClass } from "@x/spirv/encoding";
import {
  analyzeControlFlow,
  continueTargetOf,
  isLoopHeader,
  loopAround,
  mergeBlockOf,
} from "../ir/control-flow.js";
import { DESCRIBED_OPERAND, debugOpcode, describesValue } from "../ir/debug-info.js";
import { branches, effectOf, isLocalVariable, isVolatile, rootOf } from "../ir/effects.js";
import {
  blockOf,
  branchTo,
  operand,
  type Block,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { storageClassOf } from "../ir/types.js";

interface Marker {
  readonly program: Program;
  readonly mark: number;
  readonly pending: Node[];
  /** The stores that matter once their variable is read. */
  readonly stores: Map<Node, Node[]>;
  /** The reads that keep their loops. */
  readonly waits: Node[];
}

/** Gives whether the control flow changed, or may the next time. */
export function removeDeadCode(program: Program, routine: Routine): boolean {
  const marker: Marker = {
    program,
    mark: ++program.mark,
    pending: [],
    stores: new Map(),
    waits: [],
  };
  for (const block of routine.blocks) if (block.reachable) markRoots(marker, block);
  for (let node; (node = marker.pending.pop());) markDependencies(marker, node);

  const isLive = (node: Node) => node.mark === marker.mark;
  const isKept = (node: Node) =>
    isLive(node) || (describesValue(program, node) && describesLive(marker, node));
  routine.variables = routine.variables.filter(isLive);
  let reshaped = false;
  for (const block of routine.blocks) {
    if (block.phis.length > 0) block.phis = block.phis.filter(isLive);
    block.body = block.body.filter(isKept);
    if (!block.merge || isLive(block.merge)) continue;
    block.exit = branchTo(program, mergeBlockOf(program, block));
    block.exit.block = block;
    block.merge = undefined;
    reshaped = true;
  }
  if (reshaped) analyzeControlFlow(program, routine);
  return reshaped || !marker.waits.every(isLive);
}

function describesLive({ program, mark }: Marker, node: Node): boolean {
  const subject = operand(program, node, DESCRIBED_OPERAND);
  if (debugOpcode(program, node) === DebugInfo.DebugDeclare) {
    return (
      subject.opcode === Op.FunctionParameter ||
      (subject.opcode === Op.Variable && subject.mark === mark)
    );
  }
  return subject.mark === mark || (!subject.block && !isLocalVariable(subject));
}

function markNode({ mark, pending }: Marker, node: Node): void {
  if (node.mark === mark) return;
  node.mark = mark;
  pending.push(node);
}

function markRoots(marker: Marker, block: Block): void {
  const { program, stores } = marker;
  for (const node of block.body) {
    if (storesUndefined(program, node)) continue;
    const target =
      node.opcode === Op.Store ? rootOf(program, operand(program, node, 0)) : undefined;
    if (target && isLocalVariable(target)) {
      const list = stores.get(target);
      if (list) list.push(node);
      else stores.set(target, [node]);
      continue;
    }
    const effect = effectOf(program, node);
    if (effect === "acts" && !describesValue(program, node)) markNode(marker, node);
    // A loop that only reads may be waiting for another invocation's write.
    if (effect === "reads" && loopAround(block) && readsSharedMemory(program, node)) {
      markConstruct(marker, loopAround(block));
      marker.waits.push(node);
    }
  }
  const { opcode } = block.exit;
  const isUnstructured = !block.construct && !block.merge;
  if (isUnstructured || (!branches(opcode) && opcode !== Op.Unreachable))
    markNode(marker, block.exit);
  if (isLoopHeader(block) && !mergeBlockOf(program, block).reachable) markConstruct(marker, block);
}

/** Whatever the memory held before is as good an undefined value as any. */
const storesUndefined = (program: Program, node: Node): boolean =>
  node.opcode === Op.Store && operand(program, node, 1).opcode === Op.Undef && !isVolatile(node);

function readsSharedMemory(program: Program, node: Node): boolean {
  if (node.opcode !== Op.Load) return true;
  const storageClass = storageClassOf(program, rootOf(program, operand(program, node, 0)));
  return storageClass !== StorageClass.Function && storageClass !== StorageClass.Private;
}

function markConstruct(marker: Marker, header: Block | undefined): void {
  if (!header?.merge) return;
  header.merge.block = header;
  markNode(marker, header.merge);
}

function markDependencies(marker: Marker, node: Node): void {
  const { program, stores } = marker;
  const { block } = node;
  if (!block) {
    for (const store of stores.get(node) ?? []) markNode(marker, store);
    return;
  }
  for (const at of node.ids) {
    const value = operand(program, node, at);
    if (value.opcode !== Op.Label && (value.block || value.opcode === Op.Variable))
      markNode(marker, value);
  }
  const isInOwnConstruct = isLoopHeader(block) || node === block.exit;
  if (isInOwnConstruct) markConstruct(marker, block);
  markConstruct(marker, block.construct);
  if (node.opcode === Op.Phi) {
    for (let at = 1; at < node.operands.length; at += 2)
      markExit(marker, blockOf(program, node.operands[at]));
  } else if (node === block.merge) {
    // Every way out of a construct that stays decides how much of it runs.
    markExit(marker, block);
    for (const each of mergeBlockOf(program, block).predecessors) markExit(marker, each);
    if (!isLoopHeader(block)) return;
    for (const each of continueTargetOf(program, block).predecessors) markExit(marker, each);
  }
}

function markExit(marker: Marker, { reachable, exit }: Block): void {
  if (reachable) markNode(marker, exit);
}
