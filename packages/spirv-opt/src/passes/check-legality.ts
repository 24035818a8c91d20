/** Reports what no pass could make legal. */
import { Capability, Op, StorageClass, decodeString, ExecutionMode } from "@x/spirv/encoding";
import { choosesHandle } from "../ir/choices.js";
import { hasCapability, type Node, type Program, operand, OptimizeError } from "../ir/program.js";
import { holdsHandle, pointeeOf, indexValue } from "../ir/types.js";
import { hasVariableOffset } from "./constant-operands.js";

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

function checkHandles(program: Program, nodes: readonly Node[]): void {
  const illegal = nodes.find((node) =>
    node.opcode === Op.Variable ? storesHandle(program, node) : choosesHandle(program, node),
  );
  if (!illegal || choosesHandlesFreely(program)) return;
  const name = nodes.find(
    ({ opcode, operands }) => opcode === Op.Name && operands[0] === illegal.result,
  );
  const subject = name ? `'${decodeString(name.operands, 1)}'` : "a variable";
  // A variable has no line, and neither has a choice that a pass made.
  const user = nodes.find(
    (node) => node.location?.line && node.ids.some((at) => node.operands[at] === illegal.result),
  );
  throw new OptimizeError(
    `${subject} holds resources that are picked at run time, which Vulkan allows only in a global array`,
    user ?? illegal,
  );
}

/** The counts may have become constants only now. */
function checkMeshOutputs(program: Program, nodes: readonly Node[]): void {
  if (!hasCapability(program, Capability.MeshShadingEXT)) return;
  [ExecutionMode.OutputVertices, ExecutionMode.OutputPrimitivesEXT].forEach((mode, i) => {
    const most =
      nodes.find(({ opcode, operands }) => opcode === Op.ExecutionMode && operands[1] === mode)
        ?.operands[2] ?? Infinity;
    const call = nodes.find(
      (node) =>
        node.opcode === Op.SetMeshOutputsEXT && (indexValue(operand(program, node, i)) ?? 0) > most,
    );
    if (call)
      throw new OptimizeError(
        `a mesh shader puts out more than the ${most} ${i ? "primitives" : "vertices"} that it declares`,
        call,
      );
  });
}

/** `nodes` are those of the finished module. */
export function checkLegality(
  program: Program,
  nodes: readonly Node[],
  requireConstantOffsets: boolean,
): void {
  checkHandles(program, nodes);
  checkMeshOutputs(program, nodes);
  const lookup = requireConstantOffsets && nodes.find(hasVariableOffset);
  if (lookup)
    throw new OptimizeError(
      "a texel offset is not constant, and only a gather may have such an offset",
      lookup,
    );
}
