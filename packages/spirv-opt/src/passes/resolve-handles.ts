/**
 * Vulkan allows no phi or select of handles. Where all the choices are made in the same way, the
 * choosing moves to their operands: a choice between `textures[i]` and `textures[j]` becomes one
 * between `i` and `j`, and a choice between two loads of one texture vanishes.
 */
import { Decoration, Op } from "@x/spirv/internal";
import { effectOf, isAccessChain } from "../ir/effects.js";
import { undefinedOf } from "../ir/intern.js";
import {
  append,
  decorate,
  findDecoration,
  definition,
  operand,
  replace,
  tidy,
  type Block,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { sourceOf } from "../ir/sources.js";
import { holdsHandle, isArray, pointeeOf, typeOf } from "../ir/types.js";

export const choosesHandle = (program: Program, node: Node): boolean =>
  (node.opcode === Op.Phi || node.opcode === Op.Select) &&
  holdsHandle(program, typeOf(program, node));

const choicePositions = (node: Node): readonly number[] =>
  node.opcode === Op.Select ? [1, 2] : node.ids.filter((at) => at % 2 === 0);

/** Choices that feed one another, and the values that enter them from outside. */
interface Web {
  readonly choices: Set<Node>;
  readonly leaves: Set<Node>;
}

/** The nodes to put in front of a select, or at the start of a block's body. */
type Insertions = Map<Node | Block, Node[]>;

export function resolveHandles(program: Program, routine: Routine): boolean {
  const choices = routine.blocks.flatMap(({ phis, body }) =>
    [...phis, ...body].filter((node) => choosesHandle(program, node)),
  );
  const insertions: Insertions = new Map();
  const seen = new Set<Node>();
  let changed = false;
  // From the last, whose web takes in the earlier choices that feed it.
  for (const choice of choices.reverse()) {
    if (seen.has(choice)) continue;
    const web = findWeb(program, choice);
    if ([...web.choices].some((each) => seen.has(each))) continue;
    for (const each of web.choices) seen.add(each);
    changed = resolveWeb(program, web, insertions) || changed;
  }
  if (!changed) return false;
  for (const block of routine.blocks) {
    const body = block.body.flatMap((node) => [...(insertions.get(node) ?? []), node]);
    block.body = [...(insertions.get(block) ?? []), ...body];
  }
  tidy(program, routine);
  return true;
}

function findWeb(program: Program, start: Node): Web {
  const web: Web = { choices: new Set([start]), leaves: new Set() };
  for (const choice of web.choices) {
    for (const at of choicePositions(choice)) {
      const value = operand(program, choice, at);
      if (choosesHandle(program, value)) web.choices.add(value);
      else if (value.opcode !== Op.Undef) web.leaves.add(value);
    }
  }
  return web;
}

function isMadeAlike(program: Program, leaf: Node, model: Node): boolean {
  if (!leaf.block || leaf.opcode !== model.opcode || leaf.operands.length !== model.operands.length)
    return false;
  if (effectOf(program, leaf) !== "pure" && !sourceOf(program, leaf)) return false;
  return leaf.operands.every((word, at) => {
    if (word === model.operands[at]) return true;
    if (
      !leaf.ids.includes(at) ||
      operand(program, leaf, at).type !== operand(program, model, at).type
    )
      return false;
    // A structure's members cannot be chosen by a value.
    return (
      !isAccessChain(leaf) ||
      at === 0 ||
      (at === 1 && isArray(pointeeOf(program, operand(program, leaf, 0))))
    );
  });
}

function resolveWeb(program: Program, web: Web, insertions: Insertions): boolean {
  const leaves = [...web.leaves];
  const [model] = leaves;
  if (!model) return false;
  if (leaves.length === 1 && !model.block) {
    for (const choice of web.choices) replace(program, choice, model.result);
    return true;
  }
  if (!leaves.every((leaf) => isMadeAlike(program, leaf, model))) return false;
  const listFor = (choice: Node) => {
    const key = choice.opcode === Op.Phi ? (choice.block as Block) : choice;
    if (!insertions.has(key)) insertions.set(key, []);
    return insertions.get(key) as Node[];
  };
  const isFixed = (at: number) =>
    !model.ids.includes(at) ||
    (!operand(program, model, at).block &&
      leaves.every((leaf) => leaf.operands[at] === model.operands[at]));
  const mirrors = model.operands.map((_, at) =>
    isFixed(at) ? undefined : mirrorWeb(program, web, at, listFor),
  );
  const remade = [...web.choices].map((choice) => {
    const operands = model.operands.map((word, at) => mirrors[at]?.get(choice) ?? word);
    return append(program, listFor(choice), choice, model.opcode, model.type, operands);
  });
  const isNonUniform = leaves.some((leaf) =>
    findDecoration(program, leaf.result, Decoration.NonUniform),
  );
  [...web.choices].forEach((choice, index) => {
    if (isNonUniform) decorate(program, remade[index], Decoration.NonUniform);
    replace(program, choice, remade[index]);
  });
  return true;
}

/** Builds the same choices again, between the leaves' operands at one position. */
function mirrorWeb(
  program: Program,
  { choices, leaves }: Web,
  position: number,
  listFor: (choice: Node) => Node[],
): Map<Node, number> {
  const [model] = leaves;
  const { type } = operand(program, model, position);
  const mirrors = new Map<Node, number>();
  for (const choice of choices) {
    const list = choice.opcode === Op.Phi ? (choice.block as Block).phis : listFor(choice);
    mirrors.set(choice, append(program, list, choice, choice.opcode, type, [...choice.operands]));
  }
  for (const [choice, id] of mirrors) {
    const { operands } = definition(program, id);
    for (const at of choicePositions(choice)) {
      const value = operand(program, choice, at);
      operands[at] =
        mirrors.get(value) ??
        (leaves.has(value) ? value.operands[position] : undefinedOf(program, type));
    }
  }
  return mirrors;
}
