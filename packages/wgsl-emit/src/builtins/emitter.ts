/** What the tables of built-in functions are made from. */
import type { BuiltinCall, BuiltinOperation } from "@x/intermediate";
import { call, temporary } from "../code.js";
import { helper, type Context } from "../context.js";
import { emitValues } from "../expressions/expression.js";
import { splat } from "../expressions/operators.js";
import { typeText } from "../types.js";

export type Emitter = (context: Context, node: BuiltinCall) => string;
export type Emitters = Partial<Record<BuiltinOperation, Emitter>>;

/**
 * WGSL refuses a call that it can fold, or whose constant bounds it can see, when the result is not
 * defined. Such constants become run-time values.
 */
export function argumentsOf(
  context: Context,
  { args }: BuiltinCall,
  count = args.length,
  isSuspect = false,
): string[] {
  const inputs = args.slice(0, count);
  const hides = isSuspect || inputs.every(({ kind }) => kind === "constant");
  return emitValues(context, inputs).map((code, i) =>
    hides && inputs[i].kind === "constant" ? temporary(context, code) : code,
  );
}

export function direct(name: string): Emitter {
  return (context, node) => call(name, argumentsOf(context, node));
}

/** WGSL wants every argument as wide as the result. */
export function widened(context: Context, node: BuiltinCall, isSuspect = false): string[] {
  return argumentsOf(context, node, node.args.length, isSuspect).map((code, i) =>
    splat(context, code, node.args[i].type, node.type),
  );
}

/** A function of the module. In `body`, the parameters are `a`, `b` and so on. */
export function polyfill(
  context: Context,
  name: string,
  parameterTypes: readonly string[],
  result: string,
  body: string,
): string {
  return helper(
    context,
    `${name} ${parameterTypes.join()}`,
    `${name}_${parameterTypes[0].replace(/\W+/g, "")}`,
    () => {
      const parameters = parameterTypes.map((type, i) => `${"abcd"[i]}: ${type}`);
      return `(${parameters.join(", ")}) -> ${result} {\n  ${body.replaceAll("\n", "\n  ")}\n}`;
    },
  );
}

/** A function whose arguments and result have the call's own types. */
export function defined(
  name: string,
  body: (node: BuiltinCall, result: string) => string,
): Emitter {
  return (context, node) => {
    const result = typeText(context, node.type);
    const types = node.args.map(({ type }) => typeText(context, type));
    return call(
      polyfill(context, name, types, result, body(node, result)),
      emitValues(context, node.args),
    );
  };
}
