/**
 * An atomic operation on a copy would be no atomic operation, so an `inout` parameter that one
 * works on is passed by reference. Legalization then gives the pointer its storage class.
 */
import {
  accessRoot,
  Flag,
  walkTree,
  withFlags,
  type Call,
  type Expression,
  type Variable,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { privateAtomicArgument } from "./messages.js";

/** The variable that holds the target, unless it lies in a buffer or behind a pointer. */
function holderOf(target: Expression): Variable | null {
  for (let node = target; "base" in node; node = node.base) {
    if (node.base.type.kind === "block" || node.base.type.kind === "reference") return null;
  }
  const root = accessRoot(target);
  return root.kind === "symbol" ? root.variable : null;
}

/** False for memory that no other invocation sees: a local variable, or a `static` one. */
export function claimSharedTarget({ expressions }: Context, target: Expression): boolean {
  const holder = holderOf(target);
  if (!holder) return true;
  const { storage } = holder.qualifier;
  if (holder.role === "this") return Boolean(expressions.atomicParameters.add(holder));
  if (storage === "inout" || storage === "out") {
    holder.qualifier = withFlags(holder.qualifier, Flag.spirvByReference);
    holder.passing = "original";
    expressions.atomicParameters.add(holder);
  }
  return storage !== "temporary" && storage !== "global" && storage !== "in";
}

/** Follows such parameters up through the callers, whose arguments must be shared memory too. */
export function checkAtomicArguments(context: Context): void {
  const { atomicParameters } = context.expressions;
  if (atomicParameters.size === 0) return;
  const calls: Call[] = [];
  for (const item of context.unit.items) {
    walkTree(item, (node) => {
      if (node.kind === "call") calls.push(node);
    });
  }
  for (const parameter of atomicParameters) {
    for (const { callee, args, at } of calls) {
      const index = callee.parameters.indexOf(parameter);
      if (index < 0 || claimSharedTarget(context, args[index])) continue;
      context.log.report(privateAtomicArgument, at, callee.name, parameter.name);
    }
  }
}
