/** GL_EXT_descriptor_heap and GL_EXT_structured_descriptor_heap: resources that lie in a heap. */
import {
  createMember,
  innermostElement,
  structType,
  TEMPORARY,
  withLayout,
  withStorage,
  type Qualifier,
  type Type,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { declareName } from "../names.js";
import { readQualifiers, type Written } from "../qualifiers/read.js";
import { requireSizes } from "../types/array-sizes.js";
import { applyDimensions } from "../types/arrays.js";
import { misplacedType } from "../types/messages.js";
import { declareMembers, type DeclaredMember } from "../types/structs.js";
import { layOutMemory } from "./block-layout.js";
import { completeBlock, declareBlockVariable, type Block } from "./blocks.js";
import { isSampler } from "./heap-qualifier.js";
import { checkLayoutSite } from "./layout-rules.js";
import { checkReferenceAlignment } from "./references.js";

function bufferTypeOf(context: Context, { type, qualifier }: Block): Type {
  const struct = structType("struct", type.name, type.members, type.at);
  context.declarations.bufferTypes.set(struct, withLayout(qualifier, { descriptorHeap: true }));
  return struct;
}

/** `layout(buffer_type) buffer Name { ... };` names the type of a buffer's descriptor. */
export function declareBufferType(context: Context, block: Block): void {
  const { name } = block.node;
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
    const element: Type = written.layout.bufferReference
      ? { kind: "reference", block: block.type, qualifier: block.qualifier }
      : bufferTypeOf(context, block);
    const qualifier = context.declarations.bufferTypes.get(element) ?? TEMPORARY;
    return {
      name,
      member: createMember(
        name.name,
        applyDimensions(context, element, dimensions),
        qualifier,
        "none",
        name.at,
      ),
    };
  });
}

function placeInHeap(context: Context, heap: Qualifier, { member, name }: DeclaredMember): void {
  const { type, qualifier } = member;
  const element = innermostElement(type);
  if (element.kind === "image" && element.form === "combined") {
    context.log.report(misplacedType, name, "a member of a heap", "a combined sampler");
  } else if (heap.storage === "resourceHeap" ? isSampler(type) : element.kind === "image") {
    context.log.report(
      misplacedType,
      name,
      "a member of this heap",
      "a descriptor of the other heap",
    );
  }
  if (context.declarations.bufferTypes.has(element)) return;
  const own = withStorage(qualifier, heap.storage);
  checkLayoutSite(context, own, "member", name);
  const { matrix = heap.layout.matrix, format } = own.layout;
  member.qualifier = withLayout(own, {
    matrix,
    descriptorHeap: format || own.layout.matrix ? true : undefined,
  });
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
  for (const member of members) placeInHeap(context, qualifier, member);
  for (const { member, name } of members.slice(0, -1))
    requireSizes(context, member.type, "an array before the last member of a heap", name);
  const type = structType(
    "block",
    node.name.name,
    members.map(({ member }) => member),
    node.at,
  );
  declareBlockVariable(context, {
    node,
    type,
    written: qualifier,
    qualifier,
    members,
  }).specExpression = written.heapOffset;
}
