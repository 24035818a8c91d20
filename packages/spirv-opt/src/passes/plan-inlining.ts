/** Decides which functions are inlined: a function is inlined at all of its calls or at none. */
import { FunctionControl, Op, StorageClass } from "@x/spirv/encoding";
import type { Callable } from "../ir/call-graph.js";
import { interpolates, returns } from "../ir/effects.js";
import {
  MAX_REQUIRED_GROWTH,
  OptimizeError,
  definition,
  operand,
  sizeOf,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { holdsHandle, memberCount, pointeeOf, storageClassOf, typeOf } from "../ir/types.js";
import { needsConstant } from "./constant-operands.js";

/** The most instructions that inlining may add to a module for the sake of speed. */
const MAX_OPTIONAL_GROWTH = 50_000;
/** How deep inlining may nest constructs: by the specification, and for the sake of speed. */
const MAX_NESTING = 1023;
const MAX_OPTIONAL_NESTING = 256;
/** About what a call costs in instructions, with the stores of its arguments. */
const CALL_SIZE = 5;
const MAX_RETURNED_MEMBERS = 32;

/** "small" inlines only where that is required, or makes the module smaller. */
export type InliningGoal = "all" | "small";

/** Where no function has two calls nothing grows, and each level of nesting takes a block. */
function isSmallTree(graph: readonly Callable[]): boolean {
  let blocks = 0;
  for (const { routine, callCount } of graph)
    blocks += callCount > 1 ? Infinity : routine.blocks.length;
  return blocks <= MAX_OPTIONAL_NESTING;
}

export function planInlining(
  program: Program,
  graph: readonly Callable[],
  goal: InliningGoal,
): Set<Callable> {
  const candidates = graph.filter(
    ({ routine, callCount }) => callCount > 0 && routine.blocks.length > 0,
  );
  const optional = candidates.filter(
    (each) => !each.exposed && !asks(each, FunctionControl.DontInline),
  );
  if (optional.length === candidates.length && isSmallTree(graph)) return new Set(optional);
  // Usually everything fits, and it does not matter what is required.
  let required: Set<Callable> | undefined;
  const isRequired = (each: Callable) => (required ??= findRequired(program, graph)).has(each);
  const plans: [Callable[], number][] = [
    [optional.filter(shrinksModule), MAX_OPTIONAL_GROWTH],
    [[], MAX_REQUIRED_GROWTH],
  ];
  if (goal === "all") {
    const worthMost = optional.filter((each) => shrinksModule(each) || returnsMuch(program, each));
    plans.unshift([optional, MAX_OPTIONAL_GROWTH], [worthMost, MAX_REQUIRED_GROWTH]);
  }
  for (const [chosen, limit] of plans) {
    const plan = new Set(chosen);
    for (const each of candidates) if (!plan.has(each) && isRequired(each)) plan.add(each);
    limitNesting(graph, plan, isRequired);
    if (growth(graph, plan) <= limit) return plan;
  }
  throw new OptimizeError(
    `inlining the functions that pass resources would add over ${MAX_REQUIRED_GROWTH} instructions`,
    graph.flatMap(({ calls }) => calls).find(({ callee }) => isRequired(callee))?.call,
  );
}

/** By block index, the number of constructs around it. */
function nestingOf({ blocks }: Routine): number[] {
  const depths: number[] = [];
  // Inlining puts a function with an early return into one more.
  const around = Number(blocks.some(({ exit, construct }) => construct && returns(exit.opcode)));
  for (const { construct } of blocks) depths.push(construct ? depths[construct.index] + 1 : around);
  return depths;
}

/** Takes the functions out of the plan that would stand too deep. */
function limitNesting(
  graph: readonly Callable[],
  plan: Set<Callable>,
  isRequired: (callable: Callable) => boolean,
): void {
  const deepest = new Map<Callable, { call: Node; depth: number }>();
  for (const callable of graph) {
    const depths = nestingOf(callable.routine);
    const site = plan.has(callable) ? deepest.get(callable) : undefined;
    const total = (site?.depth ?? 0) + depths.reduce((a, b) => Math.max(a, b), 0);
    if (site && total > MAX_OPTIONAL_NESTING && !isRequired(callable)) plan.delete(callable);
    else if (site && total > MAX_NESTING) {
      throw new OptimizeError(
        `inlining the functions that pass resources would nest branches and loops over ${MAX_NESTING} deep`,
        site.call,
      );
    }
    const base = site && plan.has(callable) ? site.depth : 0;
    for (const { call, callee } of callable.calls) {
      // A call that nothing reaches has no depth.
      const depth = base + (depths[call.block!.index] ?? 0);
      if (depth >= (deepest.get(callee)?.depth ?? 0)) deepest.set(callee, { call, depth });
    }
  }
}

const asks = ({ routine }: Callable, control: number): boolean =>
  (routine.header.operands[0] & control) !== 0;

function shrinksModule(callable: Callable): boolean {
  const { routine, callCount } = callable;
  if (callCount === 1 || asks(callable, FunctionControl.Inline)) return true;
  const overhead = CALL_SIZE + 2 * routine.parameters.length;
  return sizeOf(routine.blocks) * (callCount - 1) <= overhead * (callCount + 1);
}

/** Such as a whole constant buffer, of which the caller wants one member. Only inlining saves the copy. */
function returnsMuch(program: Program, { routine }: Callable): boolean {
  let room = MAX_RETURNED_MEMBERS;
  const overflows = (type: Node): boolean => {
    if (type.opcode !== Op.TypeStruct && type.opcode !== Op.TypeArray) return false;
    room -= memberCount(program, type) ?? 0;
    if (room < 0) return true;
    const members = type.opcode === Op.TypeStruct ? type.operands : type.operands.slice(0, 1);
    return members.some((id) => overflows(definition(program, id)));
  };
  return overflows(typeOf(program, routine.header));
}

/** How many times each function's body will stand in the module. */
function countCopies(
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
