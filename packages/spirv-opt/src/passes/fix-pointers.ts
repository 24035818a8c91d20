/**
 * Inlining and copy propagation put pointers into any storage class where local ones were, and leave
 * values where Vulkan wants pointers. This brings the instructions around them back into line.
 */
import { Op } from "@x/spirv/encoding";
import { isAccessChain } from "../ir/effects.js";
import { pointerTo } from "../ir/intern.js";
import { operand, rewrite, type Node, type Program, type Routine } from "../ir/program.js";
import { addressOf, sourceOf } from "../ir/sources.js";
import { holdsHandle, pointeeOf, storageClassOf, typeOf } from "../ir/types.js";

/** Gives whether some instruction may have lost its last use. */
export function fixPointers(program: Program, routine: Routine): boolean {
  let changed = false;
  for (const block of routine.blocks) {
    const body: Node[] = [];
    for (const node of block.body) {
      if (isAccessChain(node)) fixStorageClass(program, node);
      else if (node.opcode === Op.CompositeExtract)
        changed = loadOnlyMember(program, node, body) || changed;
      else if (node.opcode === Op.Load && operand(program, node, 0).opcode === Op.Undef) {
        // One of the resources to choose from was never assigned.
        rewrite(program, node, Op.Undef, []);
      }

      body.push(node);
    }
    block.body = body;
  }
  return changed;
}

function fixStorageClass(program: Program, chain: Node): void {
  const storageClass = storageClassOf(program, operand(program, chain, 0));
  if (storageClass === storageClassOf(program, chain)) return;
  chain.type = pointerTo(program, storageClass, pointeeOf(program, chain).result);
}

/** An array of resources cannot be loaded whole. */
function loadOnlyMember(program: Program, extract: Node, body: Node[]): boolean {
  if (!holdsHandle(program, typeOf(program, operand(program, extract, 0)))) return false;
  const source = sourceOf(program, extract);
  if (source) rewrite(program, extract, Op.Load, [addressOf(program, source, extract, body)]);
  return source !== undefined;
}
