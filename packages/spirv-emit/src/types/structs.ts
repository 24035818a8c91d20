/** Structures and blocks, with the names and decorations of their members. */
import {
  copyQualifier,
  extentOf,
  Flag,
  hasFeature,
  innermostElement,
  isNumeric,
  LAYOUT_FIELDS,
  mergeLayouts,
  unitOffsets,
  withLayout,
  type BuiltIn,
  type Feature,
  type Member,
  type Packing,
  type Qualifier,
  type StructType,
  type Type,
} from "@x/intermediate";
import { Decoration, Op } from "@x/spirv/encoding";
import type { Context, LoweredStruct } from "../context.js";
import { decorateMember, memberDecorator } from "../decorations/qualifiers.js";
import {
  addMemberName,
  addName,
  checkLimit,
  decorate,
  LIMITS,
  SPIRV_1_4,
  type SpvType,
  typeStruct,
} from "../module/index.js";
import { usesStorageBufferClass } from "../variables/storage-class.js";
import { lowerLaidOut } from "./lower.js";
import { completeReferences, lowerMember } from "./references.js";
import { isOverlapped, markIfOverlapped } from "./spread-matrices.js";

const INHERITED_FLAGS =
  Flag.invariant |
  Flag.centroid |
  Flag.flat |
  Flag.noperspective |
  Flag.explicitInterpolation |
  Flag.perPrimitive |
  Flag.perView |
  Flag.perTask |
  Flag.patch |
  Flag.sample |
  Flag.nonUniform;

/** Members of built-in blocks that exist only with an extension. */
const MEMBER_FEATURES: Partial<Record<BuiltIn, Feature>> = {
  SecondaryPositionNV: "stereoView",
  SecondaryViewportMaskNV: "stereoView",
  ViewportMaskNV: "viewportMask",
  PositionPerViewNV: "perViewAttributes",
  ViewportMaskPerViewNV: "perViewAttributes",
};

const MESH_MEMBER_FEATURES: Partial<Record<BuiltIn, Feature>> = {
  PrimitiveShadingRateKHR: "fragmentShadingRate",
};

/** The rules that give a block's offsets, or null for anything that has none. */
export function explicitPacking(type: Type, qualifier: Qualifier): Packing | null {
  const { storage, layout, flags } = qualifier;
  const { packing } = layout;
  if (!packing || packing === "shared" || packing === "packed") return null;
  const inMemory =
    storage === "uniform" || storage === "buffer" || storage === "shared" || flags & Flag.perTask;
  return inMemory && innermostElement(type).kind === "block" ? packing : null;
}

function isLeftOut(context: Context, { hidden, qualifier }: Member): boolean {
  if (hidden || !qualifier.builtIn) return hidden;
  const table = context.unit.stage === "mesh" ? MESH_MEMBER_FEATURES : MEMBER_FEATURES;
  const feature = table[qualifier.builtIn];
  return feature !== undefined && !hasFeature(context.unit, feature);
}

export function loweredStruct(context: Context, type: StructType): LoweredStruct {
  let lowered = context.structs.get(type);
  if (!lowered) {
    let next = 0;
    const memberIndexes = type.members.map((member) => (isLeftOut(context, member) ? -1 : next++));
    checkLimit(LIMITS.members, next);
    context.structs.set(type, (lowered = { memberIndexes, types: new Map() }));
  }
  return lowered;
}

function inherit({ type, qualifier: own }: Member, parent: Qualifier): Qualifier {
  const flags = own.flags | (parent.flags & INHERITED_FLAGS);
  const memory = own.memory | parent.memory;
  const inherits = !own.layout.matrix && type.kind !== "scalar" && type.kind !== "vector";
  const matrix = inherits ? parent.layout.matrix : undefined;
  const layout = matrix ? mergeLayouts(own.layout, { matrix }) : own.layout;
  return copyQualifier(own, own.storage, flags, memory, layout);
}

function layoutKey({ layout: { matrix } }: Qualifier, packing: Packing | null): number {
  const order = matrix ? (matrix === "row_major" ? 2 : 1) : 0;
  return order + 3 * (packing ? LAYOUT_FIELDS.packing.indexOf(packing) + 1 : 0);
}

function holdsMatrix({ opcode, element }: SpvType): boolean {
  const isArray = opcode === Op.TypeArray || opcode === Op.TypeRuntimeArray;
  return isArray && element ? holdsMatrix(element) : opcode === Op.TypeMatrix;
}

function decorateLayout(
  context: Context,
  type: StructType,
  lowered: SpvType,
  qualifier: Qualifier,
  packing: Packing,
): void {
  const { memberIndexes } = loweredStruct(context, type);
  const inheritedOrder = qualifier.layout.matrix;
  const offsets = unitOffsets(context.unit.modes, type, packing, inheritedOrder === "row_major");
  const offsetBits: number[] = [];
  type.members.forEach((member, i) => {
    if (memberIndexes[i] < 0) return;
    const add = memberDecorator(context, lowered.id, memberIndexes[i]);
    checkLimit(LIMITS.bytes, offsets[i]);
    add(Decoration.Offset, offsets[i]);
    const isMatrix = holdsMatrix(lowered.members[memberIndexes[i]]);
    const rowMajor = isMatrix && (member.qualifier.layout.matrix ?? inheritedOrder) === "row_major";
    const stride = isMatrix ? extentOf(innermostElement(member.type), packing, rowMajor).stride : 0;
    if (stride) add(Decoration.MatrixStride, stride);
    offsetBits.push(offsets[i] | stride);
  });
  lowered.offsetBits = offsetBits;
}

function decorateBlock(context: Context, block: SpvType, { storage, layout }: Qualifier): void {
  const isBufferBlock = storage === "buffer" && !usesStorageBufferClass(context, layout);
  decorate(context, block.id, isBufferBlock ? Decoration.BufferBlock : Decoration.Block);
  if (layout.hitObjectShaderRecordNV)
    decorate(context, block.id, Decoration.HitObjectShaderRecordBufferNV);
  if (layout.hitObjectShaderRecordEXT)
    decorate(context, block.id, Decoration.HitObjectShaderRecordBufferEXT);
  if (layout.bank !== undefined) decorate(context, block.id, Decoration.BankNV, layout.bank);
  if (storage !== "uniform" && storage !== "buffer") return;
  if (layout.packing === "shared") decorate(context, block.id, Decoration.GLSLShared);
  if (layout.packing === "packed") decorate(context, block.id, Decoration.GLSLPacked);
}

function createStruct(
  context: Context,
  type: StructType,
  qualifier: Qualifier,
  packing: Packing | null,
): SpvType {
  const { memberIndexes } = loweredStruct(context, type);
  const members = type.members.filter((_, i) => memberIndexes[i] >= 0);
  const rowMajor = qualifier.layout.matrix === "row_major";
  const offsets =
    packing && hasFeature(context.unit, "sharedPadding")
      ? unitOffsets(context.unit.modes, type, packing, rowMajor)
      : [];
  const qualifiers = members.map((member, i) => {
    const own = inherit(member, qualifier);
    const isLast = i + 1 >= offsets.length;
    if (!packing || (isLast && !isOverlapped(qualifier))) return own;
    return markIfOverlapped(member, own, packing, isLast ? 0 : offsets[i + 1] - offsets[i]);
  });
  const last = qualifier.storage === "buffer" ? members.length - 1 : -1;
  const lowered = typeStruct(
    context,
    members.map((member, i) =>
      isNumeric(member.type)
        ? lowerLaidOut(context, member.type, qualifiers[i], packing, false)
        : lowerMember(context, () =>
            lowerLaidOut(context, member.type, qualifiers[i], packing, i === last),
          ),
    ),
  );
  addName(context, lowered.id, qualifier.layout.blockName ?? type.name);
  members.forEach((member, i) => {
    addMemberName(context, lowered.id, i, member.name);
    const add = memberDecorator(context, lowered.id, i);
    // After SPIR-V 1.4, only a buffer may give its matrices an order.
    const isOrdered = packing || context.version <= SPIRV_1_4 || !qualifiers[i].layout.matrix;
    const own = isOrdered ? qualifiers[i] : withLayout(qualifiers[i], { matrix: undefined });
    decorateMember(context, add, member, own, type, qualifier);
  });
  const endsInRuntimeArray = lowered.members.at(-1)?.opcode === Op.TypeRuntimeArray;
  if (packing) decorateLayout(context, type, lowered, qualifier, packing);
  if (type.kind === "block" || endsInRuntimeArray) decorateBlock(context, lowered, qualifier);
  return lowered;
}

export function lowerStruct(
  context: Context,
  type: StructType,
  qualifier: Qualifier,
  packing: Packing | null,
): SpvType {
  const { types } = loweredStruct(context, type);
  const key = isOverlapped(qualifier)
    ? ~layoutKey(qualifier, packing)
    : layoutKey(qualifier, packing);
  let lowered = types.get(key);
  if (lowered) return lowered;
  const firstReference = context.forwardReferences.length;
  checkLimit(LIMITS.structureNesting, ++context.structNesting);
  types.set(key, (lowered = createStruct(context, type, qualifier, packing)));
  completeReferences(context, firstReference);
  context.structNesting--;
  return lowered;
}
