/**
 * An `out` argument that is converted is assigned after the call, yet its place is the one that it
 * had before (GLSL 6.1.1). Where the two could differ, the arguments are evaluated ahead, in order.
 */
import {
  accessRoot,
  containsType,
  createVariable,
  hasOwnEffect,
  isAccess,
  isOpaque,
  isWritableGlobal,
  outputsOf,
  symbolNode,
  TEMPORARY,
  walkTree,
  type BuiltinCall,
  type Call,
  type Expression,
  type Statement,
  type Variable,
} from "@x/intermediate";
import { buildAssignment } from "@x/semantics";

/** The indexes and the references that decide where a place is. */
function selectorsOf(place: Expression): Expression[] {
  if (!isAccess(place)) return [];
  if (place.base.type.kind === "reference") return [place.base];
  return [...selectorsOf(place.base), ...(place.kind === "index" ? [place.index] : [])];
}

export function mayMove(place: Expression, call: Call | BuiltinCall): boolean {
  const written = new Set<Variable>();
  walkTree(call, (node) => {
    for (const root of outputsOf(node).map(accessRoot))
      if (root.kind === "symbol") written.add(root.variable);
  });
  let moves = false;
  for (const selector of selectorsOf(place)) {
    walkTree(selector, (node) => {
      moves ||=
        node.kind === "symbol"
          ? written.has(node.variable) || isWritableGlobal(node.variable)
          : hasOwnEffect(node);
    });
  }
  return moves;
}

function fixValue(value: Expression, steps: Statement[]): Expression {
  if (value.kind === "constant") return value;
  const copy = createVariable("tempArg", value.type, TEMPORARY, value.precision, value.at);
  steps.push(buildAssignment("assign", symbolNode(copy, value.at), value, value.at));
  return symbolNode(copy, value.at);
}

function fixPlace(place: Expression, steps: Statement[]): Expression {
  if (!isAccess(place)) return place;
  place.base = (place.base.type.kind === "reference" ? fixValue : fixPlace)(place.base, steps);
  if (place.kind === "index") place.index = fixValue(place.index, steps);
  return place;
}

/** The steps that must come before the call, whose arguments are changed to use their results. */
export function fixArguments(call: Call | BuiltinCall): Statement[] {
  const steps: Statement[] = [];
  const outputs = outputsOf(call);
  call.args.forEach((argument, i) => {
    const isPlace = outputs.includes(argument) || containsType(argument.type, isOpaque);
    call.args[i] = (isPlace ? fixPlace : fixValue)(argument, steps);
  });
  return steps;
}
