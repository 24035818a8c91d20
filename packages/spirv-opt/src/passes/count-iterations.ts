/** Finds how often a loop runs, by running its counters on constants. */
import { Op } from "@x/spirv/encoding";
import { evaluate, inputsOf } from "../fold/constants.js";
import { mergeBlockOf } from "../ir/control-flow.js";
import { dominates } from "../ir/dominators.js";
import { effectOf } from "../ir/effects.js";
import { definition, operand, type Block, type Node, type Program } from "../ir/program.js";
import { booleanValue, isConstant } from "../ir/types.js";

const MAX_ITERATIONS = 1024;
const MAX_EXPRESSION_DEPTH = 8;

type Values = Map<Node, Node | undefined>;

function valueOf(program: Program, node: Node, values: Values, depth = 0): Node | undefined {
  if (isConstant(node)) return node;
  if (values.has(node)) return values.get(node);
  if (!node.block || depth === MAX_EXPRESSION_DEPTH || effectOf(program, node) !== "pure")
    return undefined;
  const inputs = inputsOf(program, node).map((input) => valueOf(program, input, values, depth + 1));
  const isKnown = inputs.length > 0 && inputs.every((input) => input !== undefined);
  const id = isKnown ? evaluate(program, node, inputs) : 0;
  values.set(node, id ? definition(program, id) : undefined);
  return values.get(node);
}

/** The value that a phi takes on the edge from `block`. */
export const incoming = ({ operands }: Node, block: Block): number =>
  operands[operands.findIndex((id, at) => at % 2 === 1 && id === block.id) - 1];

/** The most times that the header runs, if within `limit`. It has two predecessors: the entry, and the back edge. */
export function countIterations(
  program: Program,
  header: Block,
  limit: number,
): number | undefined {
  const [entry, latch] = header.predecessors;
  const merge = mergeBlockOf(program, header);
  const tests = merge.predecessors.flatMap((block) => {
    // The test is either a conditional break, or a selection whose arm only breaks.
    const test =
      block.exit.opcode === Op.Branch && block.predecessors.length === 1
        ? block.predecessors[0]
        : block;
    if (test.exit.opcode !== Op.BranchConditional || !dominates(test, latch)) return [];
    const leavesWhen = test.exit.operands[1] === (test === block ? merge : block).id;
    return [{ condition: operand(program, test.exit, 0), leavesWhen }];
  });
  let values: Values = new Map();
  for (let count = 1; count <= Math.min(limit, MAX_ITERATIONS + 1); count++) {
    const previous = values;
    const next = (phi: Node) => definition(program, incoming(phi, count === 1 ? entry : latch));
    values = new Map(header.phis.map((phi) => [phi, valueOf(program, next(phi), previous)]));
    const outcomes = tests.map(({ condition }) => valueOf(program, condition, values));
    if (outcomes.every((outcome) => outcome === undefined)) return undefined;
    if (outcomes.some((outcome, at) => outcome && booleanValue(outcome) === tests[at].leavesWhen))
      return count;
  }
  return undefined;
}
