/** Conversions and constructors. A matrix is only ever built from its columns. */
import {
  hasMembers,
  isNumeric,
  type Construction,
  type Conversion,
  type Expression,
  type Type,
} from "@x/intermediate";
import { atRunTime, reusable, type Context } from "../context.js";
import { checkLimit } from "../limits.js";
import { load } from "../memory/access.js";
import { partOf, reference } from "../memory/place.js";
import { call, construct, leading, type Expr } from "../syntax/expression.js";
import { asScalar, componentsOf, partTypes, typeText } from "../types.js";
import { emitValue } from "./expression.js";

/** Structures of two names can have the same members: a buffer and its contents, say. */
export function converted(context: Context, value: Expr, from: Type, to: Type): Expr {
  const text = typeText(context, to);
  if (from === to || text === typeText(context, from)) return value;
  if (isNumeric(to) && to.kind !== "matrix")
    return call(text, to.scalar === "float16" ? atRunTime(context, value) : value);
  const source = reference(reusable(context, value), from);
  const parts = partTypes(to).map((type, i) => {
    const part = partOf(source, i);
    return converted(context, load(context, part), part.type, type);
  });
  return construct(text, parts);
}

export function emitAs(context: Context, node: Expression, type: Type): Expr {
  return converted(context, emitValue(context, node), node.type, type);
}

export function emitConversion(context: Context, { type, operand }: Conversion): Expr {
  return emitAs(context, operand, type);
}

export function emitConstruction(context: Context, { type, args }: Construction): Expr {
  const text = typeText(context, type);
  if (!isNumeric(type) || type.kind === "matrix") {
    const types = partTypes(type);
    const [only] = args;
    const isCopy =
      args.length === 1 &&
      (types.length !== 1 || (hasMembers(only.type) && typeText(context, only.type) === text));
    if (isCopy) return emitAs(context, only, type);
    checkLimit("constructorArguments", args.length, context.at);
    return construct(
      text,
      args.map((part, i) => emitAs(context, part, types[i])),
    );
  }
  let room = type.rows;
  const parts = args.flatMap((argument) => {
    const size = componentsOf(argument.type);
    const taken = Math.min(size, room);
    room -= taken;
    if (taken === 0) return [];
    const value = emitValue(context, argument);
    const safe =
      type.scalar === "float16" && argument.kind !== "constant" ? atRunTime(context, value) : value;
    return [leading(asScalar(context, safe, argument.type, type.scalar), size, taken)];
  });
  return parts.length === 1 && room === 0 ? parts[0] : construct(text, parts);
}
