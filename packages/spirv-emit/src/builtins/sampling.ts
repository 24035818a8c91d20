/** Texture lookups, fetches, gathers and queries. */
import {
  hasFeature,
  samplingForm,
  scalarKindOf,
  type BuiltinCall,
  type ImageType,
  type SamplingForm,
} from "@x/intermediate";
import { Capability, ImageOperands, Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";

import { decorateResult, setPrecision } from "../decorations/results.js";
import { toSingle } from "../expressions/conversion.js";
import {
  addCapability,
  constantFloat,
  constantInt,
  emit,
  emitExtract,
  type Id,
  isConstant,
  typeOf,
  Narrow,
} from "../module/index.js";
import { allNeeding, type Emitter, exact, needing, resultType, sharedBy } from "./emitter.js";
import {
  addTexelOperands,
  encodeImageOperands,
  imageArguments,
  imageOf,
  type OperandList,
  withoutSampler,
} from "./image-operands.js";
import { emitOutput, type Output, outputType, resultPair, splitPair } from "./outputs.js";

/** A lookup's arguments, sorted by their meaning. */
export interface Lookup {
  /** The texture, the coordinate, and a depth reference or the component to gather. */
  readonly leading: Id[];
  readonly optional: OperandList;
  /** Where a sparse lookup puts its texel. */
  readonly texel: Output | null;
}

/** By [projective][depth reference][explicit level]. */
const SAMPLES = [
  [
    [Op.ImageSampleImplicitLod, Op.ImageSampleExplicitLod],
    [Op.ImageSampleDrefImplicitLod, Op.ImageSampleDrefExplicitLod],
  ],
  [
    [Op.ImageSampleProjImplicitLod, Op.ImageSampleProjExplicitLod],
    [Op.ImageSampleProjDrefImplicitLod, Op.ImageSampleProjDrefExplicitLod],
  ],
] as const;

const SPARSE_SAMPLES = [
  [Op.ImageSparseSampleImplicitLod, Op.ImageSparseSampleExplicitLod],
  [Op.ImageSparseSampleDrefImplicitLod, Op.ImageSparseSampleDrefExplicitLod],
] as const;

function lookupOpcode(
  { sparse, fetch, gather, proj }: SamplingForm,
  shadow: boolean,
  explicit: boolean,
): number {
  if (fetch) return sparse ? Op.ImageSparseFetch : Op.ImageFetch;
  if (gather && shadow) return sparse ? Op.ImageSparseDrefGather : Op.ImageDrefGather;
  if (gather) return sparse ? Op.ImageSparseGather : Op.ImageGather;
  return (sparse ? SPARSE_SAMPLES : SAMPLES[Number(proj)])[Number(shadow)][Number(explicit)];
}

function hasDerivatives({ unit }: Context): boolean {
  return unit.stage === "fragment" || unit.modes.derivativeGroup !== undefined;
}

function hasSeparateReference(node: BuiltinCall, image: ImageType, form: SamplingForm): boolean {
  return (
    form.gather ||
    (image.dimension === "Cube" && image.arrayed) ||
    scalarKindOf(node.args[1].type) === "float16"
  );
}

/** SPIR-V wants the divisor right after the coordinates proper; GLSL has it last. */
function moveDivisor(context: Context, image: ImageType, coordinate: Id): Id {
  const type = typeOf(context, coordinate);
  const target = image.dimension === "1D" ? 1 : image.dimension === "3D" ? 3 : 2;
  if (target === type.count - 1) return coordinate;
  const divisor = emitExtract(context, coordinate, type.count - 1);
  return emit(context, Op.CompositeInsert, type, [divisor, coordinate, target]);
}

function evaluate(context: Context, node: BuiltinCall, sparse: boolean): [Id[], Output | null] {
  if (!sparse) return [imageArguments(context, node), null];
  const position = texelPosition(node);
  const ids = imageArguments(context, node, 0, position);
  const texel = emitOutput(context, node.args[position]);
  return [[...ids, ...imageArguments(context, node, position + 1)], texel];
}

/** SPIR-V takes no 16-bit coordinates. */
function withSingles(context: Context, ids: Id[]): Id[] {
  const isHalf = (id: Id): boolean => typeOf(context, id).narrow === Narrow.float16;
  return context.narrowDeclared ? ids.map((id) => (isHalf(id) ? toSingle(context, id) : id)) : ids;
}

function takesLevel({ dimension, multisampled }: ImageType, form: SamplingForm): boolean {
  return (
    form.lod || (form.fetch && dimension !== "Rect" && dimension !== "Buffer" && !multisampled)
  );
}

/** The index of the `out` argument of a sparse lookup: it follows all that are required. */
function texelPosition(node: BuiltinCall): number {
  const [image, form] = [imageOf(node), samplingForm(node.op)];
  const present = [
    image.shadow && hasSeparateReference(node, image, form),
    takesLevel(image, form) || image.multisampled,
    form.grad,
    form.grad,
    form.offset || form.offsets,
    form.clamp,
  ];
  return 2 + present.filter(Boolean).length;
}

export function readLookup(context: Context, node: BuiltinCall): Lookup {
  const [image, form] = [imageOf(node), samplingForm(node.op)];
  const [given, texel] = evaluate(context, node, form.sparse);
  const ids = withSingles(context, given);
  const leading = ids.slice(0, 2);
  const optional: OperandList = [];
  let next = 2;

  if (form.fetch) leading[0] = withoutSampler(context, node, leading[0]);
  if (image.shadow && hasSeparateReference(node, image, form)) {
    leading.push(ids[next++]);
  } else if (image.shadow && !form.fetch) {
    leading.push(emitExtract(context, ids[1], form.proj ? 2 : typeOf(context, ids[1]).count - 1));
  }
  if (takesLevel(image, form)) optional.push([ImageOperands.Lod, ids[next++]]);
  if (image.multisampled) optional.push([ImageOperands.Sample, ids[next++]]);
  if (form.grad) optional.push([ImageOperands.Grad, ids[next++], ids[next++]]);
  if (form.offset || form.offsets)
    optional.push([offsetBit(context, form, ids[next]), ids[next++]]);
  const leastLevel = form.clamp && ids[next++];
  if (leastLevel && image.dimension !== "Rect") optional.push([ImageOperands.MinLod, leastLevel]);
  if (form.gather && !image.shadow) leading.push(ids[next++] ?? constantInt(context, 0));
  // HLSL's fetch from a buffer has a level, which is evaluated and left out.
  if (next < ids.length && !form.fetch) optional.push([ImageOperands.Bias, ids[next]]);
  addTexelOperands(context, optional, node.args[0].qualifier.memory);
  if (form.proj) leading[1] = moveDivisor(context, image, leading[1]);
  return { leading, optional, texel };
}

function offsetBit(context: Context, form: SamplingForm, offset: Id): number {
  if (isConstant(context, offset))
    return form.offsets ? ImageOperands.ConstOffsets : ImageOperands.ConstOffset;
  return form.offsets ? ImageOperands.Offsets : ImageOperands.Offset;
}

/** A sparse instruction gives a residency code, which is the call's result, and the texel. */
export function emitSparse(
  context: Context,
  node: BuiltinCall,
  opcode: number,
  operands: number[],
  texel: Output,
): Id {
  addCapability(context, Capability.SparseResidency);
  const type = resultPair(context, resultType(context, node), outputType(context, texel));
  const precision = opcode === Op.ImageSparseRead ? "none" : node.precision;
  const pair = setPrecision(context, emit(context, opcode, type, operands), precision);
  return splitPair(context, pair, texel, precision);
}

function emitLookup(context: Context, node: BuiltinCall): Id {
  const [image, form] = [imageOf(node), samplingForm(node.op)];
  const { leading, optional, texel } = readLookup(context, node);

  const type = resultType(context, node);
  if (form.gather && hasFeature(context.unit, "gatherBiasLod")) {
    addCapability(context, Capability.ImageGatherBiasLodAMD);
  }
  let explicit = form.lod || form.grad;
  if (!explicit && !form.fetch && !form.gather && !hasDerivatives(context)) {
    // Without derivatives the computed level is 0, to which a bias is added.
    const bias = optional.find(([bit]) => bit === ImageOperands.Bias);
    if (bias) bias[0] = ImageOperands.Lod;
    else optional.push([ImageOperands.Lod, constantFloat(context, 0)]);
    explicit = true;
  }
  const opcode = lookupOpcode(form, image.shadow, explicit);
  const operands = [...leading, ...encodeImageOperands(context, image, optional)];
  if (texel) return emitSparse(context, node, opcode, operands, texel);
  return decorateResult(context, emit(context, opcode, type, operands), node);
}

function queryOperands(context: Context, node: BuiltinCall): Id[] {
  const operands = imageArguments(context, node);
  operands[0] = withoutSampler(context, node, operands[0]);
  return operands;
}

function query(opcode: number, withLevel = opcode): Emitter {
  const emitters = [exact(opcode, queryOperands), exact(withLevel, queryOperands)];
  return (context, node) => emitters[node.args.length - 1](context, node);
}

const LOOKUPS = [
  "texture",
  "textureProj",
  "textureLod",
  "textureOffset",
  "textureProjOffset",
  "textureLodOffset",
  "textureProjLod",
  "textureProjLodOffset",
  "textureGrad",
  "textureGradOffset",
  "textureProjGrad",
  "textureProjGradOffset",
  "texelFetch",
  "texelFetchOffset",
  "textureGather",
  "textureGatherOffset",
  "textureGatherOffsets",
  "textureClampARB",
  "textureOffsetClampARB",
  "textureGradClampARB",
  "textureGradOffsetClampARB",
  "sparseTextureARB",
  "sparseTextureLodARB",
  "sparseTextureOffsetARB",
  "sparseTexelFetchARB",
  "sparseTexelFetchOffsetARB",
  "sparseTextureLodOffsetARB",
  "sparseTextureGradARB",
  "sparseTextureGradOffsetARB",
  "sparseTextureGatherARB",
  "sparseTextureGatherOffsetARB",
  "sparseTextureGatherOffsetsARB",
  "sparseTextureClampARB",
  "sparseTextureOffsetClampARB",
  "sparseTextureGradClampARB",
  "sparseTextureGradOffsetClampARB",
  "textureGatherLodAMD",
  "textureGatherLodOffsetAMD",
  "textureGatherLodOffsetsAMD",
  "sparseTextureGatherLodAMD",
  "sparseTextureGatherLodOffsetAMD",
  "sparseTextureGatherLodOffsetsAMD",
] as const;

export function samplingEmitters() {
  return {
    ...sharedBy(LOOKUPS, emitLookup),
    sparseTexelsResidentARB: needing(
      [Capability.SparseResidency],
      exact(Op.ImageSparseTexelsResident),
    ),
    ...allNeeding([Capability.ImageQuery], {
      ...sharedBy(["textureSize", "imageSize"], query(Op.ImageQuerySize, Op.ImageQuerySizeLod)),
      ...sharedBy(["textureSamples", "imageSamples"], query(Op.ImageQuerySamples)),
      textureQueryLevels: query(Op.ImageQueryLevels),
      textureQueryLod: exact(Op.ImageQueryLod, (context, node) =>
        withSingles(context, imageArguments(context, node)),
      ),
    }),
  };
}
