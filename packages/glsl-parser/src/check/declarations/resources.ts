/** The layout of samplers, images, subpass inputs and atomic counters, and what SPIR-V demands. */
import type { Where } from "@x/diagnostics";
import {
  containsType,
  elementCount,
  Flag,
  hasMembers,
  innermostElement,
  isOpaque,
  Memory,
  NO_LAYOUT,
  spellType,
  withLayout,
  type ImageType,
  type Layout,
  type Qualifier,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import { NEVER, type Availability } from "../../availability.js";
import { isExtensionOn, requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { misplacedQualifier, missingQualifier } from "../qualifiers/messages.js";
import { requireSizes } from "../types/array-sizes.js";
import * as messages from "./messages.js";
import { takeBytes } from "./overlaps.js";
import { isInterface, isUniformOrBuffer, placeOf, rejectLayout } from "./places.js";
import { isBindless } from "./storage.js";

const COUNTER_BYTES = 4;
const UNFORMATTED_LOADS: Availability = {
  extensions: ["GL_EXT_shader_image_load_formatted"],
  esFloor: NEVER,
};

function texelKind(format: string): ScalarKind {
  if (format.startsWith("r64")) return format === "r64i" ? "int64" : "uint64";
  return format.endsWith("ui") ? "uint" : format.endsWith("i") ? "int" : "float";
}

function checkImageFormat(
  context: Context,
  image: ImageType,
  { layout, memory }: Qualifier,
  where: Where,
): void {
  const { format } = layout;
  if (!format) {
    if (memory & Memory.writeonly || isBindless(context)) return;
    requireFeature(
      context,
      UNFORMATTED_LOADS,
      "an image with neither a format nor 'writeonly'",
      where,
    );
  } else if (texelKind(format) !== (image.scalar === "float16" ? "float" : image.scalar)) {
    context.log.report(messages.wrongImageFormat, where, format, spellType(image));
  } else if (
    context.es &&
    !/^r(32|64)/.test(format) &&
    !(memory & (Memory.readonly | Memory.writeonly))
  ) {
    context.log.report(
      missingQualifier,
      where,
      `an '${format}' image in ESSL`,
      "'readonly' or 'writeonly'",
    );
  }
}

function checkSubpass(
  context: Context,
  type: Type,
  { inputAttachmentIndex }: Layout,
  where: Where,
): void {
  const mayLackIndex =
    type.kind !== "array" && isExtensionOn(context, "GL_EXT_optional_input_attachment_index");
  if (isExtensionOn(context, "GL_EXT_shader_tile_image")) {
    context.log.report(
      messages.misplacedOpaque,
      where,
      "subpassInput",
      "a shader without GL_EXT_shader_tile_image",
    );
  } else if (inputAttachmentIndex === undefined && !mayLackIndex) {
    context.log.report(
      missingQualifier,
      where,
      "a subpass input",
      "'layout(input_attachment_index = ...)'",
    );
  }
}

export function checkRange(
  context: Context,
  what: string,
  last: number,
  limit: keyof Context["limits"],
  where: Where,
): void {
  const max = context.limits[limit];
  if (last >= max) context.log.report(messages.layoutOutOfRange, where, what, `gl_${limit}`, max);
}

/** The layout qualifiers that depend on a variable's type. */
export function checkResourceLayout(
  context: Context,
  type: Type,
  qualifier: Qualifier,
  where: Where,
): void {
  const { layout, storage } = qualifier;
  const element = innermostElement(type);
  if (element.kind === "error") return;
  const image = element.kind === "image" ? element : null;
  if (!image && layout === NO_LAYOUT) return;
  const reject = (field: keyof Layout, value: unknown): void => {
    if (value !== undefined)
      rejectLayout(context, layout, [field], `the type '${spellType(element)}'`, where);
  };
  if (image?.form !== "image") reject("format", layout.format);
  else if (storage === "uniform" || layout.format)
    checkImageFormat(context, image, qualifier, where);
  if (image?.form !== "subpass") reject("inputAttachmentIndex", layout.inputAttachmentIndex);
  else checkSubpass(context, type, layout, where);
  if (image?.form === "combined") reject("descriptorHeap", layout.descriptorHeap);
  if (element.kind !== "atomicCounter") reject("offset", layout.offset);
  if (!isOpaque(element) && element.kind !== "spirv") reject("binding", layout.binding);
  if (image && layout.binding !== undefined && context.target.api !== "vulkan") {
    checkRange(
      context,
      "the last binding",
      layout.binding + elementCount(type) - 1,
      "MaxCombinedTextureImageUnits",
      where,
    );
  }
}

/** Gives an atomic counter its offset: its own, or the one after the last of its binding. */
export function placeCounter(
  context: Context,
  type: Type,
  qualifier: Qualifier,
  where: Where,
): Qualifier {
  const { binding } = qualifier.layout;
  if (binding === undefined) {
    if (!context.options.autoMapBindings)
      context.log.report(missingQualifier, where, "an atomic counter", "'layout(binding = ...)'");
    return qualifier;
  }
  checkRange(
    context,
    "the binding of an atomic counter",
    binding,
    "MaxAtomicCounterBindings",
    where,
  );
  requireSizes(context, type, "an array of atomic counters", where);
  const { nextCounterOffsets } = context.declarations;
  const offset = qualifier.layout.offset ?? nextCounterOffsets.get(binding) ?? 0;
  if (offset % COUNTER_BYTES !== 0)
    context.log.report(messages.misalignedLayout, where, "offset", offset, COUNTER_BYTES);
  const size = COUNTER_BYTES * elementCount(type);
  takeBytes(context, `atomic counter binding ${binding}`, offset, size, where);
  nextCounterOffsets.set(binding, offset + size);
  return withLayout(qualifier, { offset });
}

function isTransparent(type: Type): boolean {
  return (
    type.kind !== "array" &&
    type.kind !== "error" &&
    type.kind !== "spirv" &&
    !hasMembers(type) &&
    !isOpaque(type)
  );
}

function hasLocation(type: Type, { layout, builtIn, decorations, flags }: Qualifier): boolean {
  if (layout.location !== undefined || builtIn || decorations || flags & Flag.perTask) return true;
  const element = innermostElement(type);
  const first = element.kind === "block" ? element.members[0] : undefined;
  return first !== undefined && hasLocation(first.type, first.qualifier);
}

function needsBinding(context: Context, element: Type, { layout }: Qualifier): boolean {
  if (layout.binding !== undefined || context.options.autoMapBindings) return false;
  if (isExtensionOn(context, "GL_EXT_descriptor_heap")) return false;
  if (element.kind !== "block") {
    const isSampler =
      element.kind === "image" || element.kind === "sampler" || element.kind === "samplerShadow";
    return isSampler && context.target.api === "vulkan";
  }
  return !(
    layout.pushConstant ||
    layout.shaderRecord ||
    layout.bufferReference ||
    layout.hitObjectShaderRecordNV ||
    layout.hitObjectShaderRecordEXT
  );
}

/** A module has no names to match by, so everything that faces outward needs a number. */
export function checkSpirvInterface(
  context: Context,
  type: Type,
  qualifier: Qualifier,
  where: Where,
): void {
  const { storage, layout } = qualifier;
  const { log, options, target } = context;
  const element = innermostElement(type);
  if (target.api === "none" || element.kind === "error") return;
  const location = "'layout(location = ...)' for SPIR-V";
  if (isInterface(storage) && !options.autoMapLocations && !hasLocation(type, qualifier)) {
    log.report(missingQualifier, where, placeOf(context, storage), location);
  }
  if (!isUniformOrBuffer(storage)) return;
  if (needsBinding(context, element, qualifier)) {
    log.report(
      missingQualifier,
      where,
      `'${spellType(element)}'`,
      "'layout(binding = ...)' for SPIR-V",
    );
  }
  if (element.kind === "block" || storage !== "uniform" || !containsType(type, isTransparent))
    return;
  if (target.api === "vulkan") {
    log
      .report(messages.looseDeclaration, where, "for Vulkan, a uniform that is not opaque")
      .note("relaxed Vulkan rules (-R) gather such uniforms into a block");
  } else if (layout.location === undefined && !options.autoMapLocations) {
    log.report(missingQualifier, where, "a uniform outside a block", location);
  }
}

export function checkConstantId(context: Context, type: Type, id: number, where: Where): void {
  if (type.kind !== "scalar" && type.kind !== "error") {
    context.log.report(
      misplacedQualifier,
      where,
      "constant_id",
      `the type '${spellType(type)}', which is not a scalar`,
    );
  }
  const { constantIds } = context.declarations;
  if (constantIds.has(id)) context.log.report(messages.overlap, where, `constant_id ${id}`);
  constantIds.add(id);
}
