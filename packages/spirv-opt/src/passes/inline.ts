/**
 * A function with one call gives up its blocks to its caller, from the callers down, so that the work
 * is that of writing the result once. One with several is finished and simplified first, and then copied.
 */
import { DebugInfo, Op } from "@x/spirv/encoding";
import type { Callable } from "../ir/call-graph.js";
import { cloneBlocks, cloneNode, type Renaming } from "../ir/clone.js";
import { cutBlocks } from "../ir/cut-blocks.js";
import { createDebug, debugOpcode } from "../ir/debug-info.js";
import { returns } from "../ir/effects.js";
import { undefinedOf, unsignedConstant } from "../ir/intern.js";
import {
  append,
  branchTo,
  definition,
  forEachNode,
  remove,
  replace,
  rewrite,
  type Block,
  type Location,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { mergeReturns } from "./merge-returns.js";
import { wrapAborts } from "./wrap-aborts.js";

interface Inliner {
  readonly program: Program;
  /** The functions to inline by id, each with the number of copies still to be made. */
  readonly callees: Map<number, { routine: Routine; copies: number }>;
}

type Body = Pick<Routine, "variables" | "blocks">;

/** Also drops the functions that nothing uses any more. */
export function inlineCalls(
  program: Program,
  graph: readonly Callable[],
  plan: ReadonlySet<Callable>,
  simplify: (routine: Routine) => void,
): void {
  const inliner: Inliner = { program, callees: new Map() };
  const isKept = (callable: Callable) => callable.exposed || !plan.has(callable);
  const kept = new Set(graph.filter(isKept).map(({ routine }) => routine));
  program.routines = program.routines.filter((routine) => kept.has(routine));
  for (const callable of graph.toReversed()) {
    const { routine, calls, callCount } = callable;
    const copies = callCount + Number(isKept(callable));
    if ((isKept(callable) || copies > 1) && calls.some(({ callee }) => plan.has(callee)))
      inlineInto(inliner, routine);
    if (!plan.has(callable)) continue;
    if (copies > 1) simplify(routine);
    mergeReturns(program, routine);
    inliner.callees.set(routine.header.result, { routine, copies });
  }
}

function inlineInto(inliner: Inliner, caller: Routine): void {
  const { program, callees } = inliner;
  const isInlined = (node: Node) =>
    node.opcode === Op.FunctionCall && callees.has(node.operands[0]);
  const isStraight = (call: Node) => {
    const { blocks } = callees.get(call.operands[0])!.routine;
    return blocks.length === 1 && returns(blocks[0].exit.opcode) && !blocks[0].body.some(isInlined);
  };
  cutBlocks(
    program,
    caller,
    isInlined,
    (call, before, after) => {
      const blocks = inlineCall(inliner, caller, call, before.body);
      const exit = blocks.find((each) => returns(each.exit.opcode))?.exit;
      before.exit = branchTo(program, blocks[0]);
      if (exit) rewrite(program, exit, Op.Branch, [after.id]);
      return blocks;
    },
    (call, body) => {
      if (!isStraight(call)) return false;
      const [only] = inlineCall(inliner, caller, call, body);
      for (let i = 0; i < only.body.length; i++) body.push(only.body[i]);
      return true;
    },
  );
  wrapAborts(program, caller);
}

/** Gives the blocks that stand for the call, which still return. What comes before them goes to `body`. */
function inlineCall(inliner: Inliner, caller: Routine, call: Node, body: Node[]): Block[] {
  const { program } = inliner;
  const { variables, blocks } = instantiate(inliner, call);
  for (const variable of variables) {
    caller.variables.push(variable);
    // An initializer runs once for each call, and this one may be in a loop.
    if (variable.operands.length < 2) continue;
    append(program, body, call, Op.Store, 0, [variable.result, variable.operands[1]]);
    rewrite(program, variable, Op.Variable, variable.operands.slice(0, 1));
  }
  if (program.debugSet) nestDebugScopes(program, blocks, call.location);

  const exit = blocks.find((each) => returns(each.exit.opcode))?.exit;
  if (exit?.opcode === Op.ReturnValue) replace(program, call, exit.operands[0]);
  else if (definition(program, call.type).opcode !== Op.TypeVoid)
    replace(program, call, undefinedOf(program, call.type));
  return blocks;
}

function instantiate({ program, callees }: Inliner, call: Node): Body {
  const [id, ...values] = call.operands;
  const callee = callees.get(id) as { routine: Routine; copies: number };
  const { parameters, variables, blocks } = callee.routine;
  if (--callee.copies === 0) {
    parameters.forEach((parameter, index) => replace(program, parameter, values[index]));
    return callee.routine;
  }
  const renaming: Renaming = new Map(
    parameters.map(({ result }, index) => [result, values[index]]),
  );
  return {
    variables: variables.map((variable) => cloneNode(program, variable, renaming)),
    blocks: cloneBlocks(program, blocks, renaming),
  };
}

/** Tells a debugger that the callee's scopes were inlined at the call. */
function nestDebugScopes(
  program: Program,
  blocks: readonly Block[],
  site: Location | undefined,
): void {
  const declare = (operands: number[]) => {
    const node = createDebug(program, DebugInfo.DebugInlinedAt, operands);
    program.globals.push(node);
    return node.result;
  };
  const inlinedAt =
    site?.debugScope &&
    declare([
      site.debugLine?.operands[3] ?? unsignedConstant(program, 0),
      ...site.debugScope.operands.slice(2),
    ]);
  /** For the sites of what was inlined into the callee, and none, their twins under this call. */
  const sites = new Map([[undefined as number | undefined, inlinedAt]]);
  const moved = (id: number | undefined): number => {
    if (!sites.has(id)) {
      const [, , line, scope, outer] = definition(program, id!).operands;
      sites.set(id, declare([line, scope, moved(outer)]));
    }
    return sites.get(id)!;
  };
  const nested = new Map<Node, Node>();
  const visit = (node: Node) => {
    if (debugOpcode(program, node) === DebugInfo.DebugFunctionDefinition) remove(node);
    const { location } = node;
    if (!location?.debugScope || !inlinedAt) return;
    const scope = location.debugScope;
    if (!nested.has(scope)) {
      nested.set(
        scope,
        createDebug(program, DebugInfo.DebugScope, [scope.operands[2], moved(scope.operands[3])]),
      );
    }
    node.location = { ...location, debugScope: nested.get(scope) };
  };
  for (const block of blocks) forEachNode(block, visit);
}
