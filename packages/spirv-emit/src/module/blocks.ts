/**
 * Blocks and branches. Control flow is structured, so every forward branch to a block is written
 * before the block: whether it is reachable is known as it begins, and needs no later pass.
 */
import { Op } from "@x/spirv/encoding";
import { emitEffect } from "./instructions.js";
import { type Id, type Module, newId, write } from "./module.js";

export interface Block {
  readonly label: Id;
  reached: boolean;
}

export function newBlock(module: Module): Block {
  return { label: newId(module), reached: false };
}

export function beginBlock(module: Module, block: Block): void {
  const { code } = module;
  code.label = block.label;
  code.live = block.reached;
  if (block.reached) write(code.body, Op.Label, 0, block.label, []);
}

/**
 * Begins a merge or continue block. Its header names it, so it must exist even where nothing
 * branches to it: it then holds only `opcode`, and what follows is dropped.
 */
export function beginStructuralBlock(
  module: Module,
  block: Block,
  headerLive: boolean,
  opcode: number = Op.Unreachable,
  operands: readonly number[] = [],
): void {
  beginBlock(module, block);
  if (block.reached || !headerLive) return;
  write(module.code.body, Op.Label, 0, block.label, []);
  write(module.code.body, opcode, 0, 0, operands);
}

export function markReached(module: Module, target: Block): void {
  if (module.code.live) target.reached = true;
}

/** A branch that the structure implies. It has no place in the source. */
export function branch(module: Module, target: Block): void {
  markReached(module, target);
  if (module.code.live) write(module.code.body, Op.Branch, 0, 0, [target.label]);
}

/** `break` or `continue`. */
export function jump(module: Module, target: Block): void {
  markReached(module, target);
  terminate(module, Op.Branch, [target.label]);
}

export function branchIf(module: Module, condition: Id, whenTrue: Block, whenFalse: Block): void {
  markReached(module, whenTrue);
  markReached(module, whenFalse);
  emitEffect(module, Op.BranchConditional, [condition, whenTrue.label, whenFalse.label]);
}

/** Ends the block with an instruction such as OpReturn or OpKill. */
export function terminate(module: Module, opcode: number, operands: readonly number[] = []): void {
  emitEffect(module, opcode, operands);
  // Statements may follow. They go to a block that nothing reaches.
  beginBlock(module, newBlock(module));
}

/** A selection between its two halves. */
export interface Selection {
  readonly merge: Block;
  readonly headerLive: boolean;
  /** Where the header's false target is, until an else block takes it from the merge block. */
  readonly falseTargetAt: number;
  hasElse: boolean;
}

export function beginSelection(module: Module, condition: Id, control: number): Selection {
  const whenTrue = newBlock(module);
  const merge = newBlock(module);
  const headerLive = module.code.live;
  emitEffect(module, Op.SelectionMerge, [merge.label, control]);
  emitEffect(module, Op.BranchConditional, [condition, whenTrue.label, merge.label]);
  const falseTargetAt = module.code.body.length - 1;
  whenTrue.reached = headerLive;
  beginBlock(module, whenTrue);
  return { merge, headerLive, falseTargetAt, hasElse: false };
}

export function beginElse(module: Module, selection: Selection): void {
  branch(module, selection.merge);
  const whenFalse = newBlock(module);
  whenFalse.reached = selection.headerLive;
  if (selection.headerLive) module.code.body[selection.falseTargetAt] = whenFalse.label;
  selection.hasElse = true;
  beginBlock(module, whenFalse);
}

export function endSelection(module: Module, { merge, headerLive, hasElse }: Selection): void {
  branch(module, merge);
  if (headerLive && !hasElse) merge.reached = true;
  beginStructuralBlock(module, merge, headerLive);
}
