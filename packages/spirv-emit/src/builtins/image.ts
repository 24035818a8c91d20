/** Loads and stores of images, subpass inputs and tile images. */
import { ANY_COHERENT, Memory, samplingForm, type BuiltinCall } from "@x/intermediate";
import { Capability, ImageFormat, ImageOperands, Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";

import { setPrecision } from "../decorations/results.js";
import { coherence, memoryScope } from "../expressions/memory-access.js";
import {
  addCapability,
  constantComposite,
  constantInt,
  constantUint,
  emit,
  emitComposite,
  emitExtract,
  type Id,
  typeInt,
  typeOf,
  typeVector,
} from "../module/index.js";
import { emitCall, instruction, needing, resultType, sharedBy, values } from "./emitter.js";
import {
  addTexelOperands,
  encodeImageOperands,
  imageArguments,
  imageOf,
  type OperandList,
} from "./image-operands.js";
import { emitOutput } from "./outputs.js";
import { emitSparse } from "./sampling.js";

/** Where OpTypeImage has the format. */
const FORMAT_WORD = 8;

function hasFormat(context: Context, image: Id): boolean {
  const start = context.globalOffsets[typeOf(context, image).id];
  return context.globals[start + FORMAT_WORD] !== ImageFormat.Unknown;
}

/** `sharing` makes a coherent texel available or visible. */
function addMemoryOperands(
  context: Context,
  node: BuiltinCall,
  list: OperandList,
  sharing: number,
): void {
  const memory = coherence(node.args[0].qualifier);
  addTexelOperands(context, list, memory);
  if (context.vulkanMemoryModel && memory & (ANY_COHERENT | Memory.volatile))
    list.push([sharing, constantUint(context, memoryScope(context, memory))]);
}

/** `third` is the argument after the coordinate. */
function placeOperands(context: Context, node: BuiltinCall, third: Id): OperandList {
  if (imageOf(node).multisampled) return [[ImageOperands.Sample, third]];
  if (!samplingForm(node.op).lod) return [];
  addCapability(context, Capability.ImageReadWriteLodAMD);
  return [[ImageOperands.Lod, third]];
}

/** An image always gives four components, where HLSL's may be declared with fewer. */
export function narrowTexel(context: Context, node: BuiltinCall, texel: Id): Id {
  const type = resultType(context, node);
  if (type.count === 4) return texel;
  const finish = (id: Id): Id => setPrecision(context, id, node.precision);
  const components = Array.from({ length: type.count }, (_, i) =>
    finish(emitExtract(context, texel, i)),
  );
  return type.count === 1 ? components[0] : finish(emitComposite(context, type, components));
}

function emitRead(context: Context, node: BuiltinCall, operands: number[]): Id {
  const type = typeVector(context, resultType(context, node).scalar, 4);
  const texel = setPrecision(context, emit(context, Op.ImageRead, type, operands), node.precision);
  return narrowTexel(context, node, texel);
}

function emitImageLoad(context: Context, node: BuiltinCall): Id {
  const { sparse } = samplingForm(node.op);
  const inputs = node.args.length - (sparse ? 1 : 0);
  const [image, coordinate, third] = imageArguments(context, node, 0, inputs);
  const texel = sparse ? emitOutput(context, node.args[inputs]) : null;
  const list = placeOperands(context, node, third);
  addMemoryOperands(context, node, list, ImageOperands.MakeTexelVisible);
  if (!hasFormat(context, image)) addCapability(context, Capability.StorageImageReadWithoutFormat);
  const operands = [image, coordinate, ...encodeImageOperands(context, imageOf(node), list)];
  return texel
    ? emitSparse(context, node, Op.ImageSparseRead, operands, texel)
    : emitRead(context, node, operands);
}

function emitImageStore(context: Context, node: BuiltinCall): Id {
  const ids = imageArguments(context, node);
  const list = placeOperands(context, node, ids[2]);
  addMemoryOperands(context, node, list, ImageOperands.MakeTexelAvailable);
  if (!hasFormat(context, ids[0]))
    addCapability(context, Capability.StorageImageWriteWithoutFormat);
  const operands = [
    ids[0],
    ids[1],
    ids[ids.length - 1],
    ...encodeImageOperands(context, imageOf(node), list),
  ];
  return emitCall(context, node, Op.ImageWrite, operands);
}

/** A subpass input is addressed relative to the fragment. */
export function ownFragment(context: Context): Id {
  const zero = constantInt(context, 0);
  return constantComposite(context, typeVector(context, typeInt(context), 2), [zero, zero]);
}

function emitSubpassLoad(context: Context, node: BuiltinCall): Id {
  const [image, sample] = values(context, node);
  const coordinate = ownFragment(context);
  const list = placeOperands(context, node, sample);
  return emitCall(context, node, Op.ImageRead, [
    image,
    coordinate,
    ...encodeImageOperands(context, imageOf(node), list),
  ]);
}

export function imageEmitters() {
  return {
    ...sharedBy(
      ["imageLoad", "imageLoadLodAMD", "sparseImageLoadARB", "sparseImageLoadLodAMD"],
      emitImageLoad,
    ),
    ...sharedBy(["imageStore", "imageStoreLodAMD"], emitImageStore),
    ...sharedBy(["subpassLoad", "subpassLoadMS"], emitSubpassLoad),
    colorAttachmentReadEXT: needing(
      [Capability.TileImageColorReadAccessEXT],
      instruction(Op.ColorAttachmentReadEXT),
    ),
    depthAttachmentReadEXT: needing(
      [Capability.TileImageDepthReadAccessEXT],
      instruction(Op.DepthAttachmentReadEXT),
    ),
    stencilAttachmentReadEXT: needing(
      [Capability.TileImageStencilReadAccessEXT],
      instruction(Op.StencilAttachmentReadEXT),
    ),
  };
}
