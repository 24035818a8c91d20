/** What must be known of a variable before it is declared, from how the whole stage uses it. */
import {
  isAccess,
  isOpaque,
  samplingForm,
  walkTree,
  type BuiltinCall,
  type Expression,
  type Node,
  type Sequence,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { childrenOf, countMentions, rootVariable, targetsOf, walkUnit } from "@x/lower";
import { isAtomic, isImageAtomic } from "../builtins/atomics.js";
import { isLookup } from "../builtins/sampling.js";

export type Use =
  | "read"
  | "written"
  | "atomic"
  /** Through a sampler: as colours, in a depth comparison, or with more than plain coordinates. */
  | "sampled"
  | "compared"
  | "sampled-with-options"
  | "gathered";

export interface Usage {
  /** Every variable that the code mentions. An image counts as read or written when its texels are. */
  readonly uses: Map<Variable, Set<Use>>;
  /** Written, apart from their initializers. */
  readonly reassigned: Set<Variable>;
  /** For each variable, the paths of members that lead to targets of atomic operations. */
  readonly atomics: Map<Variable, number[][]>;
  /** A `for` loop with its variable, which no code after it mentions. */
  readonly closedLoops: Set<Sequence>;
  /** Each texture with the samplers that it is looked up through, other than in comparisons. */
  readonly pairs: [texture: Variable, sampler: Variable][];
}

export function isUsed({ uses }: Usage, variable: Variable, use: Use): boolean {
  return uses.get(variable)?.has(use) ?? false;
}

function mark({ uses }: Usage, node: Expression, use?: Use): void {
  const variable = rootVariable(node);
  if (!variable) return;
  const known = uses.get(variable) ?? new Set();
  uses.set(variable, use ? known.add(use) : known);
}

/** The texture of an operand, and its sampler, which may be the same variable. */
export function textureAndSampler(operand: Expression): [Expression, Expression] {
  return operand.kind === "construct"
    ? [operand.args[0], operand.args[operand.args.length - 1]]
    : [operand, operand];
}

function markAtomic(usage: Usage, target: Expression): void {
  const variable = rootVariable(target);
  const path: number[] = [];
  for (let node = target; isAccess(node); node = node.base)
    if (node.kind === "member") path.unshift(node.member);
  const paths = (variable && usage.atomics.get(variable)) ?? [];
  if (variable && !paths.some((other) => other.join() === path.join()))
    usage.atomics.set(variable, [...paths, path]);
  mark(usage, target, "atomic");
}

function markTexture(usage: Usage, node: BuiltinCall, isInFragment: boolean): void {
  const [operand] = node.args;
  const [texture, sampler] = textureAndSampler(operand);
  if (node.op === "imageLoad") mark(usage, texture, "read");
  if (node.op === "imageStore") mark(usage, texture, "written");
  if (isImageAtomic(node.op)) mark(usage, texture, "atomic");
  if (!isLookup(node.op) || operand.type.kind !== "image") return;
  const isGather = samplingForm(node.op).gather;
  const use = operand.type.shadow ? "compared" : isGather ? "gathered" : "sampled";
  for (const part of [texture, sampler]) mark(usage, part, use);
  if (node.args.length > 2 || !isInFragment) mark(usage, texture, "sampled-with-options");
  const [a, b] = [rootVariable(texture), rootVariable(sampler)];
  if (a && b && !operand.type.shadow) usage.pairs.push([a, b]);
}

function markOperands(usage: Usage, node: Node, isInitializer: boolean): void {
  const isAtomicCall = node.kind === "builtin" && isAtomic(node.op);
  const targets = isAtomicCall ? node.args.slice(0, 1) : targetsOf(node);
  for (const target of targets) {
    if (isAtomicCall) markAtomic(usage, target);
    else mark(usage, target, "written");
    const variable = rootVariable(target);
    if (variable && !isInitializer) usage.reassigned.add(variable);
  }
  for (const child of childrenOf(node)) {
    if (!("type" in child) || (child.kind !== "symbol" && !isAccess(child))) continue;
    const isBase = "base" in node && node.base === child;
    const isOverwritten =
      targets.includes(child) && !(node.kind === "assign" && node.op !== "assign");
    const isMeasured = node.kind === "unary" && node.op === "length";
    mark(
      usage,
      child,
      isBase || isOverwritten || isMeasured || isOpaque(child.type) ? undefined : "read",
    );
  }
}

function findClosedLoops(root: Node, closed: Set<Sequence>): void {
  let all: Map<Variable, number> | undefined;
  walkTree(root, (node) => {
    if (
      node.kind !== "sequence" ||
      node.statements.length !== 2 ||
      node.statements[1].kind !== "loop"
    )
      return;
    let [first] = node.statements;
    while (first.kind === "sequence" && first.statements.length === 1) [first] = first.statements;
    if (
      first.kind === "declaration" &&
      countMentions(node).get(first.variable) === (all ??= countMentions(root)).get(first.variable)
    )
      closed.add(node);
  });
}

export function analyzeUsage(unit: Unit): Usage {
  const usage: Usage = {
    uses: new Map(),
    reassigned: new Set(),
    atomics: new Map(),
    closedLoops: new Set(),
    pairs: [],
  };
  let initializer: Node | null = null;
  walkUnit(unit, (node) => {
    if (node.kind === "symbol" || node.kind === "constant") return;
    if (node.kind === "function") findClosedLoops(node, usage.closedLoops);
    if (node.kind === "declaration") ({ initializer } = node);
    if (node.kind === "builtin" && node.args.length > 0)
      markTexture(usage, node, unit.stage === "fragment");
    markOperands(usage, node, node === initializer);
  });
  return usage;
}
