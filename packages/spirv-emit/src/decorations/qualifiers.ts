/** The decorations that qualifiers put on variables, parameters and members. */
import {
  Flag,
  hasFeature,
  innermostElement,
  isSpirvMatrix,
  Memory,
  NO_LAYOUT,
  type Layout,
  type Member,
  type Qualifier,
  type StructType,
  type Type,
  type Variable,
  isIntegerKind,
  isNumeric,
  isOpaque,
  scalarKindOf,
} from "@x/intermediate";
import { Capability, Decoration, encodeString, Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { usesMeshShaderExt } from "../entry-point/header.js";
import {
  addCapability,
  addExtension,
  addFeature,
  decorate,
  type Id,
  SPIRV_1_4,
} from "../module/index.js";
import { spirvOperandWords } from "../types/intrinsics.js";
import { builtInNumber, decorateBuiltInVariable } from "./built-ins.js";
import { memoryRows } from "./memory-qualifiers.js";
import { isRelaxed } from "./results.js";

/** Decorates one target: a variable, or a member of a structure. */
export type Decorator = (
  decoration: number,
  operands?: number | readonly number[],
  form?: "literal" | "id" | "string",
) => void;

/** On a block, these decorate the members only. */
const MEMBER_FLAGS = Flag.patch | Flag.perPrimitive | Flag.perView | Flag.perTask;

const OPCODES = { literal: Op.Decorate, id: Op.DecorateId, string: Op.DecorateString };
const MEMBER_OPCODES = {
  literal: Op.MemberDecorate,
  id: Op.MemberDecorateIdEXT,
  string: Op.MemberDecorateString,
};

const NO_OPERANDS: readonly number[] = [];

function withOperands(words: number[], operands: readonly number[]): number[] {
  for (let i = 0; i < operands.length; i++) words.push(operands[i] | 0);
  return words;
}

export function decorator(context: Context, target: Id): Decorator {
  return (decoration, operands = NO_OPERANDS, form) => {
    const opcode = form ? OPCODES[form] : Op.Decorate;
    context.decorations.push(
      typeof operands === "number"
        ? [opcode, target, decoration, operands | 0]
        : withOperands([opcode, target, decoration], operands),
    );
  };
}

export function memberDecorator(context: Context, struct: Id, member: number): Decorator {
  return (decoration, operands = NO_OPERANDS, form) => {
    const opcode = form ? MEMBER_OPCODES[form] : Op.MemberDecorate;
    context.decorations.push(
      typeof operands === "number"
        ? [opcode, struct, member, decoration, operands | 0]
        : withOperands([opcode, struct, member, decoration], operands),
    );
  };
}

function addInterpolation(context: Context, add: Decorator, flags: number): void {
  // Of each group, only the first that is present counts.
  if (flags & Flag.noperspective) add(Decoration.NoPerspective);
  else if (flags & Flag.flat) add(Decoration.Flat);
  else if (flags & Flag.explicitInterpolation) {
    addExtension(context, "SPV_AMD_shader_explicit_vertex_parameter");
    add(Decoration.ExplicitInterpAMD);
  }
  if (flags & Flag.centroid) add(Decoration.Centroid);
  else if (flags & Flag.patch) add(Decoration.Patch);
  else if (flags & Flag.sample) {
    addCapability(context, Capability.SampleRateShading);
    add(Decoration.Sample);
  }
  if (flags & Flag.perView) add(Decoration.PerViewNV);
  if (flags & Flag.perTask) add(Decoration.PerTaskNV);
  if (!(flags & Flag.perPrimitive)) return;
  add(Decoration.PerPrimitiveEXT);
  if (context.unit.stage !== "fragment") return;
  if (usesMeshShaderExt(context)) {
    addCapability(context, Capability.MeshShadingEXT);
  } else addCapability(context, Capability.MeshShadingNV);
}

/** The Vulkan memory model says on each access what the other one says on the variable. */
export function addMemoryDecorations(context: Context, add: Decorator, memory: number): void {
  if (memory === 0) return;
  for (const { decorations = [] } of memoryRows(memory, !context.vulkanMemoryModel))
    for (const decoration of decorations) add(decoration);
}

function addViewportDecorations(context: Context, add: Decorator, layout: Layout): void {
  if (layout.viewportRelative) {
    add(Decoration.ViewportRelativeNV);
    addCapability(context, Capability.ShaderViewportMaskNV);
  }
  if (layout.secondaryViewOffset !== undefined) {
    add(Decoration.SecondaryViewportRelativeNV, layout.secondaryViewOffset);
    addCapability(context, Capability.ShaderStereoViewNV);
  }
}

/**
 * Vulkan's uniforms have no locations. GL_EXT_ray_tracing's instructions take the variable itself,
 * where NVIDIA's took its location.
 */
function keepsLocation(context: Context, { storage }: Qualifier): boolean {
  if (storage === "uniform") return context.unit.target.api !== "vulkan";
  if (storage === "hitObjectAttributeNV" || storage === "hitObjectAttributeEXT") return false;
  if (storage === "input" || storage === "output") return true;
  const isRayData = storage.startsWith("rayPayload") || storage.startsWith("callableData");
  return !isRayData || hasFeature(context.unit, "rayTracingNV");
}

function addSharedDecorations(context: Context, add: Decorator, qualifier: Qualifier): void {
  if (qualifier.flags & Flag.invariant) add(Decoration.Invariant);
  if (qualifier.layout !== NO_LAYOUT) addLayoutDecorations(context, add, qualifier);
  addInlineDecorations(context, add, qualifier);
}

export function addInlineDecorations(context: Context, add: Decorator, qualifier: Qualifier): void {
  if (!qualifier.decorations) return;
  for (const { decoration, operands, form } of qualifier.decorations) {
    add(decoration, spirvOperandWords(context, operands), form);
  }
}

function addLayoutDecorations(context: Context, add: Decorator, qualifier: Qualifier): void {
  const { layout } = qualifier;
  const { location } = layout;
  if (location !== undefined && keepsLocation(context, qualifier))
    add(Decoration.Location, location);
  if (layout.component !== undefined) add(Decoration.Component, layout.component);
  if (layout.xfbOffset !== undefined) add(Decoration.Offset, layout.xfbOffset);
  if (qualifier.builtIn === "Layer") addViewportDecorations(context, add, layout);
  if (layout.passthrough) {
    add(Decoration.PassthroughNV);
    addCapability(context, Capability.GeometryShaderPassthroughNV);
  }
  if (context.options.hlslFunctionality1 && layout.semantic !== undefined) {
    addExtension(context, "SPV_GOOGLE_hlsl_functionality1");
    add(Decoration.UserSemantic, encodeString(layout.semantic), "string");
  }
}

/** `qualifier` is the member's own, with what it inherits from `parentQualifier`. */
export function decorateMember(
  context: Context,
  add: Decorator,
  member: Member,
  qualifier: Qualifier,
  parent: StructType,
  { storage }: Qualifier,
): void {
  const { matrix } = qualifier.layout;
  const isBlock = parent.kind === "block";
  if (matrix && isSpirvMatrix(innermostElement(member.type))) {
    add(matrix === "row_major" ? Decoration.RowMajor : Decoration.ColMajor);
  }
  if (isRelaxed(member.precision)) add(Decoration.RelaxedPrecision);
  const isInterface = storage === "input" || storage === "output";
  if (isInterface && (isBlock || hasFeature(context.unit, "memberInterpolation"))) {
    addInterpolation(context, add, qualifier.flags);
  }
  if (isBlock && storage === "buffer") addMemoryDecorations(context, add, qualifier.memory);
  const builtIn = qualifier.builtIn && builtInNumber(context, qualifier.builtIn, true);
  if (builtIn !== null) add(Decoration.BuiltIn, builtIn);
  if (member.qualifier.flags & Flag.nonUniform) {
    addCapability(context, Capability.ShaderNonUniform);
    add(Decoration.NonUniform);
  }
  addSharedDecorations(context, add, qualifier);
}

function isDescriptor(type: Type, { storage, layout }: Qualifier): boolean {
  if (storage !== "uniform" && storage !== "buffer") return false;
  const element = innermostElement(type);
  if (element.kind === "block") return !layout.pushConstant && !layout.shaderRecord;
  return isOpaque(element) && element.kind !== "atomicCounter";
}

function addBinding(add: Decorator, { type, qualifier }: Variable): void {
  const fallback = isDescriptor(type, qualifier) ? 0 : undefined;
  const { set = fallback, binding = fallback, inputAttachmentIndex } = qualifier.layout;
  if (set !== undefined) add(Decoration.DescriptorSet, set);
  if (binding !== undefined) add(Decoration.Binding, binding);
  const isImage = innermostElement(type).kind === "image";
  if (inputAttachmentIndex !== undefined && isImage)
    add(Decoration.InputAttachmentIndex, inputAttachmentIndex);
}

function addPushConstantBank(
  context: Context,
  add: Decorator,
  { bank, memberOffset }: Layout,
): void {
  if (bank === undefined && memberOffset === undefined) return;
  addCapability(context, Capability.PushConstantBanksNV);
  if (bank !== undefined) add(Decoration.BankNV, bank);
  if (memberOffset !== undefined) add(Decoration.MemberOffsetNV, memberOffset);
}

function addOutputDecorations(
  context: Context,
  add: Decorator,
  { layout, storage, builtIn }: Qualifier,
): void {
  const { modes, feedbackStrides } = context.unit;
  // `gl_FragData` has no built-in in SPIR-V: it is the outputs from location 0 on.
  if (builtIn === "FragData" && layout.location === undefined) add(Decoration.Location, 0);
  if (layout.index !== undefined) add(Decoration.Index, layout.index);
  if (modes.multiStream && layout.stream !== undefined) {
    addCapability(context, Capability.GeometryStreams);
    add(Decoration.Stream, layout.stream);
  }
  const { xfbBuffer = storage === "output" ? 0 : undefined } = layout;
  if (xfbBuffer === undefined || !modes.transformFeedback) return;
  add(Decoration.XfbBuffer, xfbBuffer);
  add(
    Decoration.XfbStride,
    feedbackStrides.find(({ buffer }) => buffer === xfbBuffer)?.stride ?? 0,
  );
}

/** Says whether a variable that holds buffer references may alias others. */
export function decorateReferenceHolder(context: Context, id: Id, variable: Variable): void {
  if (innermostElement(variable.type).kind !== "reference") return;
  const restrict = variable.qualifier.memory & Memory.restrict;
  decorate(context, id, restrict ? Decoration.RestrictPointer : Decoration.AliasedPointer);
}

/** All shared blocks lie over the same memory. */
function isSharedBlock({ type, qualifier }: Variable): boolean {
  return qualifier.storage === "shared" && innermostElement(type).kind === "block";
}

/** Vulkan wants it even on an integer that is built in, or is interpolated by hand. */
function needsFlat({ unit }: Context, { type, qualifier: { flags } }: Variable): boolean {
  if (flags & (Flag.flat | Flag.perVertexNV | Flag.perVertexEXT) || unit.stage !== "fragment")
    return false;
  return unit.target.api === "vulkan" && isIntegerKind(scalarKindOf(type) ?? "float");
}

/** A function's variables cannot be NonReadable, nor before SPIR-V 1.4 NonWritable. */
export function memoryOfHolder(context: Context, { type, qualifier }: Variable): number {
  const { memory } = qualifier;
  if (
    memory === 0 ||
    !(isNumeric(innermostElement(type)) || innermostElement(type).kind === "reference")
  )
    return memory;
  const isVariable = qualifier.storage === "temporary" || qualifier.storage === "global";
  return (
    memory & ~Memory.writeonly & ~(isVariable && context.version >= SPIRV_1_4 ? 0 : Memory.readonly)
  );
}

export function decorateVariable(context: Context, id: Id, variable: Variable): void {
  const { qualifier } = variable;
  const { storage, layout } = qualifier;
  // A plain global may be written with `flat` and its kin, which mean nothing on it.
  const flags = storage === "temporary" || storage === "global" ? 0 : qualifier.flags;
  const add = decorator(context, id);
  const isBlock = innermostElement(variable.type).kind === "block";
  addInterpolation(context, add, isBlock ? flags & ~MEMBER_FLAGS : flags);
  if (storage === "input" && needsFlat(context, variable)) add(Decoration.Flat);
  addSharedDecorations(context, add, qualifier);
  addBinding(add, variable);
  if (storage === "uniform") addPushConstantBank(context, add, layout);
  addOutputDecorations(context, add, qualifier);
  addMemoryDecorations(context, add, memoryOfHolder(context, variable));
  if (isSharedBlock(variable) && context.unit.globals.filter(isSharedBlock).length > 1)
    add(Decoration.Aliased);
  if (layout.offset !== undefined && !isBlock) add(Decoration.Offset, layout.offset);
  if (flags & (Flag.perVertexNV | Flag.perVertexEXT)) {
    const vendor = flags & Flag.perVertexEXT ? "KHR" : "NV";
    add(Decoration.PerVertexKHR);
    const extension = `SPV_${vendor}_fragment_shader_barycentric`;
    addFeature(context, Capability.FragmentBarycentricKHR, extension);
  }
  if (qualifier.builtIn) decorateBuiltInVariable(context, add, qualifier.builtIn);
}
