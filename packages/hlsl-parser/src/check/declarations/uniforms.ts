/** Uniforms: resources are variables of their own, and plain data goes into a block. */
import { LIMITS, reportLimit } from "@x/diagnostics";
import {
  arrayType,
  changed,
  changeQualifier,
  containsType,
  createVariable,
  elementCount,
  GLOBAL,
  innermostElement,
  isOpaque,
  mergeLayouts,
  TEMPORARY,
  withStorage,
  type Type,
  type Variable,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { attachCounter } from "../counters.js";
import { misplaced } from "../messages.js";
import type { BlockMemberEntity, QualifiedType, VariableEntity } from "../symbols.js";
import { blockOfStruct, blockQualifier, isResource } from "../types/buffers.js";
import { withFlavor } from "../types/flavors.js";
import { measure } from "../types/measure.js";
import { addMember, globalBlock } from "./blocks.js";
import { createTraits, decorationsOf } from "./traits.js";
import type { Declared } from "./variables.js";

type Uniform = VariableEntity | BlockMemberEntity;

function replaceElement(type: Type, element: Type): Type {
  return type.kind === "array"
    ? arrayType(replaceElement(type.element, element), type.size, type.sizeExpression)
    : element;
}

/** The layout of a constant buffer's members depends on what it is used as. */
function withOwnLayout(context: Context, declared: Declared): QualifiedType {
  const { layout } = declared.traits;
  const element = innermostElement(declared.type);
  const object = context.objects.get(element);
  const isBlock = layout.pushConstant || layout.shaderRecord;
  const struct =
    object?.kind === "constantBuffer" || object?.kind === "textureBuffer"
      ? object.element
      : isBlock && element;
  if (!struct) return declared;
  if (struct.kind !== "struct") {
    context.log.report(
      misplaced,
      declared.where,
      "a push constant or shader record",
      "with a structure",
    );
    return declared;
  }
  const block = blockOfStruct(context, object?.name ?? "ConstantBuffer", struct, layout);
  return { ...block, type: replaceElement(declared.type, block.type) };
}

function declareResource(
  context: Context,
  declared: Declared,
  { type, qualifier }: QualifiedType,
): Variable {
  const { name, traits, where } = declared;
  const { binding, set, format } = mergeLayouts(qualifier.layout, traits.layout);
  const element = innermostElement(type);
  const isAttachment = element.kind === "image" && element.form === "subpass";
  const inputAttachmentIndex = isAttachment ? traits.layout.inputAttachmentIndex : undefined;
  const own = changeQualifier(qualifier, {
    storage: element.kind === "block" ? qualifier.storage : "uniform",
    memory: qualifier.memory | traits.memory,
    decorations: decorationsOf(traits),
    layout: mergeLayouts(qualifier.layout, { binding, set, inputAttachmentIndex, format }),
  });
  if (type.kind === "array" && context.dialect.unboundedArrays) type.runtimeSized = type.size === 0;
  const variable = createVariable(name, type, own, declared.precision, where.at);
  const isSampler = element.kind === "sampler" || element.kind === "samplerShadow";
  if (!isSampler || !context.options.autoSampledTextures) context.unit.globals.push(variable);
  attachCounter(context, variable, traits);
  return withFlavor(context, variable, declared.flavor);
}

/** A structure does not record how the buffers in it are qualified. */
function partQualifier(context: Context, type: Type, own = TEMPORARY) {
  const object = context.objects.get(innermostElement(type));
  return object && "writable" in object
    ? blockQualifier(context, object.writable ? "writable" : "readOnly")
    : own;
}

function partsOf(
  context: Context,
  { name, type, qualifier }: Declared,
): (QualifiedType & { name: string })[] {
  if (type.kind === "array") {
    return Array.from({ length: type.size }, (_, i) => ({
      name: `${name}[${i}]`,
      type: type.element,
      qualifier,
      precision: "none",
    }));
  }
  return (type.kind === "struct" ? type.members : []).map((member) =>
    changed(member, {
      name: `${name}.${member.name}`,
      qualifier: partQualifier(context, member.type, member.qualifier),
    }),
  );
}

/** Vulkan has no structures of resources. Their parts take consecutive bindings. */
function flatten(
  context: Context,
  declared: Declared,
  block: () => Variable,
  next: { binding?: number },
): Uniform {
  const { name, type, traits, where } = declared;
  const variable = createVariable(name, type, withStorage(TEMPORARY, "uniform"), "none", where.at);
  const parts = partsOf(context, declared).map((part) => {
    const own = { ...createTraits(), memory: traits.memory };
    if (containsType(part.type, isResource))
      Object.assign(own.layout, { set: traits.layout.set, binding: next.binding });
    if (type.kind === "array" && "format" in traits.layout)
      own.layout.format = traits.layout.format;
    const inner = { ...part, traits: own, where };
    if (isFlattened(context, part.type, type.kind === "array"))
      return flatten(context, inner, block, next);
    if (own.layout.binding !== undefined)
      next.binding =
        own.layout.binding + (context.dialect.registerBindings ? elementCount(part.type) : 1);
    return declareWhole(context, inner, block);
  });
  context.flattened.set(variable, parts);
  return { kind: "variable", variable };
}

function isFlattened(context: Context, type: Type, flattensArrays: boolean): boolean {
  const element = innermostElement(type);
  if (type.kind === "array" && type.size === 0) return false;
  if (element.kind === "struct") return containsType(element, isResource);
  return (
    type.kind === "array" &&
    context.options.flattenUniformArrays === true &&
    (context.options.bindingPerElement ? isResource(element) : isOpaque(element) && flattensArrays)
  );
}

function declareWhole(context: Context, declared: Declared, block: () => Variable): Uniform {
  const { name, type, where } = declared;
  const laidOut = withOwnLayout(context, declared);
  // SPIR-V has no layout for elements of no size, and there is nothing to read from them.
  if (type.kind === "array" && type.size > 0 && measure(type).isEmpty)
    return { kind: "variable", variable: createVariable(name, type, GLOBAL, "none", where.at) };
  if (!containsType(laidOut.type, isResource)) return addMember(context, block(), declared);
  return { kind: "variable", variable: declareResource(context, declared, laidOut) };
}

function partCount(type: Type): number {
  if (type.kind === "array") return type.size * partCount(type.element);
  return type.kind === "struct"
    ? type.members.reduce((sum, member) => sum + partCount(member.type), 1)
    : 1;
}

/** Plain data joins `block`, or `$Global` without one. */
export function declareUniform(context: Context, declared: Declared, block?: Variable): Uniform {
  const holder = () => block ?? globalBlock(context);
  if (!isFlattened(context, declared.type, true)) return declareWhole(context, declared, holder);
  if (partCount(declared.type) <= LIMITS.flattenedParts.max) {
    return flatten(context, declared, holder, { binding: declared.traits.layout.binding });
  }
  reportLimit(context.log, "flattenedParts", declared.where);
  return declareWhole(context, declared, holder);
}
