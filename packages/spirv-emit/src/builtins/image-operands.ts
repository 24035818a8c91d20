/** What the instructions on textures and images share: their optional operands and their texels. */
import { isNonUniform, type BuiltinCall, type Expression, type ImageType } from "@x/intermediate";
import { Capability, ImageOperands, Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { memoryRows } from "../decorations/memory-qualifiers.js";
import { setNonUniform } from "../decorations/results.js";
import { emitValues } from "../expressions/expression.js";
import { addCapability, emit, type Id, SPIRV_1_4, typeOf } from "../module/index.js";

/** Each operand's bit, and the ids that follow for it. They are written in the order of the bits. */
export type OperandList = [bit: number, ...ids: Id[]][];

export function imageOf(node: BuiltinCall): ImageType {
  return node.args[0].type as ImageType;
}

export function imageArguments(
  context: Context,
  node: BuiltinCall,
  start = 0,
  end = node.args.length,
): Id[] {
  return emitValues(
    context,
    start === 0 && end === node.args.length ? node.args : node.args.slice(start, end),
  );
}

export function encodeImageOperands(
  context: Context,
  image: ImageType,
  list: OperandList,
): number[] {
  let mask = 0;
  if (context.version >= SPIRV_1_4) {
    if (image.scalar === "int") mask = ImageOperands.SignExtend;
    else if (image.scalar === "uint") mask = ImageOperands.ZeroExtend;
  }
  const ids: Id[] = [];
  for (const [bit, ...operands] of list.sort((a, b) => a[0] - b[0])) {
    mask |= bit;
    ids.push(...operands);
  }
  if (mask & ImageOperands.MinLod) addCapability(context, Capability.MinLod);
  if (mask & (ImageOperands.Offset | ImageOperands.ConstOffsets)) {
    addCapability(context, Capability.ImageGatherExtended);
  }
  return mask === 0 ? [] : [mask, ...ids];
}

/** The Vulkan memory model states at each access what the older one says in decorations. */
export function addTexelOperands(context: Context, list: OperandList, memory: number): void {
  for (const { texel, texelVersion = 0 } of memoryRows(memory, context.vulkanMemoryModel))
    if (texel && context.version >= texelVersion) list.push([texel]);
}

/** Marks what is derived from a resource that was chosen by a non-uniform index. */
export function keepNonUniform(context: Context, id: Id, resource: Expression): Id {
  return isNonUniform(resource) ? setNonUniform(context, id) : id;
}

/** The image of the first argument, without the sampler that it may be combined with. */
export function withoutSampler(context: Context, node: BuiltinCall, texture: Id): Id {
  const type = typeOf(context, texture);
  if (type.opcode !== Op.TypeSampledImage) return texture;
  return keepNonUniform(context, emit(context, Op.Image, type.element!, [texture]), node.args[0]);
}
