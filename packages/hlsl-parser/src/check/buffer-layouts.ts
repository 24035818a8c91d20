/** Whether the members of each buffer can lie where the shader puts them. */
import { NO_POSITION, type Position } from "@x/diagnostics";
import {
  extentOf,
  hasMembers,
  innermostElement,
  isRowMajor,
  unitOffsets,
  walkTree,
  withLayout,
  type Member,
  type Packing,
  type Qualifier,
  type ReferenceType,
  type StructType,
  type Type,
} from "@x/intermediate";
import type { Context } from "./context.js";
import * as messages from "./messages.js";
import { measure } from "./types/measure.js";

interface Buffer {
  readonly context: Context;
  readonly block: StructType;
  readonly packing: Packing;
  readonly checked: Set<Type>;
}

interface Placed {
  readonly member: Member;
  readonly start: number;
  readonly end: number;
}

/** glslang's dialect puts members into the padding that ends an array, a matrix or a structure. */
function occupiedSize(buffer: Buffer, type: Type, rowMajor: boolean): number {
  const { size, stride } = extentOf(type, buffer.packing, rowMajor);
  if (!buffer.context.dialect.packsIntoPadding) return size;
  if (hasMembers(type))
    return place(buffer, type, rowMajor).reduce((last, { end }) => Math.max(last, end), 0);
  if (type.kind === "array") return size - stride + occupiedSize(buffer, type.element, rowMajor);
  return stride > 0 ? size - stride + extentOf(type, "scalar", rowMajor).stride : size;
}

/** The members in the order of their offsets. */
function place(buffer: Buffer, type: StructType, rowMajor: boolean): Placed[] {
  const offsets = unitOffsets(buffer.context.unit.modes, type, buffer.packing, rowMajor);
  const placed = type.members.map((member, i) => {
    const size = occupiedSize(buffer, member.type, isRowMajor(member.qualifier, rowMajor));
    return { member, start: offsets[i], end: offsets[i] + size };
  });
  return placed.sort((a, b) => a.start - b.start);
}

/** Each member that starts inside another, with that other one. */
function overlaps(placed: readonly Placed[]): Member[][] {
  const pairs: Member[][] = [];
  let [holder] = placed;
  for (const next of placed.slice(1)) {
    if (next.start < holder.end) pairs.push([next.member, holder.member]);
    if (next.end > holder.end) holder = next;
  }
  return pairs;
}

/** glslang lets the members of a `cbuffer` overlap, which does no harm if they are never read. */
function dropUnreadOverlaps({ unit, log }: Context, block: StructType, placed: Placed[]): Placed[] {
  const dropped = new Set(overlaps(placed).flat());
  if (dropped.size === 0) return placed;
  const reads = new Map<{ member: number }, Member>();
  for (const item of unit.items) {
    walkTree(item, (node) => {
      if (node.kind !== "member" || node.base.type !== block) return;
      reads.set(node, block.members[node.member]);
      dropped.delete(block.members[node.member]);
    });
  }
  for (const { at, name } of dropped) log.report(messages.unreadOverlap, at, name);
  for (const { member, start } of placed)
    member.qualifier = withLayout(member.qualifier, { offset: start });
  const kept = block.members.splice(0).filter((member) => !dropped.has(member));
  const indexes = new Map(kept.map((member) => [member, block.members.push(member) - 1]));
  for (const [node, member] of reads) node.member = indexes.get(member)!;
  return placed.filter(({ member }) => !dropped.has(member));
}

function checkOffsets(buffer: Buffer, type: StructType, rowMajor: boolean): void {
  const { context } = buffer;
  let placed = place(buffer, type, rowMajor);
  if (context.dialect.dropsUnreadOverlaps && type.kind === "block" && !context.objects.has(type))
    placed = dropUnreadOverlaps(context, type, placed);
  for (const [member, other] of overlaps(placed))
    context.log.report(messages.overlappingMembers, member.at, member.name, other.name);
  for (const { member, start } of placed) {
    const { alignment } = extentOf(member.type, "scalar", false);
    if (start % alignment > 0)
      context.log.report(messages.misalignedMember, member.at, member.name, alignment);
  }
}

function isUsed({ context, block }: Buffer): boolean {
  let found = false;
  for (const item of context.unit.items)
    walkTree(item, (node) => !(found ||= "type" in node && node.type === block));
  return found;
}

function checkMembers(buffer: Buffer, holder: StructType, rowMajor: boolean, at: Position): void {
  const { log } = buffer.context;
  const { members } = holder;
  for (const member of members) {
    const { type, qualifier } = member;
    const where = member.at < 0 ? at : member.at;
    const element = innermostElement(type);
    if (element.kind === "struct" && !buffer.checked.has(element)) {
      buffer.checked.add(element);
      checkMembers(buffer, element, isRowMajor(qualifier, rowMajor), where);
    }
    if (type.kind !== "array") continue;
    if (measure(element).isEmpty && isUsed(buffer)) log.report(messages.emptyElements, where);
    // Only the array that ends a buffer can take its length from the buffer.
    if (type.size > 0 || (holder.kind === "block" && member === members.at(-1))) continue;
    if (type.runtimeSized) log.report(messages.unsizedMember, where, member.name);
    else if (holder.kind === "struct") type.size = Math.max(type.implicitSize, 1);
  }
  if (members.some(({ qualifier }) => qualifier.layout.offset !== undefined))
    checkOffsets(buffer, holder, rowMajor);
}

function checkBlock(context: Context, type: Type, qualifier: Qualifier, at: Position): void {
  const [block, { packing }] = [innermostElement(type), qualifier.layout];
  if (block.kind !== "block" || !packing) return;
  const buffer = { context, block, packing, checked: new Set<Type>() };
  checkMembers(buffer, block, isRowMajor(qualifier, false), at);
}

/** Vulkan requires at least the alignment of the largest scalar. A pointer may precede its type. */
function alignPointer(pointer: ReferenceType, element: Type): void {
  const natural = extentOf(element, "scalar", false).alignment;
  const given = pointer.qualifier.layout.bufferReferenceAlign;
  const bufferReferenceAlign = given && given % natural === 0 ? given & -given : natural;
  Object.assign(pointer, { qualifier: withLayout(pointer.qualifier, { bufferReferenceAlign }) });
}

export function checkBufferLayouts(context: Context): void {
  for (const { type, qualifier, at } of context.unit.globals)
    checkBlock(context, type, qualifier, at);
  for (const [type, object] of context.objects) {
    if (type.kind !== "reference" || object.kind !== "bufferPointer") continue;
    alignPointer(type, object.element);
    const at = hasMembers(object.element) ? object.element.at : NO_POSITION;
    checkBlock(context, type.block, type.qualifier, at);
  }
}
