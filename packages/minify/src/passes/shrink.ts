/** Runs the passes over a module until they find no more. */
import { summarize, type Expression } from "../tree/expression.js";
import { same } from "../tree/facts.js";
import { Precision, type Module, type Statement, type StatementKind } from "../tree/nodes.js";
import { Trait } from "../tree/traits.js";
import { simplifyList } from "./control-flow.js";
import { fold } from "./fold.js";
import { inline, valueToInline } from "./inline.js";
import { moveVariable } from "./move.js";
import { isUnread, keepNeeded, removeIfUnused, removeUnusedDefaults } from "./unused.js";
import { countWrites } from "./uses.js";

/** Over one function, and over the module. Later rounds find next to nothing. */
const ROUNDS = 4;

/** Whether its first body has parameters, a loop's variables or members, and not code. */
function declaresFirst(kind: StatementKind): boolean {
  return kind === "function" || kind === "for" || kind === "struct" || kind === "interface";
}

/** Such a call is tried before its operands: a body may repeat a name, but not a long value. */
function namesConstant({ entity, operands }: Expression): boolean {
  if (!entity?.value) return false;
  for (let index = 0; index < operands.length; index++)
    if (operands[index].kind === "name" && operands[index].entity?.value) return true;
  return false;
}

class Rewriter {
  /** Whether a list of statements has changed, which may allow more. */
  private changed = false;
  /** The bits of the entities that have a `value`. */
  private inlinable = 0;
  private returns: number = Precision.highp;
  private readonly path: Expression[] = [];
  private readonly exact: boolean;

  constructor(exact: boolean) {
    this.exact = exact;
  }

  item(node: Statement): void {
    // Overloads that share an entity have the lowest of their precisions.
    this.returns = node.entity?.declarations.length === 1 ? node.entity.precision : Precision.highp;
    for (let round = 0; round === 0 || (this.changed && round < ROUNDS); round++) {
      this.changed = false;
      this.statement(node, true);
    }
  }

  /** Visits only what is new or may be inlined. Says whether anything in the list changed. */
  private expressions(list: Expression[]): boolean {
    let changed = false;
    for (let index = 0; index < list.length; index++) {
      let node = list[index];
      while (node.traits & Trait.unfolded || node.names & this.inlinable) {
        this.path.push(node);
        let next = namesConstant(node) ? this.inline(node) : null;
        if (!next && this.operands(node)) changed = true;
        next ??= this.inline(node) ?? fold(node);
        this.path.pop();
        node.traits &= ~Trait.unfolded;
        if (next === node) break;
        list[index] = node = next;
        changed = true;
      }
    }
    return changed;
  }

  private inline({ entity }: Expression): Expression | null {
    return entity?.value ? inline(this.path, entity, entity.value) : null;
  }

  private operands(node: Expression): boolean {
    // An argument such as `vec2(a)` may become a variable, which the callee might write.
    countWrites(node, -1);
    const changed = this.expressions(node.operands);
    countWrites(node, 1);
    if (changed) summarize(node);
    return changed;
  }

  /** `mayInline` is false where a declaration stays, whatever becomes of its uses. */
  private statement(node: Statement, mayInline: boolean): void {
    const { kind, entity, bodies } = node;
    // Its own declarator is no use of it.
    if (entity) entity.value = null;
    if (!this.exact) this.expressions(node.values);
    for (let index = 0; index < bodies.length; index++) {
      const list = bodies[index];
      const isCode = index > 0 || !declaresFirst(kind);
      for (let at = 0; at < list.length; at++) this.statement(list[at], isCode);
      if (isCode && list.length > 0) bodies[index] = this.list(list, kind === "switch");
    }
    if (!entity || !mayInline || this.exact) return;
    entity.value = valueToInline(node);
    if (entity.value) this.inlinable |= entity.bit;
  }

  private list(given: Statement[], inSwitch: boolean): Statement[] {
    const list = this.exact ? given : simplifyList(given, inSwitch, this.returns);
    if (list !== given) this.changed = true;
    // Backwards, so that what only a removed statement used goes in the same round.
    for (let index = list.length - 1; index >= 0; index--)
      if (removeIfUnused(list, index) || (!this.exact && moveVariable(list, index)))
        this.changed = true;
    return list;
  }
}

/** Whether a global has lost so many uses that the functions are worth another visit. */
function allowsMore(item: Statement): boolean {
  const { entity } = item;
  if (!entity || entity.value) return false;
  return (entity.writes > 0 && isUnread(entity)) || valueToInline(item) !== null;
}

function isMovable({ kind, entity, values }: Statement): boolean {
  if (kind !== "variable" || !entity || entity.pinned) return false;
  const { storage } = entity;
  const isFree = storage === "uniform" || storage === "varying" || storage === "";
  return isFree && values.length === 2 && values[1].kind === "name";
}

/** Moves each uniform or varying up to an earlier one of its type, to share its declaration. */
function groupInterface(items: Statement[]): void {
  /** The last variable of each type, since the latest directive or default. */
  let lasts: Statement[] = [];
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    if (item.kind === "words" || item.kind === "lines") lasts = [];
    if (!isMovable(item)) continue;
    let group = 0;
    while (group < lasts.length && !same(lasts[group].values[0], item.values[0])) group++;
    if (group < lasts.length) {
      let at = index;
      for (; items[at - 1] !== lasts[group]; at--) items[at] = items[at - 1];
      items[at] = item;
    }
    lasts[group] = item;
  }
}

export function shrink(module: Module): void {
  const rewriter = new Rewriter(module.exact);
  keepNeeded(module);
  for (let round = 0; round === 0 || (round < ROUNDS && module.items.some(allowsMore)); round++) {
    const { items } = module;
    for (let index = 0; index < items.length; index++) rewriter.item(items[index]);
    keepNeeded(module);
  }
  removeUnusedDefaults(module);
  groupInterface(module.items);
}
