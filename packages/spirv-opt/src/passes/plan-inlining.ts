/** Decides which functions are inlined: a function is inlined at all of its calls or at none. */
import { FunctionControl, Op, StorageClass } from "@x/spirv/encoding";
import type { Callable } from "../ir/call-graph.js";
import { interpolates } from "../ir/effects.js";
import {
  OptimizeError,
  definition,
  operand,
  sizeOf,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { holdsHandle, pointeeOf, storageClassOf, typeOf } from "../ir/types.js";
import { needsConstant } from "./constant-operands.js";

/** The most instructions that inlining may add to a module for the sake of legality, or of speed. */
export const MAX_REQUIRED_GROWTH = 1_000_000;
const MAX_OPTIONAL_GROWTH = 50_000;
/** About what a call costs in instructions, with the stores of its arguments. */
const CALL_SIZE = 5;

/** "small" inlines only where that is required, or makes the module smaller. */
export type InliningGoal = "all" | "small";

export function planInlining(
  program: Program,
  graph: readonly Callable[],
  goal: InliningGoal,
): Set<Callable> {
  const required = findRequired(program, graph);
  const candidates = graph.filter(
    ({ routine, callCount }) => callCount > 0 && routine.blocks.length > 0,
  );
  const optional = candidates.filter(
    (each) => !each.exposed && !asks(each, FunctionControl.DontInline),
  );
  const mandatory = candidates.filter((each) => required.has(each));
  const plans: [Callable[], number][] = [
    [optional.filter(shrinksModule), MAX_OPTIONAL_GROWTH],
    [[], MAX_REQUIRED_GROWTH],
  ];
  if (goal === "all") plans.unshift([optional, MAX_OPTIONAL_GROWTH]);
  for (const [chosen, limit] of plans) {
    const plan = new Set([...mandatory, ...chosen]);
    if (growth(graph, plan) <= limit) return plan;
  }
  throw new OptimizeError(
    `inlining the functions that pass resources would add over ${MAX_REQUIRED_GROWTH} instructions`,
  );
}

const asks = ({ routine }: Callable, control: number): boolean =>
  (routine.header.operands[0] & control) !== 0;

function shrinksModule(callable: Callable): boolean {
  const { routine, callCount } = callable;
  if (callCount === 1 || asks(callable, FunctionControl.Inline)) return true;
  const overhead = CALL_SIZE + 2 * routine.parameters.length;
  return sizeOf(routine.blocks) * (callCount - 1) <= overhead * (callCount + 1);
}

/** How many times each function's body will stand in the module. */
export function countCopies(
  graph: readonly Callable[],
  plan: ReadonlySet<Callable>,
): Map<Callable, number> {
  const copies = new Map(graph.map((each) => [each, each.exposed || !plan.has(each) ? 1 : 0]));
  for (const caller of graph) {
    for (const { callee } of caller.calls) {
      if (plan.has(callee))
        copies.set(callee, (copies.get(callee) ?? 0) + (copies.get(caller) ?? 0));
    }
  }
  return copies;
}

function growth(graph: readonly Callable[], plan: ReadonlySet<Callable>): number {
  let added = 0;
  for (const [{ routine }, copies] of countCopies(graph, plan))
    added += (copies - 1) * sizeOf(routine.blocks);
  return added;
}

/** What a function lacks to be legal may come from any of its callers, so they are required too. */
function findRequired(program: Program, graph: readonly Callable[]): Set<Callable> {
  const required = new Set<Callable>();
  for (const caller of graph) {
    for (const { call, callee } of caller.calls) {
      // A parameter that is handed on may turn into any pointer once its own function is inlined.
      if (required.has(caller) && passesParameter(program, call)) required.add(callee);
      if (!isLegalCall(program, call, callee.routine)) required.add(callee);
    }
    if (needsItsCaller(program, caller.routine)) required.add(caller);
  }
  for (const caller of graph.toReversed()) {
    if (caller.calls.some(({ callee }) => required.has(callee))) required.add(caller);
  }
  return required;
}

const passesParameter = (program: Program, { operands }: Node): boolean =>
  operands.some((id) => definition(program, id).opcode === Op.FunctionParameter);

function isLegalCall(program: Program, call: Node, { parameters }: Routine): boolean {
  return parameters.every((parameter, index) => {
    const argument = operand(program, call, index + 1);
    const type = typeOf(program, parameter);
    if (argument.type !== parameter.type) return false;
    if (!holdsHandle(program, type)) return true;
    if (type.opcode !== Op.TypePointer) return false;
    const storageClass = storageClassOf(program, parameter);
    if (storageClass === StorageClass.UniformConstant) return true;
    if (storageClass !== StorageClass.Function && storageClass !== StorageClass.Private)
      return false;
    const isObject = argument.opcode === Op.Variable || argument.opcode === Op.FunctionParameter;
    return isObject && !holdsHandle(program, pointeeOf(program, parameter));
  });
}

function needsItsCaller(program: Program, { header, blocks }: Routine): boolean {
  if (holdsHandle(program, typeOf(program, header))) return true;
  const isPrivateHandle = (node: Node) =>
    node.opcode === Op.Variable &&
    node.operands[0] === StorageClass.Private &&
    holdsHandle(program, pointeeOf(program, node));
  const isIllegal = (node: Node) =>
    needsConstant(program, node) ||
    interpolates(program, node) ||
    node.ids.some((at) => isPrivateHandle(operand(program, node, at)));
  return blocks.some(({ body }) => body.some(isIllegal));
}
