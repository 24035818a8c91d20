/** Reports the uses of resources that no pass could make legal. */
import { Capability, Op, StorageClass, decodeString } from "@x/spirv/encoding";
import { choosesHandle } from "../ir/choices.js";
import { hasCapability, type Node, type Program } from "../ir/program.js";
import { holdsHandle, pointeeOf } from "../ir/types.js";

/** These capabilities lift the rule, and a module that declares one was not written to need us. */
export const choosesHandlesFreely = (program: Program): boolean =>
  hasCapability(program, Capability.VariablePointers) ||
  hasCapability(program, Capability.VariablePointersStorageBuffer) ||
  hasCapability(program, Capability.Addresses) ||
  hasCapability(program, Capability.BindlessTextureNV);

function storesHandle(program: Program, variable: Node): boolean {
  const [storageClass] = variable.operands;
  if (storageClass !== StorageClass.Function && storageClass !== StorageClass.Private) return false;
  return holdsHandle(program, pointeeOf(program, variable));
}

/** `nodes` are those of the finished module. */
export function findIllegalHandle(program: Program, nodes: readonly Node[]): string | undefined {
  const illegal = nodes.find((node) =>
    node.opcode === Op.Variable ? storesHandle(program, node) : choosesHandle(program, node),
  );
  if (!illegal || choosesHandlesFreely(program)) return undefined;
  const name = nodes.find(
    ({ opcode, operands }) => opcode === Op.Name && operands[0] === illegal.result,
  );
  const subject = name ? `'${decodeString(name.operands, 1)}'` : "a variable";
  return `${subject} holds resources that are picked at run time, which Vulkan allows only in a global array`;
}
