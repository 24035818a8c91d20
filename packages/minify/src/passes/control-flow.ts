/** Shortens lists of statements: blocks, branches that are known, and code that is never reached. */
import { isPure } from "../tree/facts.js";
import {
  expression,
  isNumeric,
  same,
  some,
  someStatement,
  statement,
  type Expression,
  type Statement,
} from "../tree/nodes.js";
import { negate, truthOf } from "./fold.js";

function returnsValue({ kind, values }: Statement): boolean {
  return kind === "jump" && values.length > 0;
}

/** After `discard` an invocation may go on as a helper, so it ends nothing here. */
function leaves(node: Statement | undefined): boolean {
  return node?.kind === "jump" && /^(?:return|break|continue)$/.test(node.text);
}

/** A default precision ends with its block. Names are no obstacle, since all are given anew. */
function canUnwrap(body: readonly Statement[]): boolean {
  return body.every(({ kind }) => kind !== "words");
}

/** WebGL has `?:` for numbers only. */
function choice(condition: Expression, a: Expression, b: Expression): Expression | null {
  if (a.type !== b.type || !isNumeric(a.type)) return null;
  return expression("conditional", "", [condition, a, b], a.type);
}

/** One statement for two that differ only in the value that they return or assign. */
function merge(condition: Expression, a: Statement, b: Statement): Statement | null {
  if (returnsValue(a) && returnsValue(b)) {
    const value = choice(condition, a.values[0], b.values[0]);
    return value && statement("jump", [value], [], "return");
  }
  if (a.kind !== "expression" || b.kind !== "expression") return null;
  const [first] = a.values;
  const [second] = b.values;
  if (first.kind !== "assign" || second.kind !== "assign" || first.text !== second.text)
    return null;
  const [target] = first.operands;
  if (!same(target, second.operands[0]) || !isPure(target) || !isPure(condition)) return null;
  const value = choice(condition, first.operands[1], second.operands[1]);
  return (
    value &&
    statement("expression", [expression("assign", first.text, [target, value], first.type)])
  );
}

function simplifyIf(node: Statement): Statement[] {
  const [condition] = node.values;
  const [consequent, otherwise] = node.bodies;
  const truth = truthOf(condition);
  if (truth !== null) {
    const [taken, dropped] = truth ? node.bodies : node.bodies.toReversed();
    // A function must keep a `return`, even one that is never reached.
    if (someStatement(taken, returnsValue) || !someStatement(dropped, returnsValue))
      return [statement("block", [], [taken])];
  }
  if (consequent.length === 0) {
    if (otherwise.length === 0) return [statement("expression", [condition])];
    return [statement("if", [negate(condition)], [otherwise, []])];
  }
  if (consequent.length === 1 && otherwise.length === 1) {
    const merged = merge(condition, consequent[0], otherwise[0]);
    if (merged) return [merged];
  }
  if (otherwise.length > 0 && leaves(consequent.at(-1)))
    return [statement("if", [condition], [consequent, []]), statement("block", [], [otherwise])];
  const [inner] = consequent;
  if (
    consequent.length > 1 ||
    otherwise.length > 0 ||
    inner.kind !== "if" ||
    inner.bodies[1].length > 0
  )
    return [node];
  const both = expression("binary", "&&", [condition, inner.values[0]], condition.type);
  return [statement("if", [both], inner.bodies)];
}

/** One statement for two neighbours, if there is one. */
function fuse(last: Statement, next: Statement): Statement | null {
  if (last.kind === "if" && last.bodies[0].length === 1 && last.bodies[1].length === 0)
    return returnsValue(next) ? merge(last.values[0], last.bodies[0][0], next) : null;
  if (last.kind !== "variable" || last.values.length > 2 || next.kind !== "expression") return null;
  // `float a; a = b;`
  const [{ kind, text, operands }] = next.values;
  const { entity } = last;
  if (kind !== "assign" || text !== "=" || operands[0].entity !== entity || !entity) return null;
  if (!isNumeric(operands[0].type) || some(operands[1], (part) => part.entity === entity))
    return null;
  entity.writes--;
  return statement("variable", [...last.values, operands[1]], [], "", entity);
}

/** The bodies of the statements have been simplified. */
export function simplifyList(list: readonly Statement[], inSwitch: boolean): Statement[] {
  const result: Statement[] = [];
  let reachable = true;
  const add = (node: Statement): void => {
    reachable ||= node.kind === "case";
    // A later case may use what is declared after a `break`.
    if (!reachable && !(inSwitch && node.kind !== "expression" && node.kind !== "jump")) return;
    if (node.kind === "block" && canUnwrap(node.bodies[0])) {
      const [body] = node.bodies;
      if (!inSwitch || body.every(({ entity }) => !entity)) return body.forEach(add);
    }
    for (let last = result.at(-1); last; last = result.at(-1)) {
      const fused = fuse(last, node);
      if (!fused) break;
      node = fused;
      result.pop();
    }
    result.push(node);
    if (leaves(node)) reachable = false;
  };
  for (const node of list) {
    if (node.kind === "if") simplifyIf(node).forEach(add);
    else add(node);
  }
  return result;
}
