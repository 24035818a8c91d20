/**
 * Vulkan allows no sampler in a structure. Under relaxed rules each one becomes a variable of its
 * own, named by its path (`lights[1].shadow`), and an `int` keeps its place in the structure.
 */
import { NO_POSITION, type Where } from "@x/diagnostics";
import {
  arrayType,
  containsType,
  createVariable,
  innermostElement,
  INT,
  isOpaque,
  structType,
  symbolNode,
  type Expression,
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
      return { ...member, name, type: withoutOpaqueMembers(member.type), placeholder };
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
  if (!context.target.relaxed || !parameters.some(({ type }) => holdsOpaqueMembers(type)))
    return parameters;
  return parameters.flatMap((parameter) => [parameter, ...liftOpaqueMembers(context, parameter)]);
}

/** Puts stand-ins in place of the structures whose opaque members were lifted. */
export function useStandIns(context: Context, parameters: readonly Variable[]): void {
  if (!context.target.relaxed) return;
  for (const parameter of parameters) {
    if (innermostElement(parameter.type).kind === "struct")
      parameter.type = withoutOpaqueMembers(parameter.type);
  }
}

/** Null where an index is not constant. */
function accessPath(expression: Expression): string | null {
  if (expression.kind === "symbol") return expression.variable.name;
  if (expression.kind !== "member" && expression.kind !== "index") return null;
  const { type } = expression.base;
  const path = accessPath(expression.base);
  if (path === null) return null;
  if (expression.kind === "index")
    return expression.index.kind === "constant" ? `${path}[${expression.index.values[0]}]` : null;
  if (type.kind === "block") return type.members[expression.member].name;
  const original = originals.get(type);
  return original ? `${path}.${original.members[expression.member].name}` : null;
}

function liftedVariable(context: Context, path: string | null, where: Where): Variable | null {
  const entry = path === null ? null : context.symbols.find(path);
  if (entry?.kind === "variable") return entry.variable;
  context.log.report(messages.unliftedMember, where);
  return null;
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
  if (!context.target.relaxed || access.type !== INT || !selectsPlaceholder(access)) return access;
  const variable = liftedVariable(context, accessPath(access), where);
  if (!variable) return errorExpression(access.at);
  return symbolNode(variable, variable.qualifier.storage === "uniform" ? NO_POSITION : access.at);
}

/** The arguments that follow a structure whose opaque members were lifted. */
export function liftedArguments(
  context: Context,
  argument: Expression,
  where: Where,
): Expression[] {
  const lifted: Expression[] = [];
  if (!originals.has(innermostElement(argument.type))) return lifted;
  const root = accessPath(argument);
  for (const { path } of opaqueParts("", argument.type, "none")) {
    const variable = liftedVariable(context, root === null ? null : root + path, where);
    if (!variable) return [errorExpression(argument.at)];
    lifted.push(symbolNode(variable, argument.at));
  }
  return lifted;
}
