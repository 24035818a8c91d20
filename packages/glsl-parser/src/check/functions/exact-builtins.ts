/**
 * Listing a built-in function's overloads is the dearest part of a call, and most calls match one
 * of a few exactly. Unless the shader has declared the name, the overloads are those that the
 * variety has with any extension, so the matches are kept there.
 */
import { isNumeric, type Expression } from "@x/intermediate";
import type { BuiltinFunction } from "../builtin-functions/index.js";
import type { Context } from "../context.js";

export function recallExact(
  context: Context,
  name: string,
  args: readonly Expression[],
): BuiltinFunction | null {
  const overloads = context.variety.overloads.get(name);
  if (!overloads) return null;
  for (let choice = 0; choice < overloads.length; choice++) {
    const { parameters } = overloads[choice];
    if (parameters.length !== args.length) continue;
    let i = 0;
    while (i < args.length && parameters[i].type === args[i].type) i++;
    if (i === args.length) return overloads[choice];
  }
  return null;
}

/** Only overloads of interned types are kept: any other type belongs to one shader. */
export function rememberExact({ variety }: Context, name: string, overload: BuiltinFunction): void {
  const isInterned = overload.parameters.every(
    ({ type }) => isNumeric(type) || type.kind === "image",
  );
  // A variadic function has no end of overloads.
  if (isInterned && !overload.variadic)
    variety.overloads.set(name, [...(variety.overloads.get(name) ?? []), overload]);
}
