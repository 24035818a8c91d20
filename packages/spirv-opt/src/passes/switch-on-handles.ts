/**
 * The last resort for a choice between different resources: a number is chosen instead, and each
 * access becomes a switch on it, with a copy of the access for each resource. A local array of
 * resources with an index that is not constant is treated likewise.
 */
import { Op } from "@x/spirv/encoding";
import { gather, range } from "../ir/lists.js";
import { findWebs, insertAll, mirrorWeb, type Insertions } from "../ir/choices.js";
import { cloneNode, type Renaming } from "../ir/clone.js";
import { cutBlocks } from "../ir/cut-blocks.js";
import { describesValue } from "../ir/debug-info.js";
import { isAccessChain } from "../ir/effects.js";
import { intern, unsignedConstant, unsignedType } from "../ir/intern.js";
import {
  append,
  branchTo,
  create,
  createBlock,
  definition,
  operand,
  replace,
  type Block,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { holdsHandle, isConstant, memberCount, pointeeOf, typeOf } from "../ir/types.js";
import { needsConstant } from "./constant-operands.js";

const MAX_RESOURCES = 64;

/** A choice taken apart: the number chosen, and for each number the value that it then has. */
interface Cases {
  readonly choice: Node;
  readonly selector: number;
  readonly values: readonly number[];
}

/** The choices, and the handles that are made from them. */
type Derived = Map<Node, Cases>;

export function switchOnHandles(program: Program, routine: Routine): boolean {
  const derived = splitChoices(program, routine);
  if (derived.size === 0) return false;
  const accesses = new Map<Node, Cases>();
  for (const node of gather(routine.blocks, ({ body }) => body)) {
    const cases = node.ids.map((at) => derived.get(operand(program, node, at))).find(Boolean);
    if (!cases || derived.has(node) || describesValue(program, node)) continue;
    (node.type && holdsHandle(program, typeOf(program, node)) ? derived : accesses).set(
      node,
      cases,
    );
  }
  const bridge = (access: Node, before: Block, after: Block) =>
    switchOn(program, derived, accesses.get(access) as Cases, access, before, after);
  cutBlocks(program, routine, (node) => accesses.has(node), bridge);
  return true;
}

export function switchOnIndices(program: Program, routine: Routine): boolean {
  const derived: Derived = new Map();
  for (const node of gather(routine.blocks, ({ body }) => body)) {
    const cases = isAccessChain(node) && needsConstant(program, node) && indexCases(program, node);
    if (cases) derived.set(node, cases);
  }
  if (derived.size === 0) return false;
  const casesOf = (node: Node) =>
    node.opcode === Op.Load || node.opcode === Op.Store
      ? derived.get(operand(program, node, 0))
      : undefined;
  const bridge = (access: Node, before: Block, after: Block) =>
    switchOn(program, derived, casesOf(access) as Cases, access, before, after);
  cutBlocks(program, routine, (node) => casesOf(node) !== undefined, bridge);
  return true;
}

/** For a chain's first index: that is the one which keeps its variable from being split. */
function indexCases(program: Program, chain: Node): Cases | undefined {
  const choice = operand(program, chain, 1);
  const length = memberCount(program, pointeeOf(program, operand(program, chain, 0)));
  if (isConstant(choice) || !length || length > MAX_RESOURCES) return undefined;
  if (typeOf(program, choice).operands[0] !== 32) return undefined;
  const values = range(length, (index) => intern(program, Op.Constant, choice.type, [index]));
  return { choice, selector: choice.result, values };
}

function splitChoices(program: Program, routine: Routine): Derived {
  const derived: Derived = new Map();
  const insertions: Insertions = new Map();
  for (const web of findWebs(program, routine)) {
    const { choices, leaves } = web;
    if (leaves.length < 2 || leaves.length > MAX_RESOURCES) continue;
    const numberOf = (leaf: Node) => unsignedConstant(program, leaves.indexOf(leaf));
    const selectors = mirrorWeb(program, insertions, web, unsignedType(program), numberOf);
    const mirrors = leaves.map((only) =>
      mirrorWeb(program, insertions, web, only.type, (leaf) =>
        leaf === only ? leaf.result : undefined,
      ),
    );
    for (const choice of choices) {
      const values = mirrors.map((twins) => twins.get(choice) as number);
      derived.set(choice, { choice, selector: selectors.get(choice) as number, values });
    }
  }
  if (derived.size > 0) insertAll(program, routine, insertions);
  return derived;
}

function switchOn(
  program: Program,
  derived: Derived,
  cases: Cases,
  access: Node,
  before: Block,
  after: Block,
): Block[] {
  // The steps from the choice to the access, last first.
  const steps = new Set([access]);
  for (const step of steps) {
    for (const at of step.ids) {
      const value = operand(program, step, at);
      if (value === cases.choice || derived.get(value) !== cases) continue;
      steps.delete(value);
      steps.add(value);
    }
  }
  const results: number[] = [];
  const arms = cases.values.map((value) => {
    const renaming: Renaming = new Map([[cases.choice.result, value]]);
    const arm = createBlock(program, branchTo(program, after));
    arm.body = [...steps].reverse().map((step) => cloneNode(program, step, renaming));
    results.push(renaming.get(access.result) ?? 0, arm.id);
    return arm;
  });
  const targets = arms.flatMap((arm, number) => (number === 0 ? [arm.id] : [number, arm.id]));
  before.merge = create(program, Op.SelectionMerge, 0, [after.id, 0]);
  before.exit = create(program, Op.Switch, 0, [cases.selector, ...targets]);
  if (access.type && definition(program, access.type).opcode !== Op.TypeVoid) {
    replace(program, access, append(program, after.phis, access, Op.Phi, access.type, results));
  }
  return arms;
}
