/** Nothing outside the shader sees private and workgroup memory, so stores that it never reads go. */
import { Decoration, Op, StorageClass } from "@x/spirv/encoding";
import { describesValue } from "../ir/debug-info.js";
import { isAccessChain, isVolatile, rootOf } from "../ir/effects.js";
import {
  findDecoration,
  forEachNode,
  operand,
  remove,
  tidy,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { holdsHandle, pointeeOf } from "../ir/types.js";

function isUnseen(program: Program, node: Node): boolean {
  const [storageClass] = node.operands;
  return (
    node.opcode === Op.Variable &&
    (storageClass === StorageClass.Private || storageClass === StorageClass.Workgroup) &&
    // Blocks of workgroup memory lie over one another.
    !holdsHandle(program, pointeeOf(program, node)) &&
    !findDecoration(program, node.result, Decoration.LinkageAttributes)
  );
}

/** Gives the functions that changed. */
export function removeUnreadGlobals(program: Program): Set<Routine> {
  const unread = new Map<Node, [Routine, Node][]>();
  for (const node of program.globals) if (isUnseen(program, node)) unread.set(node, []);
  for (const routine of unread.size > 0 ? program.routines : []) {
    const visit = (node: Node) => {
      if (isAccessChain(node) || describesValue(program, node)) return;
      for (const at of node.ids) {
        const root = rootOf(program, operand(program, node, at));
        if (node.opcode !== Op.Store || at > 0 || isVolatile(node)) unread.delete(root);
        else unread.get(root)?.push([routine, node]);
      }
    };
    for (const block of routine.blocks) forEachNode(block, visit);
  }
  const changed = new Set<Routine>();
  for (const [routine, store] of [...unread.values()].flat()) {
    remove(store);
    changed.add(routine);
  }
  for (const routine of changed) tidy(program, routine);
  return changed;
}
