/** What the members of a block may be, and what they inherit from it. */
import type { Position } from "@x/diagnostics";
import {
  copyQualifier,
  isNumeric,
  withFlags,
  containsType,
  Flag,
  innermostElement,
  isOpaque,
  mergeLayouts,
  NO_LAYOUT,
  type Layout,
  type Qualifier,
  type Type,
} from "@x/intermediate";
import { NEVER, type Availability } from "../../availability.js";
import { requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { isLongVector, knownVectorLength } from "../expressions/cooperative-types.js";
import { isBuiltInName } from "../names.js";
import { suitsAnyMember } from "../qualifiers/keywords.js";
import { qualifierNeeds } from "../qualifiers/messages.js";
import { requireInnerSizes, requireSizes } from "../types/array-sizes.js";
import { misplacedType } from "../types/messages.js";
import type { DeclaredMember } from "../types/structs.js";
import { checkViewDimension } from "./arrayed-interface.js";
import { checkInterfaceMember } from "./interface.js";
import { checkComponent, checkLayoutSite } from "./layout-rules.js";
import * as messages from "./messages.js";
import {
  isInterface,
  isUniformOrBuffer,
  placeOf,
  rejectFlags,
  rejectLayout,
  rejectMemory,
} from "./places.js";
import {
  checkFlags,
  interfaceStorage,
  isBindless,
  isHeap,
  isInvocationOnly,
  isSubByte,
  takesMemoryQualifiers,
} from "./storage.js";

const MEMBER_LOCATIONS: Availability = {
  desktop: 440,
  es: 320,
  extensions: ["GL_ARB_enhanced_layouts", "GL_EXT_shader_io_blocks", "GL_OES_shader_io_blocks"],
};
const MEMBER_OFFSETS: Availability = {
  desktop: 440,
  extensions: ["GL_ARB_enhanced_layouts"],
  esFloor: NEVER,
};
const INHERITED_LAYOUT = [
  "matrix",
  "packing",
  "stream",
  "xfbBuffer",
  "align",
  "bufferReferenceAlign",
] as const;
const INHERITED_FLAGS = Flag.perPrimitive | Flag.perView | Flag.perTask | Flag.invariant;

const isSpecializedVector = (type: Type): boolean => isLongVector(type) && !knownVectorLength(type);

const NO_DESCRIPTORS: readonly Type["kind"][] = [
  "atomicCounter",
  "rayQuery",
  "hitObjectNV",
  "hitObjectEXT",
];

/** The opaque types that no heap has a descriptor for. */
function isNoDescriptor(type: Type): boolean {
  return type.kind === "image" ? type.form === "combined" : NO_DESCRIPTORS.includes(type.kind);
}

function forbiddenContent(context: Context, block: Qualifier, type: Type): string | null {
  if (isHeap(block.storage)) {
    if (containsType(type, isNoDescriptor)) return "a combined sampler, a counter or a ray's state";
  } else if (
    containsType(type, (part) => isOpaque(part) && !(part.kind === "image" && isBindless(context)))
  )
    return "an opaque type";
  if (containsType(type, isInvocationOnly)) return "a cooperative type";
  if (containsType(type, isSpecializedVector)) return "a vector sized by a specialization constant";
  return containsType(type, isSubByte) ? "a type smaller than a byte" : null;
}

export function checkMemberType(
  context: Context,
  block: Qualifier,
  { member, name }: DeclaredMember,
  isLast: boolean,
): void {
  const { type, qualifier } = member;
  const content = (!isNumeric(type) || isSubByte(type)) && forbiddenContent(context, block, type);
  if (content) context.log.report(misplacedType, name, "a member of a block", content);
  if (isBuiltInName(name.name)) return;
  if ((qualifier.flags | block.flags) & Flag.perView)
    checkViewDimension(context, name.name, type, name);
  requireInnerSizes(context, type, name);
  const inHeap = isHeap(block.storage);
  if (context.es && !(isLast && (block.storage === "buffer" || inHeap)))
    requireSizes(context, type, "an array in ESSL", name);
  else if ((block.layout.bufferReference || inHeap) && !isLast)
    requireSizes(context, type, "an array that does not end its buffer reference or heap", name);
}

function checkMemberLayout(
  context: Context,
  block: Qualifier,
  { member, name }: DeclaredMember,
): void {
  const { layout } = member.qualifier;
  if (layout === NO_LAYOUT || !checkLayoutSite(context, member.qualifier, "member", name)) return;
  if (layout.stream !== undefined && layout.stream !== block.layout.stream)
    context.log.report(messages.contradictsBlock, name, "stream");
  if (layout.xfbBuffer !== undefined && layout.xfbBuffer !== block.layout.xfbBuffer)
    context.log.report(messages.contradictsBlock, name, "xfb_buffer");
  if (isUniformOrBuffer(block.storage))
    rejectLayout(context, layout, ["location"], "a member of a uniform or buffer block", name);
  else if (layout.location !== undefined)
    requireFeature(context, MEMBER_LOCATIONS, "a location on a member", name);
  checkComponent(context, member.type, layout, name);
  if (layout.format && innermostElement(member.type).kind !== "image")
    rejectLayout(context, layout, ["format"], "a member that is no image", name);
  if (layout.offset === undefined && layout.align === undefined) return;
  if (context.target.api === "none")
    requireFeature(context, MEMBER_OFFSETS, "an offset or alignment of a member", name);
  if (!hasExplicitLayout(block.layout)) {
    context.log.report(
      qualifierNeeds,
      name,
      layout.offset === undefined ? "align" : "offset",
      "in a std140, std430 or scalar block",
    );
  }
}

export function hasExplicitLayout({ packing }: Layout): boolean {
  return packing === "std140" || packing === "std430" || packing === "scalar";
}

function inheritedLayout(block: Layout): Layout {
  const layout: Record<string, unknown> = {};
  for (const field of INHERITED_LAYOUT)
    if (block[field] !== undefined) layout[field] = block[field];
  return layout;
}

function checkQualifier(
  context: Context,
  block: Qualifier,
  declared: DeclaredMember,
  inherited: Layout,
  blockAt: Position,
): void {
  const { member, name } = declared;
  const written = interfaceStorage(context, member.qualifier, name);
  if (written.storage !== "temporary" && written.storage !== block.storage) {
    context.log.report(messages.contradictsBlock, name, "storage");
  }
  const own = copyQualifier(
    written,
    block.storage,
    written.flags | (block.flags & INHERITED_FLAGS),
  );
  member.qualifier = own;
  checkFlags(context, own, name);
  rejectFlags(
    context,
    own,
    Flag.nonUniform | (block.flags & Flag.patch ? 0 : Flag.patch),
    "a member of a block",
    name,
  );
  if (
    own.memory &&
    block.storage !== "buffer" &&
    block.storage !== "shared" &&
    !suitsAnyMember(own.memory) &&
    !takesMemoryQualifiers(member.type)
  ) {
    rejectMemory(context, own, `a member of ${placeOf(context, block.storage, "block")}`, name);
  }
  checkMemberLayout(context, block, declared);
  if (isInterface(block.storage) && !isBuiltInName(name.name) && !(block.flags & Flag.perTask)) {
    checkInterfaceMember(context, member.type, withFlags(own, block.flags), {
      ...name,
      at: blockAt,
    });
  }
  const layout = own.layout === NO_LAYOUT ? inherited : mergeLayouts(inherited, own.layout);
  member.qualifier = copyQualifier(own, own.storage, own.flags, own.memory | block.memory, layout);
}

/** `block` has its defaults applied. Each member's qualifier is completed from it. */
export function checkBlockMembers(
  context: Context,
  block: Qualifier,
  members: readonly DeclaredMember[],
  at: Position,
): void {
  const inherited = inheritedLayout(block.layout);
  for (const declared of members) {
    checkMemberType(context, block, declared, declared === members.at(-1));
    checkQualifier(context, block, declared, inherited, at);
  }
}
