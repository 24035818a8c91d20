/** Under relaxed Vulkan rules, loose uniforms gather in one block that all units must agree on. */
import {
  blockOf,
  changed,
  linkKey,
  walkTree,
  type Member,
  type StructType,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { sharedComparison, typeDifference } from "../compare.js";
import type { LinkLog } from "../log.js";
import { mismatchedDeclaration } from "../messages.js";

interface Occurrence {
  readonly unit: Unit;
  readonly block: StructType;
}

function isDefaultBlock(variable: Variable): boolean {
  return variable.qualifier.layout.defaultBlock === true;
}

function unionOfMembers(occurrences: readonly Occurrence[], log: LinkLog): Member[] {
  const union = new Map<string, { unit: Unit; member: Member }>();
  for (const { unit, block } of occurrences) {
    for (const member of block.members) {
      const first = union.get(member.name);
      if (!first) union.set(member.name, { unit, member });
      const difference =
        first && typeDifference(member.type, first.member.type, sharedComparison(false));
      if (!difference) continue;
      const other = { unit: first.unit, at: first.member.at };
      log.conflict(mismatchedDeclaration, { unit, at: member.at }, other, member.name, difference);
    }
  }
  return [...union.values()].map(({ member }) => member);
}

/** A unit keeps its own member where it has one, since its nodes share that member's type. */
function replaceMembers({ unit, block }: Occurrence, union: readonly Member[]): void {
  const indexes = new Map(union.map((member, index) => [member.name, index]));
  const moves = block.members.map((member) => indexes.get(member.name) ?? 0);
  const own = new Map(block.members.map((member) => [member.name, member]));
  union.forEach(
    (member, index) => (block.members[index] = own.get(member.name) ?? changed(member)),
  );
  const moved = new Set<object>();
  for (const item of unit.items) {
    walkTree(item, (node) => {
      if (node.kind !== "member" || node.base.type !== block || moved.has(node)) return;
      moved.add(node);
      node.member = moves[node.member];
    });
  }
}

export function unifyDefaultBlocks(units: readonly Unit[], log: LinkLog): void {
  const byName = new Map<string, Occurrence[]>();
  for (const unit of units) {
    for (const variable of unit.globals.filter(isDefaultBlock)) {
      const [key, block] = [linkKey(variable), blockOf(variable)];
      if (block) byName.set(key, [...(byName.get(key) ?? []), { unit, block }]);
    }
  }
  for (const occurrences of byName.values()) {
    if (occurrences.length === 1) continue;
    const union = unionOfMembers(occurrences, log);
    for (const occurrence of occurrences) replaceMembers(occurrence, union);
  }
}
