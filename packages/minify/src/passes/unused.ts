/** Removes what `main` does not need. */
import { rootOf, type Expression } from "../tree/expression.js";
import { isPure } from "../tree/facts.js";
import {
  someStatement,
  statement,
  type Entity,
  type Module,
  type Statement,
} from "../tree/nodes.js";
import { countStatement } from "./uses.js";

export function isUnread(entity: Entity | null): boolean {
  // The host may read what it declares, or asks to keep.
  if (!entity || entity.reads > 0 || entity.pinned || entity.storage === "out") return false;
  return entity.role === "local" || entity.role === "global";
}

function isUnused(entity: Entity | null): boolean {
  return entity !== null && !entity.pinned && entity.reads + entity.writes === 0;
}

/** What is left of a statement if nothing reads the value that it stores. */
function remains(node: Statement): Statement | null {
  const { kind, entity, values } = node;
  let source: Expression;
  if (kind === "expression") {
    if (values[0].kind !== "assign") return isPure(values[0]) ? null : node;
    const target = values[0].operands[0];
    if (!isUnread(rootOf(target)) || !isPure(target)) return node;
    source = values[0].operands[1];
  } else {
    if (!isUnused(entity)) return node;
    if (values.length < 3) return null;
    source = values[2];
  }
  if (isPure(source)) return null;
  return source.kind === "list" ? node : statement("expression", [source]);
}

/** Removes a statement of a function, or the part of it that has no effect. Says whether it did. */
export function removeIfUnused(list: Statement[], index: number): boolean {
  const node = list[index];
  const left = remains(node);
  if (left === node) return false;
  countStatement(node, -1);
  if (left) countStatement((list[index] = left), 1);
  else list.splice(index, 1);
  return true;
}

const isNeeded = ({ needed }: Statement): boolean => needed;

/**
 * Keeps the items that `main` and the interface reach, and has the counts hold their uses alone.
 * It goes backwards, since only a function with a prototype is used before it is defined.
 */
export function keepNeeded(module: Module): void {
  const { items } = module;
  for (let changed = true; changed;) {
    changed = false;
    for (let index = items.length - 1; index >= 0; index--) {
      const item = items[index];
      const needed = !isUnused(item.entity) || (item.values.length > 2 && !isPure(item.values[2]));
      if (needed === item.needed) continue;
      countStatement(item, needed ? 1 : -1);
      item.needed = needed;
      changed = true;
    }
  }
  if (!items.every(isNeeded)) module.items = items.filter(isNeeded);
}

function collectWords({ kind, text, operands }: Expression, words: Set<string>): void {
  if (kind === "word") words.add(text);
  for (const operand of operands) collectWords(operand, words);
}

function isOpaqueDefault({ kind, text }: Statement): boolean {
  return kind === "words" && text !== "" && text !== "float" && text !== "int";
}

/** The default precision of a sampler or the like matters only if something has that type. */
export function removeUnusedDefaults(module: Module): void {
  if (!module.items.some(isOpaqueDefault)) return;
  const words = new Set<string>();
  someStatement(module.items, ({ kind, values }) => {
    if (kind === "variable" || kind === "function") collectWords(values[0], words);
    return false;
  });
  module.items = module.items.filter((item) => !isOpaqueDefault(item) || words.has(item.text));
}
