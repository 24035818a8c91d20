/** Passes make new trees, which share with the old ones whatever did not change. */
import {
  changed,
  isFunction,
  walkTree,
  type FunctionDefinition,
  type Node,
  type Statement,
  type Unit,
} from "@x/intermediate";

/** The fields that hold a node's children, in the order of evaluation. */
const CHILDREN: { readonly [Each in Node as Each["kind"]]: readonly (keyof Each & string)[] } = {
  symbol: [],
  constant: [],
  unary: ["operand"],
  convert: ["operand"],
  binary: ["left", "right"],
  assign: ["left", "right"],
  index: ["base", "index"],
  member: ["base"],
  swizzle: ["base"],
  construct: ["args"],
  call: ["args"],
  builtin: ["args"],
  conditional: ["condition", "whenTrue", "whenFalse"],
  compound: ["steps"],
  sequence: ["statements"],
  declaration: ["initializer"],
  if: ["condition", "whenTrue", "whenFalse"],
  switch: ["selector", "body"],
  case: [],
  loop: ["condition", "body", "step"],
  branch: ["value"],
  function: ["body"],
};

type Fields = Record<string, Statement | Statement[] | null>;

export function childrenOf(node: Node): Statement[] {
  const children: Statement[] = [];
  for (const field of CHILDREN[node.kind]) {
    const held = (node as unknown as Fields)[field];
    if (Array.isArray(held)) for (const child of held) children.push(child);
    else if (held) children.push(held);
  }
  return children;
}

/** A copy with other children, which stand as `childrenOf` lists them. */
export function withChildren<Kind extends Node>(node: Kind, children: readonly Statement[]): Kind {
  const copy = changed(node);
  const fields = copy as unknown as Fields;
  let next = 0;
  for (const field of CHILDREN[node.kind]) {
    const held = fields[field];
    if (Array.isArray(held)) fields[field] = children.slice(next, (next += held.length));
    else if (held) fields[field] = children[next++];
  }
  return copy;
}

/** `node` has its new children; `original` is as it was. Nothing means no change. */
export type Rewriter = (node: Statement, original: Statement) => Statement | undefined;

/** Children first, and without recursion: a tree may be 10,000 operators long. */
export function rewrite<Root extends Statement>(root: Root, change: Rewriter): Root {
  const enter = (node: Statement) => ({
    node,
    children: childrenOf(node),
    next: 0,
    differs: false,
  });
  const stack = [enter(root)];
  for (;;) {
    const top = stack[stack.length - 1];
    if (top.next < top.children.length) {
      const child = top.children[top.next];
      if (child.kind !== "symbol" && child.kind !== "constant") stack.push(enter(child));
      else
        top.differs =
          (top.children[top.next++] = change(child, child) ?? child) !== child || top.differs;
      continue;
    }
    const rebuilt = top.differs ? withChildren(top.node, top.children) : top.node;
    const result = change(rebuilt, top.node) ?? rebuilt;
    stack.pop();
    const parent = stack.at(-1);
    if (!parent) return result as Root;
    parent.differs ||= result !== top.node;
    parent.children[parent.next++] = result;
  }
}

export function mapFunctions(
  unit: Unit,
  change: (definition: FunctionDefinition) => FunctionDefinition,
): Unit {
  return { ...unit, items: unit.items.map((item) => (isFunction(item) ? change(item) : item)) };
}

export function rewriteBody(definition: FunctionDefinition, change: Rewriter): FunctionDefinition {
  return { ...definition, body: definition.body && rewrite(definition.body, change) };
}

export function rewriteUnit(unit: Unit, change: Rewriter): Unit {
  const items = unit.items.map((item) =>
    isFunction(item) ? rewriteBody(item, change) : rewrite(item, change),
  );
  return { ...unit, items };
}

export function walkUnit(unit: Unit, visit: (node: Node) => boolean | void): void {
  for (const item of unit.items) walkTree(item, visit);
}

export function someNode(root: Node, test: (node: Node) => boolean): boolean {
  let found = false;
  walkTree(root, (node) => !(found ||= test(node)));
  return found;
}

/** Most passes have nothing to do in most shaders, and a walk is much cheaper than a rewrite. */
export function unitHas({ items }: Unit, test: (node: Node) => boolean): boolean {
  return items.some((item) => someNode(item, test));
}
