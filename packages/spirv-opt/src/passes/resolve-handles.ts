/**
 * Where the handles to choose from are all made in the same way, the choosing moves to their operands:
 * a choice between `textures[i]` and `textures[j]` becomes one between `i` and `j`, and a choice
 * between two loads of one texture vanishes.
 */
import { Decoration } from "@x/spirv/encoding";
import {
  findWebs,
  insertAll,
  insertionsAt,
  mirrorWeb,
  type Insertions,
  type Web,
} from "../ir/choices.js";
import { effectOf, isAccessChain } from "../ir/effects.js";
import { wordRange } from "../ir/lists.js";
import {
  append,
  decorate,
  findDecoration,
  operand,
  replace,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { sourceOf } from "../ir/sources.js";
import { isArray, pointeeOf } from "../ir/types.js";

export function resolveHandles(program: Program, routine: Routine): boolean {
  const insertions: Insertions = new Map();
  const resolved = findWebs(program, routine).filter((web) => resolveWeb(program, web, insertions));
  if (resolved.length > 0) insertAll(program, routine, insertions);
  return resolved.length > 0;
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
  const { choices, leaves } = web;
  const [model] = leaves;
  if (!model) return false;
  if (leaves.length === 1 && !model.block) {
    for (const choice of choices) replace(program, choice, model.result);
    return true;
  }
  if (!leaves.every((leaf) => isMadeAlike(program, leaf, model))) return false;
  const mirrors = model.operands.map((word, at) => {
    if (!model.ids.includes(at)) return undefined;
    const { block, type } = operand(program, model, at);
    if (!block && leaves.every((leaf) => leaf.operands[at] === word)) return undefined;
    return mirrorWeb(program, insertions, web, type, (leaf) => leaf.operands[at]);
  });
  const isNonUniform = leaves.some((leaf) =>
    findDecoration(program, leaf.result, Decoration.NonUniform),
  );
  for (const choice of choices) {
    const operands = wordRange(
      mirrors.length,
      (at) => mirrors[at]?.get(choice) ?? model.operands[at],
    );
    const remade = append(
      program,
      insertionsAt(insertions, choice),
      choice,
      model.opcode,
      model.type,
      operands,
    );
    if (isNonUniform) decorate(program, remade, Decoration.NonUniform);
    replace(program, choice, remade);
  }
  return true;
}
