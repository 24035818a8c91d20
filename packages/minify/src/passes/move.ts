/** Moves the value of a variable to the one place that reads it. */
import { type Expression } from "../tree/expression.js";
import { isConstant, isNumeric, isPure, mentions } from "../tree/facts.js";
import type { Entity, Statement } from "../tree/nodes.js";
import { LARGEST, steadyValue } from "./inline.js";
import { findUse, isInTheWay, mayMove, replaceEnd } from "./placement.js";
import { count, countTarget } from "./uses.js";

/** How many statements a value may move. It keeps the search linear. */
const REACH = 24;

/** The expression that a statement evaluates once, before all else that it does. */
function leadingValue({ kind, values }: Statement): number {
  if (kind === "variable") return values.length > 2 ? 2 : -1;
  const leads = kind === "expression" || kind === "jump" || kind === "if" || kind === "switch";
  return leads && values.length > 0 ? 0 : -1;
}

function moveToUse(list: Statement[], index: number, entity: Entity): boolean {
  const value = entity.reads === 1 ? steadyValue(list[index]) : null;
  if (!value) return false;
  const path: Expression[] = [];
  const end = Math.min(list.length, index + REACH);
  for (let at = index + 1; at < end; at++) {
    const next = list[at];
    const slot = leadingValue(next);
    const found = slot >= 0 && findUse(next.values[slot], entity, path);
    if (slot >= 0 && isInTheWay(next.values[slot], value, path)) return false;
    if (found) {
      if (!mayMove(path, entity, value)) return false;
      next.values[slot] = replaceEnd(path, value);
      return true;
    }
    if (next.kind !== "variable" && next.kind !== "expression") return false;
  }
  return false;
}

/** `float a = b; a = f(a);` is `float a = f(b);`. */
function absorbAssignment(list: Statement[], index: number, entity: Entity): boolean {
  if (entity.writes === 0 || index + 1 === list.length) return false;
  const { values } = list[index];
  const next = list[index + 1];
  if (values.length < 3 || next.kind !== "expression") return false;
  const { kind, text, operands } = next.values[0];
  if (kind !== "assign" || text !== "=" || operands[0].entity !== entity) return false;
  const first = values[2];
  const second = operands[1];
  if (!isPure(first) || !isPure(second) || isConstant(first) || first.size > LARGEST) return false;
  if (second.entity === entity || !isNumeric(operands[0].type) || mentions(second, entity) !== 1)
    return false;
  const path: Expression[] = [];
  if (!findUse(second, entity, path) || !mayMove(path, entity, first)) return false;
  values[2] = replaceEnd(path, first);
  entity.reads--;
  entity.writes--;
  list.splice(index + 1, 1);
  return true;
}

/** Works on the variable that the statement at `index` declares. Says whether the list changed. */
export function moveVariable(list: Statement[], index: number): boolean {
  const { kind, entity, values } = list[index];
  if (kind !== "variable" || !entity) return false;
  let changed = false;
  while (absorbAssignment(list, index, entity)) changed = true;
  if (!moveToUse(list, index, entity)) return changed;
  entity.reads--;
  count(values[0], -1);
  countTarget(values[1], -1, 0);
  list.splice(index, 1);
  return true;
}
