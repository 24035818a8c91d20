/** What must be known of a variable before it is declared, from how the whole stage uses it. */
import {
  accessRoot,
  isOpaque,
  innermostElement,
  Memory,
  walkTree,
  type BuiltinCall,
  type Expression,
  type FunctionDefinition,
  type Member,
  type Node,
  type Unary,
  type Unit,
  type Variable,
} from "@x/intermediate";

export interface Usage {
  /** By mangled name. */
  readonly functions: Map<string, FunctionDefinition>;
  readonly used: Set<Variable>;
  /** Images count when they are stored to. */
  readonly written: Set<Variable>;
  readonly loadedImages: Set<Variable>;
  /** The variables and members that are, or are arrays of, targets of atomic operations. */
  readonly atomic: Set<Variable | Member>;
  /** The textures and samplers that take part in depth comparisons. */
  readonly comparing: Set<Variable>;
}

/** The first argument that each of these writes; it writes all from there on. */
const FIRST_OUTPUTS: Partial<Record<BuiltinCall["op"], number>> = {
  modf: 1,
  frexp: 1,
  floatFrexp: 1,
  uaddCarry: 2,
  usubBorrow: 2,
  umulExtended: 2,
  imulExtended: 2,
};

export function rootVariable(node: Expression): Variable | null {
  const root = accessRoot(node);
  return root.kind === "symbol" ? root.variable : null;
}

export function isAtomic({ op }: BuiltinCall): boolean {
  return op.startsWith("atomic") && !op.startsWith("atomicCounter");
}

/** Or a decrement. */
export function isIncrement({ op }: Unary): boolean {
  return op.endsWith("crement");
}

export function mentionCount(root: Node, variable: Variable): number {
  let count = 0;
  walkTree(root, (node) => {
    if (node.kind === "symbol" && node.variable === variable) count++;
  });
  return count;
}

/** The object of an HLSL method, which is passed like an `inout` argument. */
export function isThis({ role }: Variable): boolean {
  return role === "this";
}

export function isOutParameter(parameter: Variable): boolean {
  const { storage } = parameter.qualifier;
  return storage === "out" || storage === "inout" || isThis(parameter);
}

/** A method can also be called on what is not, and then changes a copy. */
export function isWritable(node: Expression): boolean {
  const qualifier = rootVariable(node)?.qualifier;
  if (!qualifier || qualifier.memory & Memory.readonly) return false;
  return qualifier.storage !== "const" && qualifier.storage !== "uniform";
}

/** The expressions that a node itself writes to. */
export function targetsOf(node: Node): readonly Expression[] {
  switch (node.kind) {
    case "assign":
      return [node.left];
    case "unary":
      return isIncrement(node) ? [node.operand] : [];
    case "call":
      return node.args.filter(
        (argument, i) => isOutParameter(node.callee.parameters[i]) && isWritable(argument),
      );
    case "builtin":
      if (isAtomic(node) || node.op === "imageStore") return [node.args[0]];
      return node.args.slice(FIRST_OUTPUTS[node.op] ?? node.args.length);
    default:
      return [];
  }
}

export function hasEffects(root: Expression): boolean {
  let found = false;
  walkTree(root, (node) => !(found ||= node.kind === "call" || targetsOf(node).length > 0));
  return found;
}

function atomicHolder(target: Expression): Variable | Member | null {
  while (target.kind === "index") target = target.base;
  if (target.kind !== "member") return rootVariable(target);
  const { type } = target.base;
  return "members" in type ? type.members[target.member] : null;
}

/** The pairs of a texture or sampler and the variable that it is passed or assigned to. */
function handOvers(node: Node, functions: Usage["functions"]): (Variable | null)[][] {
  const isHandle = (value: Expression): boolean => isOpaque(innermostElement(value.type));
  if (node.kind === "assign" && isHandle(node.left))
    return [[rootVariable(node.left), rootVariable(node.right)]];
  if (node.kind !== "call") return [];
  const { parameters } = functions.get(node.callee.mangledName)?.signature ?? node.callee;
  return node.args.flatMap((argument, i) =>
    isHandle(argument) ? [[rootVariable(argument), parameters[i]]] : [],
  );
}

function spread(marked: Set<Variable>, pairs: readonly (Variable | null)[][]): void {
  const neighbours = new Map<Variable | null, (Variable | null)[]>();
  for (const pair of pairs)
    for (const end of pair) neighbours.set(end, [...(neighbours.get(end) ?? []), ...pair]);
  for (const variable of marked)
    for (const other of neighbours.get(variable) ?? []) if (other) marked.add(other);
}

export function analyzeUsage(unit: Unit): Usage {
  const definitions = unit.items.filter((item) => item.kind === "function");
  const usage: Usage = {
    functions: new Map(definitions.map((item) => [item.signature.mangledName, item])),
    used: new Set(),
    written: new Set(),
    loadedImages: new Set(),
    atomic: new Set(),
    comparing: new Set(),
  };
  const add = <T>(set: Set<T>, item: T | null): void => {
    if (item) set.add(item);
  };
  const pairs: (Variable | null)[][] = [];
  for (const item of unit.items) {
    walkTree(item, (node) => {
      if (node.kind === "symbol") usage.used.add(node.variable);
      for (const target of targetsOf(node)) add(usage.written, rootVariable(target));
      for (const pair of handOvers(node, usage.functions)) pairs.push(pair);
      if (node.kind === "builtin" && isAtomic(node)) add(usage.atomic, atomicHolder(node.args[0]));
      if (node.kind === "builtin" && node.op === "imageLoad")
        add(usage.loadedImages, rootVariable(node.args[0]));
      if (node.kind === "construct" && node.type.kind === "image" && node.type.shadow) {
        for (const part of node.args) add(usage.comparing, rootVariable(part));
      }
    });
  }
  spread(usage.comparing, pairs);
  return usage;
}
