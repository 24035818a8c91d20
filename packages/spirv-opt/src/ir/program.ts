/**
 * The module as the passes see it. There are no use lists to keep in step: replacing a value only
 * redirects its id, `definition` looks through redirections, and `tidy` rewrites the operands.
 */
import type { Instruction } from "@x/spirv";
import { Decoration, Op, idPositions, grammarOf, type InlineInstruction } from "@x/spirv/encoding";
import { fixedIds, NO_IDS } from "./id-places.js";
import { truncate } from "./lists.js";

/** The line and scope instructions in force. They travel with each node instead of among them. */
export interface Location {
  readonly line: Node | undefined;
  readonly debugLine: Node | undefined;
  readonly debugScope: Node | undefined;
}

/**
 * An instruction. One whose opcode is Nop has been removed, and goes at the next `tidy`. Its operands
 * are signed words, so that V8 holds every list of them alike, as small integers.
 */
export interface Node extends Instruction {
  /** Where the ids are among the operands. */
  ids: readonly number[];
  /** Undefined for what is available everywhere: globals, parameters and variables. */
  block: Block | undefined;
  location: Location | undefined;
  /** Equal to `Program.mark` when the current traversal has seen the node. */
  mark: number;
  /** That traversal's own number for the node, such as its place in a table. */
  slot: number;
}

export interface Block {
  readonly id: number;
  phis: Node[];
  body: Node[];
  /** OpSelectionMerge or OpLoopMerge, which makes the block a header. */
  merge: Node | undefined;
  exit: Node;

  // The rest is set by `analyzeControlFlow`.
  index: number;
  /** False for an empty block that is kept only because a header names it. */
  reachable: boolean;
  predecessors: Block[];
  successors: Block[];
  /** The header of the innermost construct around the block; for a header, the one outside it. */
  construct: Block | undefined;
  /** Likewise the innermost loop or switch, which is what a `break` leaves, and the innermost loop. */
  breakable: Block | undefined;
  loop: Block | undefined;
  /** The header of the innermost loop whose continue construct holds the block. */
  continueOf: Block | undefined;
  role: "plain" | "merge" | "continue";
  dominator: Block | undefined;
  /** The block's place in a preorder walk of the dominator tree, and the size of its subtree. */
  treeIndex: number;
  treeSize: number;
}

/** A function. One without blocks is imported. */
export interface Routine {
  readonly header: Node;
  readonly parameters: Node[];
  variables: Node[];
  blocks: Block[];
}

export interface Program {
  readonly version: number;
  readonly generator: number;
  readonly definitions: (Node | undefined)[];
  /** Everything before the decorations: capabilities, entry points, strings, names... */
  readonly preamble: Node[];
  /** By the id of the target. Its own come before those of its members, which may be thousands. */
  readonly decorations: (Node[] | undefined)[];
  /** Types, constants, global variables and debug information, each after what it uses. */
  readonly globals: Node[];
  routines: Routine[];
  /** Types and constants by a hash of their words, filled when one is first asked for. */
  readonly interned: Map<number, Node>;
  /** Answers of `holdsHandle`, by type. */
  readonly handleTypes: Map<number, boolean>;
  /** The ids of the imported GLSL.std.450 and debug information sets, or 0. */
  glslSet: number;
  debugSet: number;
  /** Whether any instruction interpolates an input. */
  interpolates: boolean;
  /** An entry point asks for another rounding than the one that we can fold with. */
  roundsTowardZero: boolean;
  /** The instructions that the grammar lacks, as the caller describes them. */
  readonly inlineInstructions: readonly InlineInstruction[];
  /** How many more instructions unrolling and splitting may add where nothing requires them. */
  room: number;
  mark: number;
}

/** The most instructions that one pass may add to a module for the sake of legality. */
export const MAX_REQUIRED_GROWTH = 1_000_000;

/** The input cannot be optimized, for a reason that the user can act on. */
export class OptimizeError extends Error {
  /** From the OpLine of the instruction at fault, or 0. */
  readonly line: number;

  constructor(message: string, culprit?: Node) {
    super(message);
    this.line = (culprit?.location?.line?.operands[1] ?? 0) >>> 0;
  }
}

/** The node that now stands for `id`. */
export function definition({ definitions }: Program, id: number): Node {
  const first = definitions[id] as Node;
  if (first.result === id) return first;
  let last = first;
  while (definitions[last.result] !== last) last = definitions[last.result] as Node;
  // Shorten the path, so that a chain of copies is walked once.
  for (let at = id; at !== last.result;) {
    const next = (definitions[at] as Node).result;
    definitions[at] = last;
    at = next;
  }
  return last;
}

export function operand(program: Program, node: Node, position: number): Node {
  const id = node.operands[position];
  const first = program.definitions[id] as Node;
  return first.result === id ? first : definition(program, id);
}

export const blockOf = (program: Program, label: number): Block =>
  definition(program, label).block as Block;

export function newId({ definitions, decorations }: Program): number {
  decorations.push(undefined);
  return definitions.push(undefined) - 1;
}

/** Makes a node in the one shape that all have. */
export function bareNode(opcode: number, type: number, result: number, operands: number[]): Node {
  return {
    opcode,
    type,
    result,
    operands,
    ids: NO_IDS,
    block: undefined,
    location: undefined,
    mark: 0,
    slot: 0,
  };
}

/** Makes a node, and records what it defines. */
export function createNode(
  program: Program,
  opcode: number,
  type: number,
  result: number,
  operands: number[],
  ids: readonly number[],
): Node {
  const node = bareNode(opcode, type, result, operands);
  node.ids = ids;
  if (result) program.definitions[result] = node;
  return node;
}

export function findIds(program: Program, node: Node): readonly number[] {
  return fixedIds(node.opcode, node.operands.length) ?? askGrammar(program, node);
}

function askGrammar(program: Program, instruction: Instruction): readonly number[] {
  const { opcode, operands } = instruction;
  if (program.inlineInstructions.length === 0 || grammarOf(opcode)) {
    const ids = idPositions(instruction, (id) => program.definitions[id]);
    if (!ids) throw new OptimizeError(`an instruction (opcode ${opcode}) lacks an operand`);
    return ids;
  }
  const { isId } = program.inlineInstructions.find(
    (each) => each.opcode === opcode && each.isId.length === operands.length,
  )!;
  return isId.flatMap((yes, at) => (yes ? at : []));
}

/** A node that has a new id if it has a type. */
export function create(program: Program, opcode: number, type: number, operands: number[]): Node {
  const node = createNode(program, opcode, type, type ? newId(program) : 0, operands, NO_IDS);
  node.ids = findIds(program, node);
  return node;
}

/** Creates a node at the end of `list`, in the block and at the location of `origin`. */
export function append(
  program: Program,
  list: Node[],
  origin: Node,
  opcode: number,
  type: number,
  operands: number[],
): number {
  const node = create(program, opcode, type, operands);
  node.block = origin.block;
  node.location = origin.location;
  list.push(node);
  return node.result;
}

/** Turns a node into another instruction with the same result. */
export function rewrite(program: Program, node: Node, opcode: number, operands: number[]): void {
  node.opcode = opcode;
  node.operands = operands;
  node.ids = findIds(program, node);
}

export function remove(node: Node): void {
  node.opcode = Op.Nop;
}

/** Removes `node` and lets `id` stand for its result. */
export function replace(program: Program, node: Node, id: number): void {
  const replacement = definition(program, id);
  if (replacement === node) throw new OptimizeError(`id ${id} is defined by itself`);
  if (replacement.block && program.decorations[node.result])
    copyDecoration(program, node.result, replacement.result, Decoration.NonUniform);
  program.definitions[node.result] = replacement;
  remove(node);
}

/** Rewrites the operands that have been replaced. */
export function refresh(program: Program, { ids, operands }: Node): void {
  const { definitions } = program;
  for (let i = ids.length - 1; i >= 0; i--) {
    const id = operands[ids[i]];
    if ((definitions[id] as Node).result !== id) operands[ids[i]] = definition(program, id).result;
  }
}

export function createBlock(program: Program, exit: Node, id = newId(program)): Block {
  const phis: Node[] = [];
  const body: Node[] = [];
  const predecessors: Block[] = [];
  const successors: Block[] = [];
  const block: Block = {
    id,
    phis,
    body,
    merge: undefined,
    exit,
    index: -1,
    reachable: true,
    predecessors,
    successors,
    construct: undefined,
    breakable: undefined,
    loop: undefined,
    continueOf: undefined,
    role: "plain",
    dominator: undefined,
    treeIndex: 0,
    treeSize: 0,
  };
  (program.definitions[id] ?? createNode(program, Op.Label, 0, id, [], NO_IDS)).block = block;
  return block;
}

export const branchTo = (program: Program, target: Block): Node =>
  create(program, Op.Branch, 0, [target.id]);

export function forEachNode(block: Block, visit: (node: Node) => void): void {
  const { phis, body } = block;
  for (let i = 0; i < phis.length; i++) visit(phis[i]);
  for (let i = 0; i < body.length; i++) visit(body[i]);
  if (block.merge) visit(block.merge);
  visit(block.exit);
}

export function sizeOf(blocks: readonly Block[]): number {
  let size = 0;
  for (let i = 0; i < blocks.length; i++) size += blocks[i].phis.length + blocks[i].body.length + 2;
  return size;
}

function tidyList(program: Program, nodes: Node[], block: Block | undefined): void {
  let kept = 0;
  for (let i = 0, { length } = nodes; i < length; i++) {
    const node = nodes[i];
    if (node.opcode === Op.Nop) continue;
    refresh(program, node);
    node.block = block;
    nodes[kept++] = node;
  }
  truncate(nodes, kept);
}

/** Drops removed nodes, rewrites replaced operands and tells each node its block. */
export function tidy(program: Program, routine: Routine): void {
  const { blocks } = routine;
  for (let i = 0; i < blocks.length; i++) tidyList(program, blocks[i].body, blocks[i]);
  tidyAroundBodies(program, routine);
}

/** The rest of `tidy`, for a pass that has kept the blocks' bodies in order as it went. */
export function tidyAroundBodies(program: Program, { variables, blocks }: Routine): void {
  tidyList(program, variables, undefined);
  for (let i = 0; i < blocks.length; i++) {
    const block = blocks[i];
    if (block.phis.length > 0) tidyList(program, block.phis, block);
    if (block.merge) refresh(program, block.merge);
    refresh(program, block.exit);
    block.exit.block = block;
  }
}

const NO_NODES: readonly Node[] = [];

export const decorationsOf = (program: Program, id: number): readonly Node[] =>
  program.decorations[id] ?? NO_NODES;

export function findDecoration(program: Program, id: number, kind: number): Node | undefined {
  const decorations = program.decorations[id];
  if (!decorations) return undefined;
  for (let i = 0; i < decorations.length; i++) {
    const node = decorations[i];
    if (node.opcode === Op.MemberDecorate) break;
    if (node.opcode === Op.Decorate && node.operands[1] === kind) return node;
  }
  return undefined;
}

const isOfMember = ({ opcode }: Node): boolean => opcode === Op.MemberDecorate;

export function addDecoration(program: Program, node: Node): void {
  const decorations = program.decorations[node.operands[0]];
  if (!decorations) {
    program.decorations[node.operands[0]] = [node];
    return;
  }
  const members = node.opcode === Op.Decorate ? decorations.findIndex(isOfMember) : -1;
  if (members < 0) decorations.push(node);
  else decorations.splice(members, 0, node);
}

/** For decorations without operands. */
export function decorate(program: Program, id: number, kind: number): void {
  if (findDecoration(program, id, kind)) return;
  addDecoration(program, create(program, Op.Decorate, 0, [id, kind]));
}

export function copyDecoration(program: Program, from: number, to: number, kind: number): void {
  if (findDecoration(program, from, kind)) decorate(program, to, kind);
}

export function hasCapability({ preamble }: Program, capability: number): boolean {
  // The capabilities come first, and thousands of names may follow.
  for (let i = 0; i < preamble.length && preamble[i].opcode !== Op.Name; i++)
    if (preamble[i].opcode === Op.Capability && preamble[i].operands[0] === capability) return true;
  return false;
}
