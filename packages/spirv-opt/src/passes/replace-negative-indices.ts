/**
 * Folding can make an index a negative constant, as in an unrolled `if (c) a[i - 1]`, and SPIR-V
 * forbids that even where it never runs. The largest index is as much out of bounds, and is allowed.
 */
import { Op, StorageClass } from "@x/spirv/encoding";
import { isAccessChain } from "../ir/effects.js";
import { intern } from "../ir/intern.js";
import { operand, type Node, type Program, type Routine } from "../ir/program.js";
import { typeOf } from "../ir/types.js";

const INT_MAX = 0x7fffffff;

function isNegative(program: Program, index: Node): boolean {
  if (index.opcode !== Op.Constant) return false;
  // Narrow signed constants are sign-extended, so the last word has the sign at every width.
  const [, isSigned] = typeOf(program, index).operands;
  return isSigned === 1 && index.operands[index.operands.length - 1] < 0;
}

export function replaceNegativeIndices(program: Program, routine: Routine): boolean {
  let changed = false;
  for (const { body } of routine.blocks) {
    for (const node of body) {
      if (!isAccessChain(node)) continue;
      // Through a buffer reference, a negative index is a real address.
      if (typeOf(program, node).operands[0] === StorageClass.PhysicalStorageBuffer) continue;
      for (let at = 1; at < node.operands.length; at++) {
        if (!isNegative(program, operand(program, node, at))) continue;
        const int = intern(program, Op.TypeInt, 0, [32, 1]);
        node.operands[at] = intern(program, Op.Constant, int, [INT_MAX]);
        changed = true;
      }
    }
  }
  return changed;
}
