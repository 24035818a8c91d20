/**
 * Vulkan allows no sampler in a structure. Under relaxed rules each one becomes a variable of its
 * own, named by its path (`lights[1].shadow`), and an `int` keeps its place in the structure.
 */
import { NO_POSITION, type Where } from "@x/diagnostics";
import {
  arrayType,
  binaryNode,
  BOOL,
  changed,
  conditionalNode,
  constantNode,
  constructNode,
  containsType,
  createVariable,
  hasEffects,
  innermostElement,
  INT,
  integerValue,
  isAccess,
  isOpaque,
  structType,
  symbolNode,
  type Expression,
  type Index,
  type Precision,
  type StructType,
  type Type,
  type Variable,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { errorExpression } from "../expressions/error.js";
import * as messages from "./messages.js";

/** Far more than any device can bind. */
const MOST_LIFTED = 4096;

/** Each structure has one stand-in, so that a uniform and a parameter of its type still match. */
const standIns = new WeakMap<StructType, StructType>();
const originals = new WeakMap<Type, StructType>();

export const placeholderName = (name: string): string => `/*${name}*/`;

export function withoutOpaqueMembers(type: Type): Type {
  if (!containsType(type, isOpaque)) return type;
  if (type.kind === "array")
    return arrayType(withoutOpaqueMembers(type.element), type.size, type.sizeExpression);
  if (type.kind !== "struct") return INT;
  let standIn = standIns.get(type);
  if (!standIn) {
    const members = type.members.map((member) => {
      const placeholder = isOpaque(innermostElement(member.type));
      const name = placeholder ? placeholderName(member.name) : member.name;
      return changed(member, { name, type: withoutOpaqueMembers(member.type), placeholder });
    });
    standIn = structType("struct", type.name, members, type.at);
    standIns.set(type, standIn);
    originals.set(standIn, type);
  }
  return standIn;
}

interface OpaquePart {
  readonly path: string;
  readonly type: Type;
  readonly precision: Precision;
}

function* opaqueParts(path: string, written: Type, precision: Precision): Generator<OpaquePart> {
  const type = originals.get(written) ?? written;
  if (isOpaque(type)) {
    yield { path, type, precision };
  } else if (type.kind === "struct") {
    for (const member of type.members)
      yield* opaqueParts(`${path}.${member.name}`, member.type, member.precision);
  } else if (
    type.kind === "array" &&
    (originals.has(innermostElement(type)) || containsType(type, isOpaque))
  ) {
    for (let i = 0; i < type.size; i++)
      yield* opaqueParts(`${path}[${i}]`, type.element, precision);
  }
}

function holdsOpaqueMembers(type: Type): boolean {
  return innermostElement(type).kind === "struct" && containsType(type, isOpaque);
}

/** A variable for each opaque member of a uniform or a parameter, in order. */
export function liftOpaqueMembers(
  context: Context,
  { name, type, qualifier, at }: Variable,
): Variable[] {
  const lifted: Variable[] = [];
  if (!holdsOpaqueMembers(type)) return lifted;
  for (const part of opaqueParts(name, type, "none")) {
    if (lifted.length === MOST_LIFTED) {
      context.log.report(messages.tooManyOpaqueMembers, at, name, MOST_LIFTED);
      break;
    }
    lifted.push(createVariable(part.path, part.type, qualifier, part.precision, at));
  }
  return lifted;
}

/** Adds a parameter for each opaque member. The types are still those that were written. */
export function withLiftedParameters(context: Context, parameters: Variable[]): Variable[] {
  if (!context.gathersUniforms || !parameters.some(({ type }) => holdsOpaqueMembers(type)))
    return parameters;
  return parameters.flatMap((parameter) => [parameter, ...liftOpaqueMembers(context, parameter)]);
}

/** Puts stand-ins in place of the structures whose opaque members were lifted. */
export function useStandIns(context: Context, parameters: readonly Variable[]): void {
  if (!context.gathersUniforms) return;
  for (const parameter of parameters) {
    if (innermostElement(parameter.type).kind === "struct")
      parameter.type = withoutOpaqueMembers(parameter.type);
  }
}

/** Null where an index is neither constant nor in `chosen`. */
function accessPath(expression: Expression, chosen: ReadonlyMap<Index, number>): string | null {
  if (expression.kind === "symbol") return expression.variable.name;
  if (expression.kind !== "member" && expression.kind !== "index") return null;
  const { type } = expression.base;
  const path = accessPath(expression.base, chosen);
  if (path === null) return null;
  if (expression.kind === "index") {
    const index = integerValue(expression.index) ?? chosen.get(expression);
    return index === undefined ? null : `${path}[${index}]`;
  }
  if (type.kind === "block") return type.members[expression.member].name;
  const original = originals.get(type);
  return original ? `${path}.${original.members[expression.member].name}` : null;
}

/** WebGL 1 lets a loop's index choose the structure, so there the result chooses among variables. */
function liftedValue(
  context: Context,
  access: Expression,
  suffix: string,
  chosen: ReadonlyMap<Index, number> = new Map(),
): Expression | null {
  const { at } = access;
  for (
    let node = access;
    context.webgl && context.version === 100 && isAccess(node);
    node = node.base
  ) {
    if (node.kind !== "index" || node.index.kind === "constant" || chosen.has(node)) continue;
    if (node.base.type.kind !== "array" || hasEffects(node.index)) return null;
    let result: Expression | null = null;
    for (let i = node.base.type.size - 1; i >= 0; i--) {
      const value = liftedValue(context, access, suffix, new Map(chosen).set(node, i));
      if (!value) return null;
      const isChosen = binaryNode(BOOL, "equal", node.index, constantNode(INT, [i], at), at);
      result = result ? conditionalNode(value.type, isChosen, value, result, at) : value;
    }
    return result;
  }
  const path = accessPath(access, chosen);
  const entry = path === null ? null : context.symbols.find(path + suffix);
  return entry?.kind === "variable" ? symbolNode(entry.variable, at) : null;
}

function unlifted(context: Context, { at }: Expression, where: Where): Expression {
  context.log.report(messages.unliftedMember, where);
  return errorExpression(at);
}

function selectsPlaceholder(access: Expression): boolean {
  while (access.kind === "index") access = access.base;
  return (
    access.kind === "member" &&
    access.base.type.kind === "struct" &&
    access.base.type.members[access.member].placeholder
  );
}

/** Gives the lifted variable in place of an access that ends at its placeholder. */
export function resolveLifted(context: Context, access: Expression, where: Where): Expression {
  if (!context.gathersUniforms || access.type !== INT || !selectsPlaceholder(access)) return access;
  const value = liftedValue(context, access, "") ?? unlifted(context, access, where);
  if (value.qualifier.storage === "uniform" && access.kind === "member") value.at = NO_POSITION;
  return value;
}

/** A member that is an array of samplers, as an array of its lifted elements. */
export function withLiftedElements(context: Context, access: Expression, where: Where): Expression {
  const { type, at } = access;
  if (type.kind !== "array" || !selectsPlaceholder(access)) return access;
  const elements = Array.from({ length: type.size }, (_, i) =>
    liftedValue(context, access, `[${i}]`),
  );
  if (!elements.every((element) => element !== null)) return unlifted(context, access, where);
  return constructNode(arrayType(elements[0].type, type.size), elements, at);
}

/** The arguments that follow a structure whose opaque members were lifted. */
export function liftedArguments(
  context: Context,
  argument: Expression,
  where: Where,
): Expression[] {
  const lifted: Expression[] = [];
  if (!originals.has(innermostElement(argument.type))) return lifted;
  for (const { path } of opaqueParts("", argument.type, "none")) {
    const value = liftedValue(context, argument, path);
    if (!value) return [unlifted(context, argument, where)];
    lifted.push(value);
  }
  return lifted;
}
