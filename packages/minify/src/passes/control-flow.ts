/** Shortens lists of statements: blocks, branches that are known, and code that is never reached. */
import { assignment, binary, group, type Expression } from "../tree/expression.js";
import { isNumeric, isPure, leaves, mentions, same } from "../tree/facts.js";
import { NONE, Precision, someStatement, statement, type Statement } from "../tree/nodes.js";
import { negate, truthOf } from "./fold.js";
import { mayAlternate } from "./placement.js";
import { countList, countStatement, countTarget } from "./uses.js";

function returnsValue({ kind, values }: Statement): boolean {
  return kind === "jump" && values.length > 0;
}

const block = (body: Statement[]): Statement => statement("block", NONE, [body]);

/** WebGL has `?:` for numbers only. */
function choice(
  condition: Expression,
  a: Expression,
  b: Expression,
  precision: number,
): Expression | null {
  if (a.type !== b.type || !isNumeric(a.type) || !mayAlternate(a, b, precision)) return null;
  return group("conditional", [condition, a, b], a.type);
}

/** No lower than its real precision, which is not kept for fields and built-in variables. */
function precisionOfTarget({ kind, entity, operands }: Expression): number {
  if (kind === "index" || (!entity && operands[0]?.type?.kind === "vector"))
    return precisionOfTarget(operands[0]);
  return kind === "name" && entity && !entity.name.startsWith("gl_")
    ? entity.precision
    : Precision.highp;
}

/** One statement for two that differ only in the value that they return or assign. */
function merge(
  condition: Expression,
  a: Statement,
  b: Statement,
  returns: number,
): Statement | null {
  if (returnsValue(a) && returnsValue(b)) {
    const value = choice(condition, a.values[0], b.values[0], returns);
    return value && statement("jump", [value], NONE, "return");
  }
  if (a.kind !== "expression" || b.kind !== "expression") return null;
  const first = a.values[0];
  const second = b.values[0];
  if (first.kind !== "assign" || second.kind !== "assign" || first.text !== second.text)
    return null;
  const target = first.operands[0];
  if (!same(target, second.operands[0]) || !isPure(target) || !isPure(condition)) return null;
  const value = choice(condition, first.operands[1], second.operands[1], precisionOfTarget(target));
  if (!value) return null;
  countTarget(second.operands[0], -1, -1);
  return statement("expression", [assignment(first.text, target, value, first.type)]);
}

function takeKnownBranch({ values, bodies }: Statement): Statement | null {
  const truth = truthOf(values[0]);
  if (truth === null) return null;
  const taken = bodies[truth ? 0 : 1];
  const dropped = bodies[truth ? 1 : 0];
  // A function must keep a `return`, even one that is never reached.
  if (!someStatement(taken, returnsValue) && someStatement(dropped, returnsValue)) return null;
  countList(dropped, -1);
  return block(taken);
}

/** Something shorter for an `if`, or null. */
function simplifyIf(node: Statement, returns: number): Statement | null {
  const condition = node.values[0];
  const consequent = node.bodies[0];
  const otherwise = node.bodies[1];
  const known = takeKnownBranch(node);
  if (known) return known;
  if (consequent.length === 0) {
    if (otherwise.length === 0) return statement("expression", [condition]);
    return statement("if", [negate(condition)], [otherwise, NONE]);
  }
  const last = consequent[consequent.length - 1];
  if (otherwise.length > 0) {
    const merged =
      consequent.length === 1 &&
      otherwise.length === 1 &&
      merge(condition, last, otherwise[0], returns);
    if (merged) return merged;
    if (!leaves(last)) return null;
    return block([statement("if", [condition], [consequent, NONE]), block(otherwise)]);
  }
  if (consequent.length > 1 || last.kind !== "if" || last.bodies[1].length > 0) return null;
  return statement("if", [binary("&&", condition, last.values[0], condition.type)], last.bodies);
}

/** One statement for two neighbours, if there is one. */
function fuse(last: Statement, next: Statement, returns: number): Statement | null {
  const { kind, entity, values, bodies } = last;
  if (kind === "if" && bodies[0].length === 1 && bodies[1].length === 0)
    return returnsValue(next) ? merge(values[0], bodies[0][0], next, returns) : null;
  if (kind !== "variable" || !entity || values.length > 2 || next.kind !== "expression")
    return null;
  // `float a; a = b;`
  const store = next.values[0];
  if (store.kind !== "assign" || store.text !== "=") return null;
  const target = store.operands[0];
  const value = store.operands[1];
  if (target.entity !== entity || !isNumeric(target.type) || mentions(value, entity) > 0)
    return null;
  entity.writes--;
  return statement("variable", [values[0], values[1], value], NONE, "", entity);
}

/** A default precision ends with its block. Names are no obstacle, since all are given anew. */
function canUnwrap(body: readonly Statement[], inSwitch: boolean): boolean {
  return body.every(({ kind, entity }) => kind !== "words" && !(inSwitch && entity));
}

/** Adds to `result` what is left of the statements. Returns whether the end can be reached. */
function append(
  result: Statement[],
  list: readonly Statement[],
  inSwitch: boolean,
  returns: number,
  reachable: boolean,
): boolean {
  for (let index = 0; index < list.length; index++) {
    let node = list[index];
    if (node.kind === "if") node = simplifyIf(node, returns) ?? node;
    const { kind } = node;
    reachable ||= kind === "case";
    // A later case may use what is declared after a `break`.
    if (!reachable && !(inSwitch && kind !== "expression" && kind !== "jump")) {
      countStatement(node, -1);
    } else if (kind === "block" && canUnwrap(node.bodies[0], inSwitch)) {
      reachable = append(result, node.bodies[0], inSwitch, returns, reachable);
    } else {
      while (result.length > 0) {
        const fused = fuse(result[result.length - 1], node, returns);
        if (!fused) break;
        node = fused;
        result.pop();
      }
      result.push(node);
      reachable &&= !leaves(node);
    }
  }
  return reachable;
}

/**
 * Gives the list itself if nothing changes. The bodies of its statements have been simplified.
 * `returns` is no lower than the precision of the function's result.
 */
export function simplifyList(list: Statement[], inSwitch: boolean, returns: number): Statement[] {
  if (list.length === 1 && list[0].bodies.length === 0) return list;
  const result: Statement[] = [];
  append(result, list, inSwitch, returns, true);
  if (result.length !== list.length) return result;
  for (let index = 0; index < list.length; index++)
    if (result[index] !== list[index]) return result;
  return list;
}
