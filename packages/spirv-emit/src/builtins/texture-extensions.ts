/** Vendors' texture functions: AMD's fragment masks, NVIDIA's footprints, Qualcomm's filters. */
import { BOOL, samplingForm, type BuiltinCall } from "@x/intermediate";
import { Capability, Decoration, GatherModes, ImageOperands, Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { decorateResult } from "../decorations/results.js";

import {
  constantInt,
  decorate,
  emit,
  emitEffect,
  emitExtract,
  type Id,
  typeOf,
  typePointer,
} from "../module/index.js";

import {
  allNeeding,
  declare,
  emitPointer,
  type Emitter,
  exact,
  instruction,
  mapRows,
  needing,
  type Operands,
  resultType,
  sharedBy,
  values,
} from "./emitter.js";
import {
  encodeImageOperands,
  imageArguments,
  imageOf,
  type OperandList,
  withoutSampler,
} from "./image-operands.js";
import { ownFragment } from "./image.js";
import { namedStruct } from "./outputs.js";
import { readLookup } from "./sampling.js";

function fragmentOperands(context: Context, node: BuiltinCall): Id[] {
  const [texture, ...rest] = imageArguments(context, node);
  const image = withoutSampler(context, node, texture);
  return imageOf(node).form === "subpass"
    ? [image, ownFragment(context), ...rest]
    : [image, ...rest];
}

function emitFootprint(context: Context, node: BuiltinCall): Id {
  const form = samplingForm(node.op);
  const position = node.args.findIndex(({ type }) => type === BOOL) + 1;
  const ids = [
    ...imageArguments(context, node, 0, position),
    emitPointer(context, node.args[position]),
    ...imageArguments(context, node, position + 1),
  ];
  const list: OperandList = [];
  if (form.lod) list.push([ImageOperands.Lod, ids[2]]);
  if (form.grad) list.push([ImageOperands.Grad, ids[2], ids[3]]);
  if (form.clamp) list.push([ImageOperands.MinLod, ids[position - 3]]);
  if (position + 1 < ids.length) list.push([ImageOperands.Bias, ids[position + 1]]);

  const pointer = typeOf(context, ids[position]);
  const { members } = pointer.element!;
  const type = namedStruct(context, "ResType", [resultType(context, node), ...members]);
  const operands = [
    ids[0],
    ids[1],
    ids[position - 2],
    ids[position - 1],
    ...encodeImageOperands(context, imageOf(node), list),
  ];
  const footprint = emit(context, Op.ImageSampleFootprintNV, type, operands);
  members.forEach((member, i) => {
    const index = constantInt(context, i);
    const value = emitExtract(context, footprint, i + 1);
    const memberPointer = typePointer(context, pointer.storageClass, member);
    emitEffect(context, Op.Store, [
      emit(context, Op.AccessChain, memberPointer, [ids[position], index]),
      value,
    ]);
  });
  return emitExtract(context, footprint, 0);
}

/** The operands of the loads and combinations that were written from `start` on, by their results. */
function definitionsSince({ code: { body } }: Context, start: number): Map<Id, number[]> {
  const definitions = new Map<Id, number[]>();
  for (let at = start; at < body.length; at += body[at] >>> 16) {
    const opcode = body[at] & 0xffff;
    if (opcode === Op.Load) definitions.set(body[at + 2], [body[at + 3]]);
    if (opcode === Op.SampledImage) definitions.set(body[at + 2], [body[at + 3], body[at + 4]]);
  }
  return definitions;
}

/** Marks the pointers that these arguments' textures, and their samplers, are loaded through. */
function marking(positions: number[], textureMark: number, samplerMark?: number): Operands {
  return (context, node) => {
    const start = context.code.body.length;
    const operands = values(context, node);
    const definitions = definitionsSince(context, start);
    const mark = (loaded: Id, decoration: number): void => {
      const pointer = definitions.get(loaded)?.[0];
      if (pointer) decorate(context, pointer, decoration);
    };
    for (const id of positions.map((position) => operands[position])) {
      const parts = definitions.get(id) ?? [];
      const [texture, sampler] = parts.length === 2 ? parts : [id, id];
      mark(texture, textureMark);
      if (samplerMark !== undefined) mark(sampler, samplerMark);
    }
    return operands;
  };
}

function imageProcessingRows() {
  const blocks = marking([0, 2], Decoration.BlockMatchTextureQCOM);
  const windows = marking(
    [0, 2],
    Decoration.BlockMatchTextureQCOM,
    Decoration.BlockMatchSamplerQCOM,
  );
  const weights = marking([2], Decoration.WeightTextureQCOM);
  return {
    textureWeightedQCOM: needing(
      [Capability.TextureSampleWeightedQCOM],
      instruction(Op.ImageSampleWeightedQCOM, weights),
    ),
    textureBoxFilterQCOM: needing(
      [Capability.TextureBoxFilterQCOM],
      instruction(Op.ImageBoxFilterQCOM),
    ),
    ...allNeeding([Capability.TextureBlockMatchQCOM], {
      textureBlockMatchSADQCOM: instruction(Op.ImageBlockMatchSADQCOM, blocks),
      textureBlockMatchSSDQCOM: instruction(Op.ImageBlockMatchSSDQCOM, blocks),
      ...allNeeding([Capability.TextureBlockMatch2QCOM], {
        textureBlockMatchWindowSADQCOM: instruction(Op.ImageBlockMatchWindowSADQCOM, windows),
        textureBlockMatchWindowSSDQCOM: instruction(Op.ImageBlockMatchWindowSSDQCOM, windows),
        textureBlockMatchGatherSADQCOM: instruction(Op.ImageBlockMatchGatherSADQCOM, blocks),
        textureBlockMatchGatherSSDQCOM: instruction(Op.ImageBlockMatchGatherSSDQCOM, blocks),
      }),
    }),
  };
}

function patternGather(mode: number): Emitter {
  const capability =
    mode === GatherModes.Gather4x1QCOM
      ? Capability.ImageGatherLinearQCOM
      : Capability.ImageGatherExtendedModesQCOM;
  return (context, node) => {
    const { leading, optional } = readLookup(context, node);
    declare(context, [capability]);
    const operands = [
      ...leading,
      constantInt(context, mode),
      ...encodeImageOperands(context, imageOf(node), optional),
    ];
    return decorateResult(
      context,
      emit(context, Op.ImageGatherQCOM, resultType(context, node), operands),
      node,
    );
  };
}

export function textureExtensionEmitters() {
  return {
    ...allNeeding([Capability.FragmentMaskAMD], {
      fragmentMaskFetchAMD: exact(Op.FragmentMaskFetchAMD, fragmentOperands),
      fragmentFetchAMD: exact(Op.FragmentFetchAMD, fragmentOperands),
    }),
    ...sharedBy(
      [
        "textureFootprintNV",
        "textureFootprintClampNV",
        "textureFootprintLodNV",
        "textureFootprintGradNV",
        "textureFootprintGradClampNV",
      ],
      needing([Capability.ImageFootprintNV], emitFootprint),
    ),
    ...imageProcessingRows(),
    ...mapRows(
      {
        textureGather4x1QCOM: GatherModes.Gather4x1QCOM,
        textureGather4x1OffsetQCOM: GatherModes.Gather4x1QCOM,
        textureGatherDQCOM: GatherModes.GatherDQCOM,
        textureGatherDOffsetQCOM: GatherModes.GatherDQCOM,
        textureGatherH2QCOM: GatherModes.GatherH2QCOM,
        textureGatherH2OffsetQCOM: GatherModes.GatherH2QCOM,
        textureGatherV2QCOM: GatherModes.GatherV2QCOM,
        textureGatherV2OffsetQCOM: GatherModes.GatherV2QCOM,
      },
      patternGather,
    ),
  };
}
