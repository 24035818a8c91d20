/**
 * Inlines from the callers down, so that the work is that of writing the result once. The last copy
 * of a function takes its blocks instead of cloning them, and most functions have only that one.
 */
import { DebugInfo, Op } from "@x/spirv/internal";
import type { Callable } from "../ir/call-graph.js";
import { cloneBlocks, cloneNode, type Renaming } from "../ir/clone.js";
import { analyzeControlFlow, isLoopHeader } from "../ir/control-flow.js";
import { createDebug, debugOpcode } from "../ir/debug-info.js";
import { returns } from "../ir/effects.js";
import { undefinedOf, unsignedConstant } from "../ir/intern.js";
import {
  append,
  branchTo,
  createBlock,
  definition,
  forEachNode,
  remove,
  replace,
  rewrite,
  tidy,
  type Block,
  type Location,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { mergeReturns } from "./merge-returns.js";
import { countCopies } from "./plan-inlining.js";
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
): void {
  const inliner: Inliner = { program, callees: new Map() };
  const kept = new Set<Routine>();
  for (const [callable, copies] of countCopies(graph, plan)) {
    const { routine, exposed } = callable;
    if (exposed || !plan.has(callable)) kept.add(routine);
    if (!plan.has(callable)) continue;
    mergeReturns(program, routine);
    inliner.callees.set(routine.header.result, { routine, copies });
  }
  program.routines = program.routines.filter((routine) => kept.has(routine));
  for (const { routine, calls } of graph) {
    if (kept.has(routine) && calls.some(({ callee }) => plan.has(callee)))
      inlineInto(inliner, routine);
  }
}

function inlineInto(inliner: Inliner, caller: Routine): void {
  const { program, callees } = inliner;
  const isInlined = (node: Node) =>
    node.opcode === Op.FunctionCall && callees.has(node.operands[0]);
  /** For each block that was cut at a call, the piece that has its exit. */
  const lastPieces = new Map<number, number>();
  const pieces: Block[] = [];
  // The list grows by the inlined blocks, whose own calls come in their turn.
  for (const block of caller.blocks) {
    if (!block.body.some(isInlined)) continue;
    const { body } = block;
    block.body = [];
    let piece = block;
    if (isLoopHeader(block)) pieces.push((piece = splitLoopHeader(program, block)));
    for (const node of body) {
      if (isInlined(node)) pieces.push((piece = inlineCall(inliner, caller, piece, node)));
      else piece.body.push(node);
    }
    lastPieces.set(block.id, piece.id);
  }
  for (const { phis } of caller.blocks) {
    for (const { operands } of phis) {
      for (let at = 1; at < operands.length; at += 2)
        operands[at] = lastPieces.get(operands[at]) ?? operands[at];
    }
  }
  caller.blocks = caller.blocks.concat(pieces);
  tidy(program, caller);
  analyzeControlFlow(program, caller);
  wrapAborts(program, caller);
}

/** The back edge must find the loop's merge instruction in the block that it goes to. */
function splitLoopHeader(program: Program, header: Block): Block {
  const rest = createBlock(program, header.exit);
  const { operands } = header.merge as Node;
  if (operands[1] === header.id) operands[1] = rest.id;
  header.exit = branchTo(program, rest);
  return rest;
}

/** Ends `block` with the callee's body, and gives the block that carries on after it. */
function inlineCall(inliner: Inliner, caller: Routine, block: Block, call: Node): Block {
  const { program } = inliner;
  const { variables, blocks } = instantiate(inliner, call);
  const after = createBlock(program, block.exit);
  after.merge = block.merge;
  block.merge = undefined;
  block.exit = branchTo(program, blocks[0]);
  for (const variable of variables) {
    caller.variables.push(variable);
    // An initializer runs once for each call, and this one may be in a loop.
    if (variable.operands.length < 2) continue;
    append(program, block.body, call, Op.Store, 0, [variable.result, variable.operands[1]]);
    rewrite(program, variable, Op.Variable, variable.operands.slice(0, 1));
  }
  if (program.debugSet) nestDebugScopes(program, blocks, call.location);
  for (const each of blocks) caller.blocks.push(each);

  const exit = blocks.find((each) => returns(each.exit.opcode))?.exit;
  if (exit?.opcode === Op.ReturnValue) replace(program, call, exit.operands[0]);
  else if (definition(program, call.type).opcode !== Op.TypeVoid)
    replace(program, call, undefinedOf(program, call.type));
  if (exit) rewrite(program, exit, Op.Branch, [after.id]);
  return after;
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
  let inlinedAt: Node | undefined;
  if (site?.debugScope) {
    const line = site.debugLine?.operands[3] ?? unsignedConstant(program, 0);
    inlinedAt = createDebug(program, DebugInfo.DebugInlinedAt, [
      line,
      ...site.debugScope.operands.slice(2),
    ]);
    program.globals.push(inlinedAt);
  }
  const nested = new Map<Node, Node>();
  const visit = (node: Node) => {
    if (debugOpcode(program, node) === DebugInfo.DebugFunctionDefinition) remove(node);
    const { location } = node;
    if (!location?.debugScope || !inlinedAt) return;
    const scope = location.debugScope;
    if (!nested.has(scope)) {
      nested.set(
        scope,
        createDebug(program, DebugInfo.DebugScope, [scope.operands[2], inlinedAt.result]),
      );
    }
    node.location = { ...location, debugScope: nested.get(scope) };
  };
  for (const block of blocks) forEachNode(block, visit);
}
