/**
 * For a target whose `discard` lets the invocation run on as a helper. Its results no longer count,
 * but a loop that the source never meant it to run, or to leave by `discard`, could go on for ever.
 * So each loop that is not plainly finite ends once the invocation is discarded.
 */
import {
  BOOL,
  branchNode,
  createVariable,
  GLOBAL,
  ifNode,
  symbolNode,
  type Loop,
  type Node,
  type Unit,
} from "@x/intermediate";
import { assign, block, bool } from "../tree/build.js";
import { countingOf } from "../tree/loops.js";
import { rewriteUnit, someNode, unitHas } from "../tree/rewrite.js";

function endsInvocation(node: Node): boolean {
  return node.kind === "branch" && (node.op === "discard" || node.op === "terminateInvocation");
}

/** A loop with a larger bound may be meant never to reach it. */
const MAX_BOUND = 4096;

/** Such a loop is left alone, so that its neighbours keep their derivatives. */
function isPlainlyFinite(loop: Loop): boolean {
  const counting = countingOf(loop);
  if (!counting || counting.amount.kind !== "constant" || counting.amount.values[0] === 0)
    return false;
  const { op, test, bound } = counting;
  const isBelow = (test.op === "less" || test.op === "lessOrEqual") === (bound === test.right);
  const rises = (op === "add") === Number(counting.amount.values[0]) > 0;
  const approaches =
    (op === "add" || op === "subtract") && test.op !== "notEqual" && isBelow === rises;
  const varies = (node: Node): boolean =>
    node.kind === "call" ||
    (node.kind === "symbol" && !["uniform", "const"].includes(node.variable.qualifier.storage));
  const isShort =
    bound.kind === "constant"
      ? Math.abs(Number(bound.values[0])) <= MAX_BOUND
      : !someNode(bound, varies) && !someNode(loop, endsInvocation);
  return approaches && isShort;
}

const mayBeEndless = (node: Node): node is Loop => node.kind === "loop" && !isPlainlyFinite(node);

export function endLoopsAfterDiscard(unit: Unit): Unit {
  if (unit.stage !== "fragment" || !unitHas(unit, endsInvocation) || !unitHas(unit, mayBeEndless))
    return unit;
  const discarded = createVariable("discarded", BOOL, GLOBAL, "none", -1);
  return rewriteUnit(unit, (node) => {
    const { at } = node;
    if (endsInvocation(node))
      return block([assign(symbolNode(discarded, at), bool(true, at)), node], at);
    if (!mayBeEndless(node)) return undefined;
    const leave = ifNode(symbolNode(discarded, at), branchNode("break", null, at), null, at);
    return { ...node, body: block(node.body ? [leave, node.body] : [leave], at) };
  });
}
