/** Which functions are used, and by whom. */
import { Decoration, Op } from "@x/spirv/encoding";
import { debugOpcode } from "./debug-info.js";
import { OptimizeError, findDecoration, type Node, type Program, type Routine } from "./program.js";

export interface CallSite {
  readonly call: Node;
  readonly callee: Callable;
}

export interface Callable {
  readonly routine: Routine;
  readonly calls: CallSite[];
  /** The number of calls to it in used functions. */
  callCount: number;
  /** Named by something other than a call: an entry point, a linkage, a callback operand. */
  exposed: boolean;
}

export const entryPoints = (program: Program): Node[] =>
  program.preamble.filter(({ opcode }) => opcode === Op.EntryPoint);

/** The used functions, each before those that it calls. */
export function findCallGraph(program: Program): Callable[] {
  const byId = new Map<number, Callable>();
  for (const routine of program.routines) {
    byId.set(routine.header.result, { routine, calls: [], callCount: 0, exposed: false });
  }
  const used = new Set<Callable>();
  const expose = (callable: Callable | undefined) => {
    if (!callable) return;
    callable.exposed = true;
    used.add(callable);
  };
  for (const { operands } of entryPoints(program)) expose(byId.get(operands[1]));
  for (const [id, callable] of byId) {
    if (findDecoration(program, id, Decoration.LinkageAttributes)) expose(callable);
  }
  for (const caller of used) {
    for (const { body } of caller.routine.blocks) {
      for (const node of body) {
        if (node.opcode === Op.FunctionCall) {
          const callee = byId.get(node.operands[0]);
          if (!callee) throw new OptimizeError(`id ${node.operands[0]} is not a function`);
          caller.calls.push({ call: node, callee });
          callee.callCount++;
          used.add(callee);
        } else if (node.opcode > Op.PtrDiff && debugOpcode(program, node) < 0) {
          // Only instructions from extensions take functions as operands.
          for (const at of node.ids) expose(byId.get(node.operands[at]));
        }
      }
    }
  }
  return callersFirst(used);
}

function callersFirst(used: ReadonlySet<Callable>): Callable[] {
  const order: Callable[] = [];
  for (const callable of used) if (callable.callCount === 0) order.push(callable);
  const callsSeen = new Map<Callable, number>();
  for (const caller of order) {
    for (const { callee } of caller.calls) {
      const seen = (callsSeen.get(callee) ?? 0) + 1;
      callsSeen.set(callee, seen);
      if (seen === callee.callCount) order.push(callee);
    }
  }
  if (order.length < used.size) throw new OptimizeError("functions call each other in a cycle");
  return order;
}
