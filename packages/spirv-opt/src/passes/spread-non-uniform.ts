/**
 * HLSL marks an index as non-uniform wherever it likes, even in another function. Vulkan wants the
 * mark on the handle that the access uses, and a capability for the kind of resource.
 */
import { Capability, Decoration, Dim, Op, SourceLanguage, StorageClass } from "@x/spirv/encoding";
import { effectOf, isAccessChain } from "../ir/effects.js";
import {
  create,
  decorate,
  findDecoration,
  hasCapability,
  operand,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import {
  holdsHandle,
  innermostElement,
  isArray,
  isResourceClass,
  pointeeOf,
  storageClassOf,
  typeOf,
} from "../ir/types.js";

/** GLSL has its own rule, which its emitter has followed. */
const isGlslSource = ({ opcode, operands }: Node): boolean =>
  opcode === Op.Source &&
  (operands[0] === SourceLanguage.GLSL || operands[0] === SourceLanguage.ESSL);

export function spreadNonUniform(program: Program, { blocks }: Routine): void {
  if (!hasCapability(program, Capability.ShaderNonUniform) || program.preamble.some(isGlslSource))
    return;
  const users = new Map<number, Node[]>();
  const marked = new Set<Node>();
  for (const node of blocks.flatMap(({ phis, body }) => [...phis, ...body])) {
    if (findDecoration(program, node.result, Decoration.NonUniform)) marked.add(node);
    for (const at of node.ids) {
      const list = users.get(node.operands[at]);
      if (list) list.push(node);
      else users.set(node.operands[at], [node]);
    }
  }
  for (const node of marked) {
    for (const user of users.get(node.result) ?? []) {
      if (!inherits(program, user, node)) continue;
      marked.add(user);
      if (!holdsHandle(program, typeOf(program, user))) continue;
      decorate(program, user.result, Decoration.NonUniform);
      if (picksResource(program, user, node)) requireIndexing(program, operand(program, user, 0));
    }
  }
}

function picksResource(program: Program, chain: Node, index: Node): boolean {
  if (!isAccessChain(chain) || chain.operands[1] !== index.result) return false;
  const base = operand(program, chain, 0);
  return (
    base.opcode === Op.Variable &&
    isResourceClass(storageClassOf(program, base)) &&
    isArray(pointeeOf(program, base))
  );
}

/** The mark follows computed values and handles, but not what is read from a resource. */
function inherits(program: Program, user: Node, used: Node): boolean {
  if (!user.type) return false;
  if (isAccessChain(user))
    return user.operands[0] === used.result || picksResource(program, user, used);
  if (holdsHandle(program, typeOf(program, user))) return true;
  if (holdsHandle(program, typeOf(program, used))) return false;
  return user.opcode === Op.Phi || effectOf(program, user) === "pure";
}

function indexingCapability(program: Program, array: Node): number {
  const element = innermostElement(program, pointeeOf(program, array));
  if (element.opcode === Op.TypeStruct) {
    const isStorage =
      storageClassOf(program, array) === StorageClass.StorageBuffer ||
      findDecoration(program, element.result, Decoration.BufferBlock);
    return isStorage
      ? Capability.StorageBufferArrayNonUniformIndexing
      : Capability.UniformBufferArrayNonUniformIndexing;
  }
  if (element.opcode === Op.TypeAccelerationStructureKHR) return Capability.ShaderNonUniform;
  const image = element.opcode === Op.TypeSampledImage ? operand(program, element, 0) : element;
  const [, dimension, , , , sampled] = image.operands;
  const isStorage = sampled === 2;
  if (dimension === Dim.SubpassData) return Capability.InputAttachmentArrayNonUniformIndexing;
  if (dimension === Dim.Buffer) {
    return isStorage
      ? Capability.StorageTexelBufferArrayNonUniformIndexing
      : Capability.UniformTexelBufferArrayNonUniformIndexing;
  }
  return isStorage
    ? Capability.StorageImageArrayNonUniformIndexing
    : Capability.SampledImageArrayNonUniformIndexing;
}

function requireIndexing(program: Program, array: Node): void {
  const capability = indexingCapability(program, array);
  if (!hasCapability(program, capability))
    program.preamble.unshift(create(program, Op.Capability, 0, [capability]));
}
