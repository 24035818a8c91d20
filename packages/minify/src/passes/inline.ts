/** Puts values in the place of constants and of small functions. */
import { copy, type Expression } from "../tree/expression.js";
import { isConstant, isNumeric, isPure, mentions, needsUniformFlow } from "../tree/facts.js";
import type { Entity, Statement } from "../tree/nodes.js";
import { findUse, fits, isInTheWay, mayMove, replaceEnd, type Path } from "./placement.js";
import { count } from "./uses.js";

/** What a declaration costs beyond its value: its type, its name and its punctuation. */
const DECLARATION_COST = 6;
const FUNCTION_COST = 24;
/** The size beyond which a value stays in its variable, so that expressions never nest deeply. */
export const LARGEST = 600;

/** The initializer of a variable that never has another value, and may do without a name. */
export function steadyValue({ entity, values }: Statement): Expression | null {
  if (!entity || entity.writes > 0 || entity.pinned || values.length < 3) return null;
  if (entity.role !== "local" && entity.role !== "global") return null;
  const value = values[2];
  return isPure(value) && value.size <= LARGEST && isNumeric(value.type) ? value : null;
}

/** The result of a function that only returns a value. */
function resultOf({ effects, pinned }: Entity, bodies: Statement[][]): Expression | null {
  if (effects || pinned || bodies[1].length !== 1) return null;
  const { kind, values } = bodies[1][0];
  const result = kind === "jump" && values.length > 0 ? values[0] : null;
  return result && isPure(result) && isNumeric(result.type) ? result : null;
}

function pays({ role, reads, storage }: Entity, { size }: Expression): boolean {
  if (role === "function") return reads * (size - 4) <= size + FUNCTION_COST;
  return reads * (size - 1) <= size + DECLARATION_COST + storage.length;
}

/** The value that is worth writing at each use of what a statement declares, if there is one. */
export function valueToInline(node: Statement): Expression | null {
  const { entity } = node;
  if (!entity) return null;
  const isFunction = node.kind === "function";
  const value = isFunction ? resultOf(entity, node.bodies) : steadyValue(node);
  return value && (isFunction || isConstant(value)) && pays(entity, value) ? value : null;
}

function takesArgument(result: Expression, parameter: Entity, argument: Expression): boolean {
  if (parameter.writes > 0 || !isPure(argument)) return false;
  return (argument.size <= 3 && !needsUniformFlow(argument)) || mentions(result, parameter) < 2;
}

/** Each use of a parameter is judged with those before it replaced, since two may meet in one operation. */
function withArguments(call: Expression, callee: Entity, result: Expression): Expression | null {
  if (result.size + call.size > LARGEST) return null;
  const parameters = callee.declarations[0].bodies[0];
  let value = copy(result);
  for (let index = 0; index < parameters.length; index++) {
    const { entity } = parameters[index];
    const argument = call.operands[index];
    if (!entity || !takesArgument(value, entity, argument)) return null;
    for (let uses = 0, path: Expression[] = []; findUse(value, entity, path); uses++, path = []) {
      if (!mayMove(path, entity, argument)) return null;
      value = replaceEnd(path, uses === 0 ? argument : copy(argument));
    }
  }
  return value;
}

/** What may stand for the name or the call of `entity` at the end of the path. */
export function inline(path: Path, entity: Entity, known: Expression): Expression | null {
  if (!pays(entity, known)) return null;
  const use = path[path.length - 1];
  const value = use.kind === "call" ? withArguments(use, entity, known) : known;
  if (!value || !fits(path, entity, value)) return null;
  // A driver may read a bare variable after its neighbours have run, but makes a call in turn.
  if (isInTheWay(path[0], value, path)) return null;
  count(value, 1);
  count(use, -1);
  return value === known ? copy(value) : value;
}
