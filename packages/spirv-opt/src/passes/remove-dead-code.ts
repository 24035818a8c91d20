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
import { truncate } from "../ir/lists.js";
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
  routine.variables = routine.variables.filter(isLive);
  let reshaped = false;
  for (const block of routine.blocks) {
    if (block.phis.length > 0) block.phis = block.phis.filter(isLive);
    sweepBody(marker, block);
    if (!block.merge || isLive(block.merge)) continue;
    if (neverEnds(program, block)) {
      reshaped = emptyLoop(program, block) || reshaped;
      continue;
    }
    block.exit = branchTo(program, mergeBlockOf(program, block));
    block.exit.block = block;
    block.merge = undefined;
    reshaped = true;
  }
  if (reshaped) analyzeControlFlow(program, routine);
  return reshaped || !marker.waits.every(isLive);
}

function sweepBody(marker: Marker, { body }: Block): void {
  const { program, mark } = marker;
  let kept = 0;
  for (let i = 0; i < body.length; i++) {
    const node = body[i];
    if (node.mark === mark || (describesValue(program, node) && describesLive(marker, node)))
      body[kept++] = node;
  }
  truncate(body, kept);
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
  const { program } = marker;
  const { body } = block;
  for (let i = 0; i < body.length; i++) {
    const node = body[i];
    if (node.opcode === Op.Store && (storesUndefined(program, node) || deferStore(marker, node)))
      continue;
    const effect = effectOf(program, node);
    if (effect === "pure") continue;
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
  // Whether such a loop is entered matters, even if nothing in it does.
  if (neverEnds(program, block)) markConstruct(marker, block.continueOf ? block : block.construct);
}

const neverEnds = (program: Program, block: Block): boolean =>
  block.reachable && isLoopHeader(block) && !mergeBlockOf(program, block).reachable;

/** Leaves a loop only its header, which branches to itself. Gives whether it had more. */
function emptyLoop(program: Program, header: Block): boolean {
  if (header.exit.opcode === Op.Branch && header.successors[0] === header) return false;
  header.merge!.operands[1] = header.id;
  header.exit = branchTo(program, header);
  header.exit.block = header;
  return true;
}

/** Gives whether the store is to a local variable, and so matters only once that is read. */
function deferStore({ program, stores }: Marker, store: Node): boolean {
  const target = rootOf(program, operand(program, store, 0));
  if (!isLocalVariable(target)) return false;
  const list = stores.get(target);
  if (list) list.push(store);
  else stores.set(target, [store]);
  return true;
}

/** Whatever the memory held before is as good an undefined value as any. */
const storesUndefined = (program: Program, node: Node): boolean =>
  operand(program, node, 1).opcode === Op.Undef && !isVolatile(node);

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
  const { program, stores, mark, pending } = marker;
  const { block, ids } = node;
  if (!block) {
    const deferred = stores.get(node);
    if (deferred) for (const store of deferred) markNode(marker, store);
    return;
  }
  for (let i = 0; i < ids.length; i++) {
    const value = operand(program, node, ids[i]);
    if (value.mark === mark) continue;
    if (value.block === undefined ? value.opcode !== Op.Variable : value.opcode === Op.Label)
      continue;
    value.mark = mark;
    pending.push(value);
  }
  const { merge, construct } = block;
  if (merge !== undefined && (merge.opcode === Op.LoopMerge || node === block.exit))
    markConstruct(marker, block);
  if (construct !== undefined && construct.merge?.mark !== mark) markConstruct(marker, construct);
  if (node.opcode === Op.Phi) {
    for (let at = 1; at < node.operands.length; at += 2)
      markExit(marker, blockOf(program, node.operands[at]));
  } else if (node === merge) {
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
