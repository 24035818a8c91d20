/** Checks what every pass must leave true of a function, and names the pass that does not. */
import { Op } from "@x/spirv/encoding";
import { checkRoutine } from "../src/ir/check-structure.js";
import { targetPositions } from "../src/ir/control-flow.js";
import { loadProgram, readNodes } from "../src/ir/load.js";
import { definition, forEachNode, operand } from "../src/ir/program.js";
import { memberCount, memberType, pointeeOf, typeOf } from "../src/ir/types.js";
import { runPasses } from "../src/pipeline.js";

function demand(condition, what) {
  if (!condition) throw new Error(what);
}

const typeAt = (program, type, indices) =>
  indices.reduce((outer, index) => memberType(program, outer, index), type).result;

function hasRightTypes(program, node) {
  const { opcode, type, operands, ids } = node;
  const at = (position) => operand(program, node, position);
  const own = type && typeOf(program, node);
  switch (opcode) {
    case Op.Phi:
      return ids.every((position) => position % 2 === 1 || at(position).type === type);
    case Op.Select:
      return at(1).type === type && at(2).type === type;
    case Op.Store:
      return pointeeOf(program, at(0)).result === at(1).type;
    case Op.CompositeExtract:
      return typeAt(program, typeOf(program, at(0)), operands.slice(1)) === type;
    case Op.CompositeInsert:
      return at(1).type === type && typeAt(program, own, operands.slice(2)) === at(0).type;
    case Op.VectorShuffle:
      return operands.length - 2 === memberCount(program, own);
    default:
      return true;
  }
}

function verifyEdges(block) {
  const { exit, successors, predecessors, phis } = block;
  const targets = new Set(targetPositions(exit).map((at) => exit.operands[at]));
  demand([...targets].join() === successors.map(({ id }) => id).join(), "stale successors");
  const sorted = (ids) => ids.toSorted((a, b) => a - b).join();
  for (const { operands } of phis) {
    const labels = operands.filter((_, at) => at % 2 === 1);
    demand(sorted(labels) === sorted(predecessors.map(({ id }) => id)), "a phi misses an edge");
  }
}

export function verifyRoutine(program, routine) {
  checkRoutine(program, routine);
  const present = new Set([...routine.parameters, ...routine.variables]);
  for (const block of routine.blocks) {
    present.add(definition(program, block.id));
    forEachNode(block, (node) => present.add(node));
  }
  for (const block of routine.blocks) {
    verifyEdges(block);
    for (const node of [...block.phis, ...block.body])
      demand(node.block === block, "a stale block");
    forEachNode(block, (node) => {
      demand(node.opcode !== Op.Nop, "a removed instruction stays");
      demand(hasRightTypes(program, node), `opcode ${node.opcode} has wrong types`);
      for (const at of node.ids) {
        const used = operand(program, node, at);
        demand(used.result === node.operands[at], "a replaced operand stays");
        demand(used.opcode !== Op.Nop && (!used.block || present.has(used)), "an operand is gone");
      }
    });
  }
}

export function verifyPasses(words, level, verify = verifyRoutine) {
  const program = loadProgram(readNodes(words).module, []);
  runPasses(program, level, (routine, pass) => {
    try {
      verify(program, routine);
    } catch (error) {
      throw new Error(`after ${pass}: ${error.message}`, { cause: error });
    }
  });
}
