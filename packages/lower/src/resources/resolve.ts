/**
 * Takes resources out of variables, structures, parameters and results, which hold their numbers
 * instead. Where one is used, the code then names the bound resource itself, or chooses among a few.
 */
import {
  accessRoot,
  arrayType,
  compoundNode,
  createType,
  GLOBAL,
  INT,
  isExpression,
  isResourceStorage,
  TEMPORARY,
  withStorage,
  type Expression,
  type Signature,
  type Statement,
  type Type,
  type Unit,
  type Variable,
} from "@x/intermediate";
import { int, local, mapIndexes } from "../tree/build.js";
import { isByReference, isLocal, targetsOf } from "../tree/effects.js";
import { childrenOf, mapFunctions, rewriteUnit, someNode, withChildren } from "../tree/rewrite.js";
import { Unsupported } from "../unsupported.js";
import { dispatchChoices, type Choice } from "./dispatch.js";
import { ResourceFlow } from "./flow.js";
import { Numbering } from "./numbering.js";
import { isCombination, resourceTypesOf, type ResourceTypes } from "./types.js";

interface Resolver extends ResourceTypes {
  readonly numbering: Numbering;
  readonly flow: ResourceFlow;
  readonly numberTypes: Map<Type, Type>;
  readonly variables: Map<Variable, Variable>;
  /** By the variable that stands for each until it is dispatched. */
  readonly choices: Map<Variable, Choice>;
}

function numberType(resolver: Resolver, type: Type): Type {
  if (!resolver.holdsResource(type)) return type;
  let result = resolver.numberTypes.get(type);
  if (result) return result;
  if (type.kind === "array") result = arrayType(numberType(resolver, type.element), type.size);
  else if (type.kind !== "struct") result = INT;
  else {
    const members = type.members.map((member) => ({
      ...member,
      type: numberType(resolver, member.type),
    }));
    result = createType(type, { members });
  }
  resolver.numberTypes.set(type, result);
  return result;
}

function numberVariable(resolver: Resolver, variable: Variable): Variable {
  if (!resolver.holdsResource(variable.type) || resolver.isBound(variable)) return variable;
  let result = resolver.variables.get(variable);
  if (result) return result;
  const { storage } = variable.qualifier;
  if (isResourceStorage(storage) && !isLocal(variable))
    throw new Unsupported("resources inside a uniform structure", variable.at);
  const passed = storage === "out" ? storage : isByReference(variable) ? "inout" : "in";
  const qualifier = !isLocal(variable)
    ? GLOBAL
    : withStorage(TEMPORARY, storage === "temporary" ? storage : passed);
  result = { ...variable, type: numberType(resolver, variable.type), qualifier, passing: "copy" };
  resolver.variables.set(variable, result);
  return result;
}

function numberSignature(resolver: Resolver, signature: Signature): Signature {
  return {
    ...signature,
    returnType: numberType(resolver, signature.returnType),
    parameters: signature.parameters.map((parameter) => numberVariable(resolver, parameter)),
  };
}

function isBoundPlace({ isBound, holdsResource }: Resolver, node: Expression): boolean {
  const root = accessRoot(node);
  return root.kind === "symbol" && isBound(root.variable) && holdsResource(node.type);
}

function firstNumber(resolver: Resolver, place: Expression): Expression {
  if (place.kind === "symbol") return int(resolver.numbering.first(place.variable), place.at);
  if (place.kind !== "index") throw new Unsupported("resources inside a buffer", place.at);
  return Numbering.elementNumber(firstNumber(resolver, place.base), place.index, place.type);
}

/** Bound places are left as they are until their parent shows that they are not used in place. */
function asNumbers(resolver: Resolver, node: Expression): Expression {
  if (isCombination(node))
    throw new Unsupported("way to keep a texture and a sampler together in a variable", node.at);
  return isBoundPlace(resolver, node)
    ? Numbering.numbersFrom(firstNumber(resolver, node), node.type)
    : node;
}

function isConstantPlace(node: Expression): boolean {
  let isConstant = true;
  mapIndexes(node, (index) => ((isConstant = false), index));
  return isConstant;
}

function usedResource(resolver: Resolver, node: Expression, original: Expression): Expression {
  if (isCombination(node) || (isBoundPlace(resolver, node) && isConstantPlace(node))) return node;
  const numbers = [...new Set(resolver.flow.candidates(original))];
  if (numbers.length === 0)
    throw new Unsupported("use for a resource variable that is never given a resource", node.at);
  const options = numbers.map((number) => ({
    number,
    resource: resolver.numbering.resource(number, node.at),
  }));
  const hasEffects = someNode(node, (part) => part.kind === "call" || targetsOf(part).length > 0);
  if (options.length === 1 && !hasEffects) return options[0].resource;
  const placeholder = local("choice", original.type, node.at);
  resolver.choices.set(placeholder.variable, { selector: asNumbers(resolver, node), options });
  return placeholder;
}

/** Whether the node works on the contents of the resources among its operands. */
function usesResources({ holdsResource }: Resolver, node: Statement): boolean {
  if (node.kind === "builtin" || node.kind === "member") return true;
  if (node.kind !== "construct" && node.kind !== "convert" && node.kind !== "assign") return false;
  return isCombination(node) || !holdsResource(node.type);
}

function resolveOperands(resolver: Resolver, node: Statement, original: Statement): Statement {
  const originals = childrenOf(original);
  const holds = (child: Statement): child is Expression =>
    isExpression(child) && resolver.holdsResource(child.type);
  if (!originals.some(holds) || (node.kind === "index" && isBoundPlace(resolver, node)))
    return node;
  const children = childrenOf(node).map((child, i) => {
    const before = originals[i];
    if (!holds(before) || !isExpression(child)) return child;
    const isUsed = resolver.isResource(before.type) && usesResources(resolver, original);
    return isUsed ? usedResource(resolver, child, before) : asNumbers(resolver, child);
  });
  return withChildren(node, children);
}

function resolveNode(resolver: Resolver, given: Statement, original: Statement): Statement {
  const node = resolveOperands(resolver, given, original);
  if (node.kind === "declaration") {
    const variable = numberVariable(resolver, node.variable);
    return variable === node.variable ? node : { ...node, variable };
  }
  if (!isExpression(node)) return node;
  const type = numberType(resolver, node.type);
  if (node.kind === "call")
    return { ...node, type, callee: numberSignature(resolver, node.callee) };
  if (type === node.type || isBoundPlace(resolver, node) || isCombination(node)) return node;
  if (node.kind === "convert") return compoundNode(type, "sequence", [node.operand], node.at);
  if (node.kind !== "symbol") return { ...node, type, qualifier: TEMPORARY };
  const variable = numberVariable(resolver, node.variable);
  return { ...node, type, qualifier: variable.qualifier, variable };
}

export function resolveResources(unit: Unit): Unit {
  const types = resourceTypesOf(unit);
  const numbering = new Numbering();
  const resolver: Resolver = {
    ...types,
    numbering,
    flow: new ResourceFlow(unit, types, numbering),
    numberTypes: new Map(),
    variables: new Map(),
    choices: new Map(),
  };
  const resolved = mapFunctions(
    rewriteUnit(unit, (node, original) => resolveNode(resolver, node, original)),
    (definition) => ({ ...definition, signature: numberSignature(resolver, definition.signature) }),
  );
  const globals = unit.globals.map((variable) => resolver.variables.get(variable) ?? variable);
  return dispatchChoices({ ...resolved, globals }, resolver.choices);
}
