/** GL_EXT_descriptor_heap and GL_EXT_structured_descriptor_heap: resources that lie in a heap. */
import type { Where } from "@x/diagnostics";
import {
  containsType,
  createMember,
  createType,
  hasMembers,
  innermostElement,
  isOpaque,
  memberExtent,
  roundUp,
  structType,
  TEMPORARY,
  withLayout,
  withStorage,
  type Qualifier,
  type Type,
  type Variable,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { declareName } from "../names.js";
import { storageWord } from "../qualifiers/keywords.js";
import { missingQualifier, misplacedQualifier, qualifierNeeds } from "../qualifiers/messages.js";
import { readQualifiers, type Written } from "../qualifiers/read.js";
import { applyDimensions } from "../types/arrays.js";
import { misplacedType } from "../types/messages.js";
import { claimMemberName, declareMembers, type DeclaredMember } from "../types/structs.js";
import { layOutMemory } from "./block-layout.js";
import { checkMemberType } from "./block-members.js";
import { completeBlock, declareBlockVariable, type Block } from "./blocks.js";
import { isSampler } from "./heap-qualifier.js";
import { checkLayoutSite } from "./layout-rules.js";
import { contradictsBlock, misalignedLayout } from "./messages.js";
import { checkReferenceAlignment } from "./references.js";
import { checkResourceLayout } from "./resources.js";
import { isHeap } from "./storage.js";

function bufferTypeOf(context: Context, { type, qualifier }: Block): Type {
  const struct = structType("struct", type.name, type.members, type.at);
  context.declarations.bufferTypes.set(struct, withLayout(qualifier, { descriptorHeap: true }));
  return struct;
}

/** `layout(buffer_type) buffer Name { ... };` names the type of a buffer's descriptor. */
export function declareBufferType(context: Context, block: Block): void {
  const { name, instance } = block.node;
  if (instance)
    context.log.report(
      misplacedQualifier,
      block.node,
      "buffer_type",
      "a block with an instance name",
    );
  declareName(
    context,
    name.name,
    { kind: "type", type: bufferTypeOf(context, block), at: name.at },
    name,
  );
}

/** `layout(buffer_reference) buffer { ... } name;` among the members of a heap. */
function inlineBuffers(
  context: Context,
  line: syntax.MemberDeclaration,
  body: syntax.StructSpecifier,
  heap: syntax.BlockDeclaration,
): DeclaredMember[] {
  const written = readQualifiers(context, line.qualifiers, "member").qualifier;
  return line.declarators.map(({ name, dimensions }) => {
    const node = {
      ...heap,
      name: { ...name, name: "" },
      members: body.members,
      instance: null,
      dimensions: [],
      start: line.start,
      end: line.end,
      at: line.at,
    };
    const block = completeBlock(
      context,
      written,
      declareMembers(context, body.members, "a block"),
      node,
    );
    layOutMemory(context, block);
    checkReferenceAlignment(context, block);
    if (!written.layout.bufferReference)
      context.log.report(
        missingQualifier,
        line,
        "a block that is declared inside a heap",
        "'layout(buffer_reference)'",
      );
    const element: Type = createType({
      kind: "reference",
      block: block.type,
      qualifier: block.qualifier,
    });
    return {
      name,
      member: createMember(
        name.name,
        applyDimensions(context, element, dimensions),
        TEMPORARY,
        "none",
        name.at,
      ),
    };
  });
}

function placeInHeap(context: Context, heap: Qualifier, { member, name }: DeclaredMember): void {
  const { type, qualifier } = member;
  const element = innermostElement(type);
  const isBuffer = context.declarations.bufferTypes.has(element);
  if (heap.storage === "resourceHeap" ? isSampler(type) : isBuffer || element.kind === "image") {
    context.log.report(
      misplacedType,
      name,
      "a member of this heap",
      "a descriptor of the other heap",
    );
  }
  if (isBuffer) return;
  if (qualifier.storage !== "temporary" && qualifier.storage !== heap.storage)
    context.log.report(contradictsBlock, name, "storage");
  const own = withStorage(qualifier, heap.storage);
  checkLayoutSite(context, own, "member", name);
  if (element.kind === "image")
    checkResourceLayout(
      context,
      type,
      withLayout(withStorage(own, "uniform"), { offset: undefined }),
      name,
    );
  const { matrix = heap.layout.matrix, format } = own.layout;
  member.qualifier = withLayout(own, {
    matrix,
    descriptorHeap: format || (own.layout.matrix && !hasMembers(element)) ? true : undefined,
  });
}

/**
 * Offsets are set against the packing that the block names. They also settle those of the members
 * that follow, up to the next descriptor, whose size only the driver knows.
 */
function checkHeapOffsets(
  context: Context,
  { layout: { packing, matrix } }: Qualifier,
  members: readonly DeclaredMember[],
): void {
  let next: number | null = 0;
  let isPlaced = false;
  for (const { member, name } of members) {
    const { offset, align } = member.qualifier.layout;
    const word = offset !== undefined ? "offset" : align !== undefined && "align";
    if (word && !packing)
      context.log.report(qualifierNeeds, name, word, "in a std140, std430 or scalar block");
    if (!packing) continue;
    const { size, alignment } = memberExtent(member, packing, matrix === "row_major");
    if (offset && offset % alignment !== 0)
      context.log.report(misalignedLayout, name, "offset", offset, alignment);
    const isData = !containsType(
      member.type,
      (part) => isOpaque(part) || context.declarations.bufferTypes.has(part),
    );
    const start: number | null = offset ?? (isData ? next : null);
    const placed: number | null =
      start === null ? null : roundUp(start, Math.max(alignment, align ?? 1));
    isPlaced ||= word !== false;
    if (isPlaced && placed !== null)
      member.qualifier = withLayout(member.qualifier, { offset: placed });
    next = isData && placed !== null ? placed + size : null;
  }
}

/** Gives a variable or a block that may lie in a heap its offset there. */
export function checkHeapVariable(
  context: Context,
  variable: Variable,
  { heapOffset }: Written,
  where: Where,
): void {
  const { type, qualifier } = variable;
  if (heapOffset && !qualifier.layout.descriptorHeap && !isHeap(qualifier.storage))
    context.log.report(
      qualifierNeeds,
      where,
      "heap_offset",
      "with 'descriptor_heap', or on a heap",
    );
  else if (heapOffset) variable.specExpression = heapOffset;
  if (qualifier.layout.descriptorHeap && type.kind !== "array" && type.kind !== "error")
    context.log.report(qualifierNeeds, where, "descriptor_heap", "on an array");
  if (context.declarations.bufferTypes.has(innermostElement(type)))
    context.log.report(misplacedType, where, "a variable outside a heap", "a 'buffer_type'");
}

export function declareHeap(
  context: Context,
  written: Written,
  node: syntax.BlockDeclaration,
): void {
  const { qualifier } = written;
  checkLayoutSite(context, qualifier, "block", node);
  const members = node.members.flatMap((line) => {
    const { base } = line.type;
    return base.kind === "struct" && !base.name
      ? inlineBuffers(context, line, base, node)
      : declareMembers(context, [line], "a block");
  });
  const names = new Set<string>();
  for (const member of members) {
    claimMemberName(context, names, member.name);
    checkMemberType(context, qualifier, member, member === members.at(-1));
    placeInHeap(context, qualifier, member);
  }
  if (!node.instance || node.dimensions.length > 0)
    context.log.report(
      misplacedQualifier,
      node,
      storageWord(qualifier.storage) ?? "",
      "a block without an instance name, or an array of blocks",
    );
  checkHeapOffsets(context, qualifier, members);
  const type = structType(
    "block",
    node.name.name,
    members.map(({ member }) => member),
    node.at,
  );
  const variable = declareBlockVariable(context, {
    node,
    type,
    written: qualifier,
    qualifier,
    members,
  });
  checkHeapVariable(context, variable, written, node);
}
