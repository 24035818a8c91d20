/** A private variable that only one entry point's function uses becomes a variable of that function. */
import { Op, StorageClass } from "@x/spirv/encoding";
import { findCallGraph, entryPoints } from "../ir/call-graph.js";
import { pointerTo } from "../ir/intern.js";
import { forEachNode, operand, type Node, type Program, type Routine } from "../ir/program.js";
import { pointeeOf } from "../ir/types.js";

const isPrivate = ({ opcode, operands }: Node): boolean =>
  opcode === Op.Variable && operands[0] === StorageClass.Private;

export function localizePrivates(program: Program): void {
  if (!program.globals.some(isPrivate)) return;
  const entries = new Set(entryPoints(program).map(({ operands }) => operands[1]));
  /** Undefined for a variable that must stay global. */
  const homes = new Map<Node, Routine | undefined>();
  for (const { routine, callCount } of findCallGraph(program)) {
    const runsOnce = callCount === 0 && entries.has(routine.header.result);
    const visit = (node: Node) => {
      for (const at of node.ids) {
        const variable = operand(program, node, at);
        if (!isPrivate(variable)) continue;
        const isOnlyUser = !homes.has(variable) || homes.get(variable) === routine;
        homes.set(
          variable,
          runsOnce && isOnlyUser && node.opcode !== Op.FunctionCall ? routine : undefined,
        );
      }
    };
    for (const block of routine.blocks) forEachNode(block, visit);
  }
  let kept = 0;
  for (const node of program.globals) {
    if (!homes.get(node)) program.globals[kept++] = node;
  }
  program.globals.length = kept;
  for (const [variable, routine] of homes) {
    if (!routine) continue;
    variable.type = pointerTo(program, StorageClass.Function, pointeeOf(program, variable).result);
    variable.operands[0] = StorageClass.Function;
    routine.variables.push(variable);
  }
}
