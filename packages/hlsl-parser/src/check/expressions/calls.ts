/** Finds what a call means: a declared function, a method, an operator or an intrinsic. */
import { NO_POSITION, suggest } from "@x/diagnostics";
import { sameType, type Expression, type Type } from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { callIntrinsic, intrinsicNames, tryIntrinsic } from "../intrinsics/index.js";
import { lookup } from "../lookup.js";
import { callObjectMethod } from "../methods/index.js";
import { findIn, type Entity, type FunctionsEntity, type UserFunction } from "../symbols.js";
import { flavorOf, withFlavor } from "../types/flavors.js";
import { spellType } from "../types/spell.js";
import { checkMember, structOf } from "./access.js";
import { callFunction, spellArguments } from "./arguments.js";
import { withOtherNamespaces } from "./candidates.js";
import { castTo, construct } from "./constructors.js";
import { canConvert, convertImplicitly } from "./conversions.js";
import { checkEach, checkExpression } from "./expression.js";
import {
  ambiguousCall,
  noMatchingOverload,
  noSuchMember,
  notCallable,
  unknownFunction,
} from "./messages.js";
import { selfValue, visibleNames } from "./names.js";
import { keepsShapes, selectFunction } from "./overloads.js";
import { invalid, isInvalid, openSite, refuse, type Site } from "./site.js";

/** What the source wrote between a callee's name and the closing parenthesis. */
export interface Invocation {
  readonly name: string;
  readonly templateArguments: syntax.TemplateArgument[] | null;
  readonly args: Expression[];
  /** For a method, what it is called on. */
  readonly object: Expression | null;
}

function declaration(context: Context, { signature, parameters }: UserFunction): string {
  return `${signature.name}(${spellArguments(context, parameters)})`;
}

const MOST_CANDIDATES_SHOWN = 8;

function refuseCall(
  site: Site,
  functions: FunctionsEntity,
  { name, args }: Invocation,
  ambiguous: boolean,
) {
  const { context } = site;
  const report = context.log.report(
    ambiguous ? ambiguousCall : noMatchingOverload,
    site.where,
    name,
    spellArguments(context, args),
  );
  for (const candidate of functions.overloads.slice(0, MOST_CANDIDATES_SHOWN)) {
    report.note(`'${declaration(context, candidate)}' is declared here`, candidate.signature.at);
  }
  for (const { declaration } of functions.templates.slice(0, MOST_CANDIDATES_SHOWN))
    report.note(`a template '${name}' is declared here`, declaration.at);
  return invalid(site.at);
}

function callDeclared(site: Site, functions: FunctionsEntity, call: Invocation): Expression {
  const { object } = call;
  const { best, ambiguous } = selectFunction(site, functions, call.templateArguments, call.args);
  // A declared function overloads an intrinsic of the same name, and does not hide it.
  const settled = best && !ambiguous && keepsShapes(best, call.args);
  const intrinsic = settled || object ? null : tryIntrinsic(site, call);
  if (intrinsic) return intrinsic;
  if (!best || ambiguous) return refuseCall(site, functions, call, ambiguous);
  if (typeof site.where !== "number")
    site.context.recorder?.callees.set(site.where, best.signature);
  const self =
    best.self && (object ?? { ...selfValue(site, call.name, best.self.type), at: NO_POSITION });
  return self && isInvalid(self)
    ? self
    : callFunction(site.context, best, call.args, site.where, self);
}

const isStruct = ({ type }: Expression): boolean => type.kind === "struct";

/** `operator+` and the like, if the first operand's structure or a visible scope declares one. */
export function callOperator(
  site: Site,
  operator: string,
  operands: Expression[],
): Expression | null {
  const { context } = site;
  if (!operands.some(isStruct) || operands.some(isInvalid)) return null;
  const name = `operator${operator}`;
  const [object, ...args] = operands;
  const struct = structOf(context, object);
  const method = struct && findIn(struct.scope, name);
  if (method?.kind === "functions")
    return callDeclared(site, method, { name, templateArguments: null, args, object });
  const free = lookup(context, { scope: null, name, templateArguments: null });
  if (free?.kind !== "functions") return null;
  const { best } = selectFunction(site, free, null, operands);
  return best && !best.self ? callFunction(context, best, operands, site.where) : null;
}

/** Calls a structure's `operator T()`, if it has one that serves. */
export function convertByOperator(site: Site, value: Expression, type: Type): Expression | null {
  const { context, where } = site;
  const struct = structOf(context, value);
  const entity = struct && findIn(struct.scope, "operator");
  if (entity?.kind !== "functions") return null;
  const chosen =
    entity.overloads.find(({ signature }) => sameType(signature.returnType, type)) ??
    entity.overloads.find(({ signature }) => canConvert(context, signature.returnType, type));
  return chosen
    ? convertImplicitly(context, callFunction(context, chosen, [], where, value), type, where)
    : null;
}

function callValue(site: Site, callee: Expression, args: Expression[]): Expression {
  if (isInvalid(callee)) return callee;
  return (
    callOperator(site, "()", [callee, ...args]) ??
    refuse(site, notCallable, spellType(site.context, callee.type))
  );
}

function callName(site: Site, callee: syntax.Identifier, args: Expression[]): Expression {
  const { context, where } = site;
  const found = lookup(context, callee);
  const entity =
    context.hasNamespaces && !callee.scope
      ? withOtherNamespaces(context, callee.name, found, args)
      : found;
  const name = callee.scope?.name === "vk" ? `vk::${callee.name}` : callee.name;
  const call = { name, templateArguments: callee.templateArguments, args, object: null };
  if (entity?.kind === "functions") return callDeclared(site, entity, call);
  if (entity?.kind === "type") {
    const made =
      args.length === 1
        ? castTo(context, args[0], entity.type, where)
        : construct(context, entity.type, args, where);
    return withFlavor(context, made, entity.flavor);
  }
  const isFunctor = entity?.kind === "variable" && entity.variable.type.kind === "struct";
  const intrinsic = isFunctor ? null : callIntrinsic(site, call);
  if (intrinsic) return intrinsic;
  return entity
    ? callValue(site, checkExpression(context, callee), args)
    : refuseName(site, callee, name);
}

function refuseName(site: Site, callee: syntax.Identifier, name: string): Expression {
  const { context } = site;
  const report = context.log.report(unknownFunction, callee, name);
  suggest(report, name, () => [...visibleNames(context, ["functions"]), ...intrinsicNames()]);
  return invalid(site.at);
}

/** What the name in `object.Base::name` means. */
export function qualifiedMember(context: Context, node: syntax.Member): Entity | null {
  const base = node.base && lookup(context, node.base);
  return base?.kind === "type" && base.scope ? findIn(base.scope, node.name) : null;
}

const READS = /^(Sample|Gather|Load|Consume)/;

function callMember(
  site: Site,
  callee: syntax.Member,
  object: Expression,
  args: Expression[],
): Expression {
  const { context } = site;
  const { name, templateArguments } = callee;
  const call = { name, templateArguments, args, object };
  const builtIn = callObjectMethod(site, object, call);
  // What is read from a texture or a buffer has the flavor of its elements.
  if (builtIn) {
    const flavor = flavorOf(context, object);
    return withFlavor(context, builtIn, flavor && READS.test(name) ? flavor : undefined);
  }
  const struct = structOf(context, object);
  const entity = qualifiedMember(context, callee) ?? (struct && findIn(struct.scope, name));
  if (entity?.kind === "functions") return callDeclared(site, entity, call);
  if (entity) return callValue(site, checkMember(site, object, name, entity), args);
  return refuse(site, noSuchMember, spellType(context, object.type), name);
}

export function checkCall(context: Context, node: syntax.Call): Expression {
  const { callee } = node;
  const site = openSite(context, node);
  const subject =
    callee.kind === "identifier"
      ? null
      : checkExpression(context, callee.kind === "member" ? callee.object : callee);
  const args = checkEach(context, node.arguments);
  if (args.some(isInvalid) || (subject && isInvalid(subject))) return invalid(site.at);
  if (!subject) return callName(site, callee as syntax.Identifier, args);
  return callee.kind === "member"
    ? callMember(site, callee, subject, args)
    : callValue(site, subject, args);
}
