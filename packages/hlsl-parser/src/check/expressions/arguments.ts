/** Passes arguments: converts those that go in, and copies back those that come out. */
import type { Where } from "@x/diagnostics";
import {
  accessRoot,
  callNode,
  compoundNode,
  containsType,
  Flag,
  isNumeric,
  sameType,
  VOID,
  walkTree,
  type Expression,
  type Type,
  type Variable,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { defineNumberedType } from "../declarations/numbered-types.js";
import { isBulky, listParameters } from "../declarations/signatures.js";
import { counterOf, gatherFlattened, isFlattened } from "../flatten.js";
import { noCounter } from "../methods/messages.js";
import type { UserFunction } from "../symbols.js";
import { isResource } from "../types/buffers.js";
import { flavorOf, spellFlavored, withFlavor } from "../types/flavors.js";
import { assign } from "./assignment.js";
import { basePath, convertImplicitly, followPath } from "./conversions.js";
import { pinned, placeRoot, writable } from "./places.js";
import { lendShared } from "./shared-arguments.js";
import { invalid, isInvalid, isRepeatable, openSite, spill, temporary, type Site } from "./site.js";

export function spellArguments(context: Context, args: readonly (Expression | Variable)[]): string {
  return args.map((item) => spellFlavored(context, item.type, flavorOf(context, item))).join(", ");
}

/** An l-value of `type` for a callee to write. What must follow the call is added to `after`. */
export function passOut(
  site: Site,
  argument: Expression,
  type: Type,
  reads: boolean,
  after: Expression[],
  mustCopy = false,
): Expression {
  const { context, where } = site;
  const checked = writable(site, argument);
  if (isInvalid(checked)) return checked;
  const ordinary =
    !mustCopy && placeRoot(context, checked) === null && !isFlattened(context, checked);
  if (ordinary && sameType(checked.type, type)) return checked;
  const path = basePath(context, checked.type, type);
  if (ordinary && path) return followPath(site, checked, path);
  const target = reads || !isRepeatable(checked) ? pinned(site, checked) : checked;
  const copy = temporary("tempArg", type, site.at);
  if (reads) site.steps.push(assign(context, copy, target, where));
  after.push(assign(context, target, copy, where));
  return copy;
}

/** The site's steps, the call, and what copies its arguments back. The value is the call's. */
export function completeCall(
  site: Site,
  call: Expression,
  after: readonly Expression[],
): Expression {
  if (after.some(isInvalid)) return invalid(site.at);
  if (after.length === 0 && site.steps.length === 0) return call;
  const kept = after.length > 0 && call.type !== VOID ? [spill(site, call, "tempReturn")] : [];
  if (kept.length === 0) site.steps.push(call);
  return compoundNode(call.type, "comma", [...site.steps, ...after, ...kept], site.at);
}

/** Shaders mark a resource `inout` to write what it holds. The handle itself is never written back. */
function isBoundResource(argument: Expression): boolean {
  const { storage } = accessRoot(argument).qualifier;
  return (storage === "uniform" || storage === "buffer") && containsType(argument.type, isResource);
}

/** Whether nothing but this argument can reach its variable while the call runs. */
function isUnaliased(argument: Expression, all: readonly Expression[]): boolean {
  if (argument.kind !== "symbol" || argument.variable.role === "this") return false;
  const { variable } = argument;
  let mentions = 0;
  for (const other of all)
    walkTree(
      other,
      (node) => void (mentions += Number(node.kind === "symbol" && node.variable === variable)),
    );
  return mentions === 1 && ["temporary", "in", "out", "inout"].includes(variable.qualifier.storage);
}

function passArgument(
  site: Site,
  argument: Expression,
  parameter: Variable,
  all: readonly Expression[],
  after: Expression[],
) {
  const { type, qualifier } = parameter;
  if (type === argument.type && qualifier.storage === "in" && isNumeric(type)) return argument;
  const mustCopy =
    !lendShared(site.context, argument, parameter) &&
    isBulky(parameter) &&
    !(qualifier.flags & Flag.spirvByReference) &&
    !isUnaliased(argument, all);
  const { storage } = qualifier;
  const isWritten = storage === "out" || storage === "inout";
  if (isWritten && !isBoundResource(argument))
    return passOut(site, argument, type, storage === "inout", after, mustCopy);
  const converted = convertImplicitly(site.context, argument, type, site.where, qualifier);
  const whole = gatherFlattened(site.context, converted, site.at);
  return isWritten && !isInvalid(whole) ? spill(site, whole, "tempArg") : whole;
}

/** A method may write to its object, so one that is not a variable of its own is copied. */
function passObject(site: Site, object: Expression, self: Variable): Expression {
  const base = convertImplicitly(site.context, object, self.type, site.where);
  const whole = gatherFlattened(site.context, base, site.at);
  return whole.kind === "symbol" || "base" in whole ? whole : spill(site, whole, "@object");
}

/** A read-only buffer can be the argument for a writable one, but has no counter to go with it. */
function passCounter(
  { context, where, at }: Site,
  callee: UserFunction,
  buffer: Expression,
): Expression {
  const counter = counterOf(context, buffer, at);
  if (!counter && !isInvalid(buffer)) context.log.report(noCounter, where, callee.signature.name);
  return counter ?? invalid(at);
}

/** Calls a declared function. For a method that is not static, `object` is its `this`. */
export function callFunction(
  context: Context,
  callee: UserFunction,
  args: readonly Expression[],
  where: Where,
  object: Expression | null = null,
): Expression {
  const { typeDefinition } = callee.resultTraits;
  if (typeDefinition) return defineNumberedType(context, typeDefinition, callee, args, where);
  const site = openSite(context, where);
  if (!callee.defined) listParameters(context, callee);
  const caller = context.current?.function;
  if (caller && (!callee.defined || callee === caller)) context.earlyCallers.add(caller.signature);
  const passed = callee.self && object ? [passObject(site, object, callee.self)] : [];
  if (callee.self && context.counters.has(callee.self))
    passed.push(passCounter(site, callee, passed[0]));
  const after: Expression[] = [];
  const all = object ? [object, ...args] : args;
  for (let i = 0; i < callee.parameters.length; i++) {
    const parameter = callee.parameters[i];
    const argument = args[i] ?? callee.defaults[i]?.() ?? invalid(site.at);
    const value = passArgument(site, argument, parameter, all, after);
    passed.push(value);
    if (context.counters.size > 0 && context.counters.has(parameter))
      passed.push(passCounter(site, callee, value));
  }
  if (passed.some(isInvalid)) return invalid(site.at);
  const call = completeCall(site, callNode(callee.signature, passed.slice(), site.at), after);
  return withFlavor(context, call, callee.resultFlavor);
}
