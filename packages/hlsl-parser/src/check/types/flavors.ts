/**
 * HLSL tells apart types that the intermediate form does not: `half` and `unorm float` from `float`,
 * an enumeration from its integer, a stream from its vertex, a rasterizer-ordered view from an RW one. A flavor stands beside such a type, and
 * beside an array, a texture or a buffer of it, so that overloads and templates can see it.
 */
import {
  innermostElement,
  isNumeric,
  type Expression,
  type Type,
  type Variable,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { isUntyped } from "../expressions/literals.js";
import { isNumber } from "../expressions/promotion.js";
import type { Entity, Scope } from "../symbols.js";
import { isResource } from "./buffers.js";
import { spellType, typeKey } from "./spell.js";

export interface Flavor {
  readonly kind: "narrow" | "normalized" | "enum" | "stream" | "ordered";
  readonly name: string;
  /** Two enumerations may share a name. */
  readonly key: string;
  /** The enumerators of an enumeration. */
  readonly scope?: Scope;
  /** What is left of `unorm half`, or of an ordered view, once it has been read. */
  readonly plain?: Flavor | undefined;
}

/** Where two meet in an operation, the later one wins. */
const NARROW = ["min12int", "min16int", "min16uint", "min10float", "min16float", "half"];

export function flavorNamed(kind: Flavor["kind"], name: string): Flavor {
  return { kind, name, key: name };
}

/** With 16-bit types, these words name types of the intermediate form. */
export function narrowFlavor({ dialect }: Context, word: string): Flavor | undefined {
  return NARROW.includes(word) && !dialect.enable16BitTypes
    ? flavorNamed("narrow", word)
    : undefined;
}

/** `range` is "unorm" or "snorm". */
export function normalizedFlavor(range: string, plain: Flavor | undefined): Flavor {
  return { ...flavorNamed("normalized", `${range} ${plain?.name ?? "float"}`), plain };
}

export function orderedFlavor(plain: Flavor | undefined): Flavor {
  return { kind: "ordered", name: "RasterizerOrdered", key: `ordered ${plain?.key ?? ""}`, plain };
}

export function flavorOf({ flavors }: Context, holder: Flavored): Flavor | undefined {
  return flavors.size > 0 ? flavors.get(holder) : undefined;
}

export type Flavored = Expression | Variable | Entity;

/** Only a resource is normalized or ordered: what is read from one is plain. */
function flavorFor(type: Type, flavor: Flavor): Flavor | undefined {
  const isRead =
    flavor.kind === "ordered"
      ? !isResource(innermostElement(type))
      : flavor.kind === "normalized" && isNumeric(type);
  return isRead ? flavor.plain && flavorFor(type, flavor.plain) : flavor;
}

/** A cast may give back its operand, so no flavor also takes an earlier one away. */
export function withFlavor<Holder extends Flavored>(
  { flavors }: Context,
  holder: Holder,
  flavor: Flavor | undefined,
): Holder {
  const own = flavor && "type" in holder ? flavorFor(holder.type, flavor) : flavor;
  if (own) flavors.set(holder, own);
  else if (flavors.size > 0) flavors.delete(holder);
  return holder;
}

/** A result is narrow if all the operands of its kind are. Untyped literals have no say. */
export function withCommonFlavor(
  context: Context,
  result: Expression,
  operands: readonly Expression[],
): Expression {
  if (context.flavors.size === 0 || !isNumber(result)) return result;
  const { scalar } = result.type;
  let widest: Flavor | undefined;
  for (let i = 0; i < operands.length; i++) {
    const operand = operands[i];
    if (!isNumber(operand) || operand.type.scalar !== scalar || isUntyped(operand)) continue;
    const flavor = flavorOf(context, operand);
    if (flavor?.kind !== "narrow") return withFlavor(context, result, undefined);
    if (!widest || NARROW.indexOf(flavor.name) > NARROW.indexOf(widest.name)) widest = flavor;
  }
  return withFlavor(context, result, widest);
}

/** Equal exactly for lists of the same types. */
export function flavoredKey(context: Context, list: readonly (Variable | Expression)[]): string {
  let key = "";
  for (let i = 0; i < list.length; i++)
    key += `${typeKey(context, list[i].type)}${flavorOf(context, list[i])?.key ?? ""},`;
  return key;
}

export function spellFlavored(context: Context, type: Type, flavor: Flavor | undefined): string {
  const plain = spellType(context, type);
  if (!flavor) return plain;
  if (flavor.kind === "ordered")
    return spellFlavored(context, type, flavor.plain).replace(/^RW/, flavor.name);
  return flavor.kind === "stream"
    ? `${flavor.name}<${plain}>`
    : plain.replace(/\b(float|u?int(\d\d_t)?)(?![a-z_])/, flavor.name);
}
