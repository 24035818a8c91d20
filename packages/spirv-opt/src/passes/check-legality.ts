/** Reports the uses of resources that no pass could make legal. */
import { Capability, Op, StorageClass, decodeString } from "@x/spirv/internal";
import { hasCapability, type Node, type Program } from "../ir/program.js";
import { holdsHandle, pointeeOf } from "../ir/types.js";
import { choosesHandle } from "./resolve-handles.js";

function storesHandle(program: Program, node: Node): boolean {
  const [storageClass] = node.operands;
  if (storageClass !== StorageClass.Function && storageClass !== StorageClass.Private) return false;
  return holdsHandle(program, pointeeOf(program, node));
}

/** `nodes` are those of the finished module. */
export function findIllegalHandle(program: Program, nodes: readonly Node[]): string | undefined {
  const choosesFreely = [
    Capability.VariablePointers,
    Capability.VariablePointersStorageBuffer,
    Capability.Addresses,
    Capability.BindlessTextureNV,
  ];
  const illegal = nodes.find((node) =>
    node.opcode === Op.Variable ? storesHandle(program, node) : choosesHandle(program, node),
  );
  if (!illegal || choosesFreely.some((capability) => hasCapability(program, capability)))
    return undefined;
  const name = nodes.find(
    ({ opcode, operands }) => opcode === Op.Name && operands[0] === illegal.result,
  );
  const subject = name ? `'${decodeString(name.operands, 1)}'` : "a variable";
  return `the resource that ${subject} refers to is only known at run time, which Vulkan does not allow; index one array of resources instead`;
}
