/** An enumeration is its underlying integer type, with a scope of constants. */
import { ERROR, INT, isIntegerKind, type NumericType, type Scalar } from "@x/intermediate";
import { convertValue, evaluateDefault } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { inScope, type Context } from "../context.js";
import { constantEntity } from "../declarations/builtin-constants.js";
import { checkExpression, convertImplicitly } from "../expressions/index.js";
import { declare, lookupType } from "../lookup.js";
import { integerRequired } from "../messages.js";
import { setEntity, createScope, type QualifiedType, type TypeEntity } from "../symbols.js";
import { withFlavor, type Flavor } from "./flavors.js";
import { integerTypeRequired } from "./messages.js";
import { resolveTypeId, unqualified } from "./resolve.js";
import { spellType } from "./spell.js";

function underlyingType(context: Context, node: syntax.TypeId | null): NumericType {
  if (!node) return INT;
  const { type } = resolveTypeId(context, node);
  if (type.kind === "scalar" && isIntegerKind(type.scalar)) return type;
  if (type !== ERROR)
    context.log.report(integerTypeRequired, node, "an enumeration", spellType(context, type));
  return INT;
}

function givenValue(context: Context, node: syntax.Expression, type: NumericType): Scalar | null {
  const expression = convertImplicitly(context, checkExpression(context, node), type, node);
  const value = evaluateDefault(expression)?.values[0] ?? null;
  if (value === null && expression.type !== ERROR)
    context.log.report(integerRequired, node, "an enumerator's value");
  return value;
}

export function resolveEnum(context: Context, node: syntax.EnumSpecifier): QualifiedType {
  const { name, enumerators } = node;
  const known = enumerators
    ? context.scope.entities.get(name)
    : lookupType(context, { scope: null, name, templateArguments: null });
  const isDeclared = known?.kind === "type" && (!enumerators || known.scope?.entities.size === 0);
  const type = underlyingType(context, node.underlying);
  const scope = (isDeclared && known.scope) || createScope("namespace", context.scope, name);
  const own: Flavor = {
    kind: "enum",
    name: name || "int",
    key: `${scope.prefix}${node.at}`,
    scope,
  };
  const flavor = isDeclared ? known.flavor : own;
  const entity: TypeEntity = { kind: "type", ...unqualified(type), scope, flavor };
  if (!isDeclared) declare(context, name, entity, node);
  let next = 0n;
  for (const enumerator of enumerators ?? []) {
    const { value: given } = enumerator;
    const value =
      (given && inScope(context, scope, () => givenValue(context, given, type))) ??
      convertValue(next, type.scalar);
    next = BigInt(value) + 1n;
    const constant = constantEntity(enumerator.name, type, [value]);
    withFlavor(context, constant.variable, flavor);
    if (node.scoped)
      inScope(context, scope, () => declare(context, enumerator.name, constant, enumerator));
    else {
      setEntity(scope, enumerator.name, constant);
      declare(context, enumerator.name, constant, enumerator);
    }
  }
  return isDeclared ? known : entity;
}
