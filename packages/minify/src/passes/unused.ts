/** Counts the uses of every entity, and removes what `main` does not need. */
import { hasEffect, isPure, isSelection, rootOf, writesOperand } from "../tree/facts.js";
import {
  statement,
  type Entity,
  type Expression,
  type Module,
  type Statement,
} from "../tree/nodes.js";

/** Adds uses, or with a `step` of -1 takes them back. It lists what it meets for the first time. */
export class Counter {
  readonly reached: Entity[] = [];
  readonly words: string[] = [];
  private readonly step: number;

  constructor(step: number) {
    this.step = step;
  }

  private meet(entity: Entity): Entity {
    if (entity.reads + entity.writes === 0 && entity.declarations.length > 0)
      this.reached.push(entity);
    return entity;
  }

  expression(node: Expression): void {
    const { entity, operands } = node;
    if (entity) this.meet(entity).reads += this.step;
    else if (node.kind === "word") this.words.push(node.text);
    const mayWrite = operands.length > 0 && hasEffect(node);
    for (let index = 0; index < operands.length; index++) {
      this.expression(operands[index]);
      const written = mayWrite && writesOperand(node, index) && rootOf(operands[index]);
      if (written) written.writes += this.step;
    }
  }

  /** What a statement only assigns to, or declares, is not read. */
  private target(node: Expression, written: number): void {
    if (node.kind === "index") this.expression(node.operands[1]);
    if (isSelection(node)) this.target(node.operands[0], written);
    else if (!node.entity) this.expression(node);
    else if (written !== 0) this.meet(node.entity).writes += written;
  }

  statement({ kind, text, values, bodies }: Statement): void {
    if (kind === "words" && text !== "") return;
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      if (kind === "variable" && index === 1) {
        this.target(value, 0);
      } else if (kind === "expression" && value.kind === "assign") {
        this.target(value.operands[0], this.step);
        this.expression(value.operands[1]);
      } else {
        this.expression(value);
      }
    }
    for (const body of bodies) for (const node of body) this.statement(node);
  }
}

function isUnread(entity: Entity | null): boolean {
  if (!entity || entity.reads > 0 || entity.storage === "out") return false;
  return entity.role === "local" || entity.role === "global";
}

function isUnused({ kind, entity, values }: Statement): boolean {
  if (!entity || entity.pinned || entity.reads + entity.writes > 0) return false;
  return kind !== "variable" || values.length < 3 || isPure(values[2]);
}

/** What is left of a statement whose result nothing reads. */
function remains(node: Statement): Statement | null {
  if (node.kind !== "expression") return isUnused(node) ? null : node;
  const [value] = node.values;
  if (value.kind !== "assign") return isPure(value) ? null : node;
  const [target, source] = value.operands;
  if (!isUnread(rootOf(target)) || !isPure(target)) return node;
  return isPure(source) ? null : statement("expression", [source]);
}

/** It goes backwards, so that what only a removed statement used goes in the same pass. */
function prune(list: Statement[], forget: Counter): boolean {
  let changed = false;
  for (let index = list.length - 1; index >= 0; index--) {
    const node = list[index];
    const left = remains(node);
    if (left !== node) {
      if (left) new Counter(1).statement(left);
      forget.statement(node);
      list.splice(index, 1, ...(left ? [left] : []));
      changed = true;
    } else if (node.kind !== "struct") {
      for (const body of node.bodies.slice(node.kind === "for" ? 1 : 0))
        changed = prune(body, forget) || changed;
    }
  }
  return changed;
}

/** Counts from `main` and the interface, and drops the items that this does not reach. */
export function countUses(module: Module): void {
  for (const entity of module.entities) entity.reads = entity.writes = 0;
  const counter = new Counter(1);
  const kept = new Set(module.items.filter((item) => !isUnused(item)));
  for (const item of kept) {
    counter.statement(item);
    for (const { declarations } of counter.reached.splice(0))
      for (const declaration of declarations) kept.add(declaration);
  }
  // The default precision of a type matters only if something has that type.
  const isNeeded = ({ kind, text }: Statement): boolean =>
    kind !== "words" || /^(?:float|int|)$/.test(text) || counter.words.includes(text);
  module.items = module.items.filter((item) => kept.has(item) && isNeeded(item));
}

/** Removes the statements of functions that have no effect. Returns whether there were any. */
export function removeUnused({ items }: Module): boolean {
  const forget = new Counter(-1);
  let changed = false;
  for (const { kind, bodies } of items.toReversed())
    if (kind === "function" && bodies.length > 1) changed = prune(bodies[1], forget) || changed;
  return changed;
}
