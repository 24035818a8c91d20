/** Operands that Vulkan wants constant, and that HLSL lets come from parameters and loop counters. */
import { ImageOperands, Op, categoryOf } from "@x/spirv/encoding";
import { isAccessChain, isLocalVariable } from "../ir/effects.js";
import { operand, type Node, type Program, type Routine } from "../ir/program.js";
import { holdsHandle, isBuffer, isConstant, pointeeOf } from "../ir/types.js";
import { hasDynamicIndex } from "../ir/variable-uses.js";

const ANY_OFFSET = ImageOperands.ConstOffset | ImageOperands.Offset | ImageOperands.ConstOffsets;

const isMoved = (at: number, index: number): boolean => at !== index;

/** The positions of an image instruction's operand mask and of its texel offset, if it has one. */
function findOffset({ opcode, operands, ids }: Node): { mask: number; offset: number } | undefined {
  if (ids.length !== operands.length - 1 || categoryOf(opcode) !== "Image") return undefined;
  const mask = ids.findIndex(isMoved);
  const bits = operands[mask];
  if (mask < 0 || !(bits & ANY_OFFSET)) return undefined;
  const before =
    (bits & (ImageOperands.Bias | ImageOperands.Lod) ? 1 : 0) + (bits & ImageOperands.Grad ? 2 : 0);
  return { mask, offset: mask + 1 + before };
}

const gathers = (opcode: number): boolean =>
  opcode === Op.ImageGather ||
  opcode === Op.ImageDrefGather ||
  opcode === Op.ImageSparseGather ||
  opcode === Op.ImageSparseDrefGather;

export function hasVariableOffset(node: Node): boolean {
  const found = gathers(node.opcode) ? undefined : findOffset(node);
  return found !== undefined && (node.operands[found.mask] & ImageOperands.Offset) !== 0;
}

/** Whether the node is illegal until one of its operands becomes a constant. */
export function needsConstant(program: Program, node: Node): boolean {
  if (isAccessChain(node)) {
    const base = operand(program, node, 0);
    if (!isLocalVariable(base)) return false;
    const type = pointeeOf(program, base);
    return holdsHandle(program, type) && !isBuffer(program, type) && hasDynamicIndex(program, node);
  }
  const found = findOffset(node);
  if (!found) return false;
  if (gathers(node.opcode) && node.operands[found.mask] & ImageOperands.Offset) return false;
  const offset = operand(program, node, found.offset);
  return offset.block !== undefined || offset.opcode === Op.FunctionParameter;
}

/** An offset that has become constant is marked as one. */
export function markConstantOffsets(program: Program, routine: Routine): void {
  for (const { body } of routine.blocks) {
    for (const node of body) {
      const found = findOffset(node);
      if (!found || !(node.operands[found.mask] & ImageOperands.Offset)) continue;
      if (!isConstant(operand(program, node, found.offset))) continue;
      node.operands[found.mask] ^= ImageOperands.Offset | ImageOperands.ConstOffset;
    }
  }
}
