/** Runs the passes over a module until they find no more. */
import { same, type Entity, type Expression, type Module, type Statement } from "../tree/nodes.js";
import { simplifyList } from "./control-flow.js";
import { dropDots, fold } from "./fold.js";
import { inlineCall, inlineConstant, inlineVariables, isCheapConstant } from "./inline.js";
import { countUses, removeUnused } from "./unused.js";

/** Later rounds find next to nothing. */
const ROUNDS = 4;

class Rewriter {
  changed = false;
  private readonly constants = new Map<Entity | null, Expression>();
  private readonly path: Expression[] = [];

  private expression(node: Expression): Expression {
    const { operands } = node;
    if (operands.length === 0 && !node.entity) return node;
    this.path.push(node);
    for (let index = 0; index < operands.length; index++)
      operands[index] = this.expression(operands[index]);
    const constant = node.entity && this.constants.get(node.entity);
    const inlined = constant
      ? inlineConstant(this.path, constant)
      : node.kind === "call" && inlineCall(this.path);
    this.path.pop();
    if (inlined) this.changed = true;
    return inlined || fold(node);
  }

  statement(node: Statement): void {
    const { kind, values, bodies } = node;
    for (let index = 0; index < values.length; index++)
      values[index] = this.expression(values[index]);
    if (isCheapConstant(node)) this.constants.set(node.entity, values[2]);
    for (let index = 0; index < bodies.length; index++) {
      for (const item of bodies[index]) this.statement(item);
      const declaresOnly =
        kind === "struct" || kind === "interface" || kind === "function" || kind === "for";
      if (declaresOnly && index === 0) continue;
      const list = simplifyList(bodies[index], kind === "switch");
      if (inlineVariables(list) || list.length !== bodies[index].length) this.changed = true;
      bodies[index] = list;
    }
  }
}

function finish({ values, bodies }: Statement): void {
  values.forEach(dropDots);
  for (const body of bodies) body.forEach(finish);
}

/** Moves each uniform or varying up to an earlier one of its type, to share its declaration. */
function groupInterface(items: readonly Statement[]): Statement[] {
  const groups: Statement[][] = [];
  let open: Statement[][] = [];
  for (const item of items) {
    const { entity, values } = item;
    if (item.kind === "words" || item.kind === "lines") open = [];
    const movable =
      item.kind === "variable" &&
      !entity?.pinned &&
      values.length === 2 &&
      values[1].kind === "name" &&
      (entity?.storage === "uniform" || entity?.storage === "varying" || entity?.storage === "");
    const group = movable && open.find(([first]) => same(first.values[0], values[0]));
    if (group) group.push(item);
    else groups.push([item]);
    if (movable && !group) open.push(groups[groups.length - 1]);
  }
  const grouped: Statement[] = [];
  for (const group of groups) for (const item of group) grouped.push(item);
  return grouped;
}

export function shrink(module: Module): void {
  countUses(module);
  for (let round = 0, changed = true; changed && round < ROUNDS; round++) {
    const rewriter = new Rewriter();
    changed = removeUnused(module);
    if (!module.exact) for (const item of module.items) rewriter.statement(item);
    changed ||= rewriter.changed;
    countUses(module);
  }
  module.items = groupInterface(module.items);
  module.items.forEach(finish);
}
