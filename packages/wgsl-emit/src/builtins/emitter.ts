/** What the tables of built-in functions are made from. */
import type { BuiltinCall, BuiltinOperation } from "@x/intermediate";
import { atRunTime, helper, lacking, type Context } from "../context.js";
import { converted } from "../expressions/construct.js";
import { emitValues } from "../expressions/expression.js";
import { placeOf } from "../expressions/place.js";
import { store } from "../memory/access.js";
import { construct, invoke, type Expr } from "../syntax/expression.js";
import { splat, typeText } from "../types.js";

/** Gives nothing for a call that has no result. */
export type Emitter = (context: Context, node: BuiltinCall) => Expr | undefined;

/** A row for each of `ops`, all alike. */
export function rows<const Op extends BuiltinOperation>(
  ops: readonly Op[],
  make: (op: Op) => Emitter,
): Record<Op, Emitter> {
  return Object.fromEntries(ops.map((op) => [op, make(op)])) as Record<Op, Emitter>;
}

/** A row for each entry of `table`. */
export function tabled<Op extends BuiltinOperation, const Value>(
  table: Record<Op, Value>,
  make: (value: Value) => Emitter,
): Record<Op, Emitter> {
  return rows(Object.keys(table) as Op[], (op) => make(table[op]));
}

/** `what` completes "WebGPU has no". */
export function refused<const Op extends BuiltinOperation>(
  what: string,
  ops: readonly Op[],
): Record<Op, Emitter> {
  return rows(ops, () => (context) => lacking(context, what));
}

/**
 * WGSL refuses a call that it can fold, or whose constant bounds it can see, when the result is not
 * defined. Such constants become run-time values.
 */
export function argumentsOf(
  context: Context,
  { args }: BuiltinCall,
  count = args.length,
  isSuspect = false,
): Expr[] {
  const values = emitValues(context, args.slice(0, count));
  const hides = isSuspect || values.every(({ isConstant }) => isConstant);
  return hides ? values.map((value) => atRunTime(context, value)) : values;
}

export function direct(name: string): Emitter {
  return (context, node) => construct(name, argumentsOf(context, node));
}

/** WGSL wants every argument as wide as the result. */
export function widened(context: Context, node: BuiltinCall, isSuspect = false): Expr[] {
  return argumentsOf(context, node, node.args.length, isSuspect).map((value, i) =>
    splat(context, value, node.args[i].type, node.type),
  );
}

/** A function of the module, whose arguments and result have the call's own types. */
export function defined(
  name: string,
  body: string | ((context: Context, node: BuiltinCall, result: string) => string),
): Emitter {
  return (context, node) => {
    const result = typeText(context, node.type);
    const types = node.args.map(({ type }) => typeText(context, type));
    const text = typeof body === "string" ? body : body(context, node, result);
    return invoke(helper(context, name, types, result, text), emitValues(context, node.args));
  };
}

/** Stores to an `out` argument a value with the components of the first argument, or of `like`. */
export function output(
  context: Context,
  { args }: BuiltinCall,
  index: number,
  value: Expr,
  like = args[0].type,
): void {
  store(
    context,
    placeOf(context, args[index], "write"),
    converted(context, value, like, args[index].type),
  );
}
