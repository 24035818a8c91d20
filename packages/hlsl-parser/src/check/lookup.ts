/** Finds what a name stands for, and declares new names. */
import { ERROR, hasMembers, type Type } from "@x/intermediate";
import type { Where } from "@x/diagnostics";
import type * as syntax from "../syntax/index.js";
import { DECLTYPE } from "../type-names.js";
import type { Context } from "./context.js";
import { builtinConstant } from "./declarations/builtin-constants.js";
import { checkExpression } from "./expressions/expression.js";
import { redefinition } from "./messages.js";
import {
  type Entity,
  findFrom,
  findIn,
  findTypeFrom,
  isTypeLike,
  setEntity,
  type Scope,
} from "./symbols.js";
import { typeOfValue } from "./templates/arguments.js";
import { instantiate } from "./templates/instances.js";

type Filter = (entity: Entity) => boolean;

const isAnything: Filter = () => true;
const isScopeLike: Filter = (entity) => entity.kind === "namespace" || isTypeLike(entity);
const isTemplate: Filter = ({ kind }) => kind === "typeTemplate" || kind === "functions";

/** The scope that `name::` opens. */
export function scopeNamed(context: Context, name: syntax.TypeName): Scope | null {
  if (name.name === "") return context.globalScope;
  const entity = findInstance(context, name, isScopeLike);
  if (entity?.kind === "namespace") return entity.scope;
  if (entity?.kind !== "type") return null;
  return entity.scope ?? context.structs.get(entity.type)?.scope ?? null;
}

function find(context: Context, name: syntax.QualifiedName, filter: Filter): Entity | null {
  if (name.scope) {
    const scope = scopeNamed(context, name.scope);
    return scope && findIn(scope, name.name);
  }
  for (let scope: Scope | null = context.scope; scope; scope = scope.parent) {
    const entity = findIn(scope, name.name);
    if (entity && filter(entity)) return entity;
  }
  return null;
}

/** Inside an instance its name is a type, but with arguments it is still the template. */
export function lookupTemplate(context: Context, name: syntax.QualifiedName): Entity | null {
  return find(context, name, isTemplate);
}

function findInstance(context: Context, name: syntax.QualifiedName, filter: Filter): Entity | null {
  const { templateArguments } = name;
  const operand = name.name === DECLTYPE ? templateArguments?.[0] : undefined;
  if (operand && operand.kind !== "typeId")
    return typeOfValue(context, checkExpression(context, operand));
  const entity = find(context, name, templateArguments ? isTemplate : filter);
  if (entity?.kind !== "typeTemplate") return entity;
  return instantiate(context, entity, templateArguments ?? []);
}

/** A template of a type or a variable gives its instance; one of a function gives itself. */
export function lookup(context: Context, name: syntax.QualifiedName): Entity | null {
  const isLone = !name.scope && !name.templateArguments;
  const entity = isLone ? findFrom(context.scope, name.name) : null;
  if (entity && entity.kind !== "typeTemplate") return entity;
  return (
    (isLone && !entity ? null : findInstance(context, name, isAnything)) ?? builtinConstant(name)
  );
}

/** A variable does not hide a type: `Light Light; Light other;` is common. */
export function lookupType(context: Context, name: syntax.QualifiedName): Entity | null {
  if (name.scope || name.templateArguments) return findInstance(context, name, isTypeLike);
  const entity = findTypeFrom(context.scope, name.name);
  return entity?.kind === "typeTemplate" ? instantiate(context, entity, []) : entity;
}

export function spellName(name: syntax.QualifiedName): string {
  return name.scope ? `${spellName(name.scope)}::${name.name}` : name.name;
}

function typeOfEntity(entity: Entity): Type {
  if (entity.kind === "variable") return entity.variable.type;
  if (entity.kind === "type") return entity.type;
  const holder =
    entity.kind === "field"
      ? entity.owner.type
      : entity.kind === "blockMember"
        ? entity.block.type
        : ERROR;
  return "index" in entity && hasMembers(holder)
    ? (holder.members.at(entity.index)?.type ?? ERROR)
    : ERROR;
}

export function declare(context: Context, name: string, entity: Entity, where: Where): void {
  if (name === "") return;
  const { scope } = context;
  if (scope.entities.has(name)) context.log.report(redefinition, where, name);
  else setEntity(scope, name, entity);
  context.recorder?.declared.push({
    name,
    at: typeof where === "number" ? where : where.at,
    type: typeOfEntity(entity),
  });
}

/** The name that the module gives to what the current scope declares as `name`. */
export function fullName({ scope }: Context, name: string): string {
  return scope.prefix + name + (scope.instance?.spelling ?? "");
}
