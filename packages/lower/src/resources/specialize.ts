/**
 * Gives a function a copy for each set of resources that it is called with, and for each object in
 * memory that it must work on in place. The copy names them itself, and is passed only indexes.
 */
import {
  accessRoot,
  createVariable,
  scalarKindOf,
  symbolNode,
  TEMPORARY,
  withStorage,
  type Call,
  type Expression,
  type FunctionDefinition,
  type Node,
  type Unary,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { mapIndexes, rootVariable } from "../tree/build.js";
import { isLocal, isWritable, targetsOf } from "../tree/effects.js";
import { specializeCalls, type KnownArgument, type Specialization } from "../tree/functions.js";
import { rewriteUnit, someNode, unitHas } from "../tree/rewrite.js";
import { isCombination, resourceTypesOf, type ResourceTypes } from "./types.js";

const IN = /* @__PURE__ */ withStorage(TEMPORARY, "in");

interface Specializer extends ResourceTypes {
  readonly ids: Map<object, number>;
}

/** The same for two expressions that differ only in their indexes' values at run time. */
function keyOf(specializer: Specializer, node: Expression): string {
  const key = (part: Expression): string => keyOf(specializer, part);
  if (node.kind === "member") return `${key(node.base)}.${node.member}`;
  if (node.kind === "swizzle") return `${key(node.base)}:${node.components.join("")}`;
  if (node.kind === "index")
    return `${key(node.base)}[${node.index.kind === "constant" ? node.index.values[0] : scalarKindOf(node.index.type)}]`;
  if (node.kind === "construct" && isCombination(node)) return node.args.map(key).join("+");
  const { ids } = specializer;
  const owner = node.kind === "symbol" ? node.variable : node;
  if (!ids.has(owner)) ids.set(owner, ids.size);
  return String(ids.get(owner));
}

function isBoundPlace(types: ResourceTypes, node: Expression): boolean {
  if (node.kind === "construct" && isCombination(node))
    return node.args.every((part) => isBoundPlace(types, part));
  const root = accessRoot(node);
  return root.kind === "symbol" && types.isBound(root.variable);
}

function isReassigned(
  types: ResourceTypes,
  callee: FunctionDefinition,
  parameter: Variable,
): boolean {
  const assigns = (target: Expression): boolean =>
    rootVariable(target) === parameter && types.holdsResource(target.type);
  return someNode(callee, (node) => node.kind !== "builtin" && targetsOf(node).some(assigns));
}

function canBeNamed(
  types: ResourceTypes,
  callee: FunctionDefinition,
  parameter: Variable,
  argument: Expression,
): boolean {
  if (types.holdsResource(parameter.type) && isBoundPlace(types, argument))
    return !isReassigned(types, callee, parameter);
  const root = rootVariable(argument);
  return parameter.passing === "original" && !!root && !isLocal(root) && isWritable(argument);
}

/** Adds to `args` the indexes of `argument`, which the copy takes as parameters. */
function knownArgument(name: string, argument: Expression, args: Expression[]): KnownArgument {
  const parameters: Variable[] = [];
  const passed = (index: Expression): Expression => {
    const parameter = createVariable(`${name}_index`, index.type, IN, index.precision, index.at);
    parameters.push(parameter);
    args.push(index);
    return symbolNode(parameter, index.at);
  };
  const value =
    argument.kind === "construct"
      ? { ...argument, args: argument.args.map((part) => mapIndexes(part, passed)) }
      : mapIndexes(argument, passed);
  return { value, parameters };
}

function specializationOf(
  specializer: Specializer,
  call: Call,
  callee: FunctionDefinition,
): Specialization | null {
  const known = new Map<Variable, KnownArgument>();
  const args: Expression[] = [];
  const keys = callee.signature.parameters.map((parameter, i) => {
    const argument = call.args[i];
    if (canBeNamed(specializer, callee, parameter, argument))
      known.set(parameter, knownArgument(parameter.name, argument, args));
    else args.push(argument);
    // A copy for each variable that holds resources keeps apart what flows from each.
    const counts = known.has(parameter) || specializer.holdsResource(parameter.type);
    return counts ? keyOf(specializer, argument) : "";
  });
  return keys.some(Boolean) ? { key: keys.join(), known, args } : null;
}

export function specializeByResources(unit: Unit): Unit {
  const specializer = { ...resourceTypesOf(unit), ids: new Map<object, number>() };
  // `nonuniformEXT` would hide a place, and means nothing once each resource is named.
  const isMarked = (node: Node): node is Unary =>
    node.kind === "unary" && node.op === "copy" && specializer.holdsResource(node.type);
  const bare = unitHas(unit, isMarked)
    ? rewriteUnit(unit, (node) => (isMarked(node) ? node.operand : undefined))
    : unit;
  return specializeCalls(bare, (call, callee) => specializationOf(specializer, call, callee));
}
