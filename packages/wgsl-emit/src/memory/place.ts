/** A place is something that can be read in parts, and perhaps assigned to. */
import { hasMembers, indexedType, isNumeric, scalarType, type Type } from "@x/intermediate";
import { index, member, range, swizzle, type Expr } from "../syntax/expression.js";
import { fieldNames } from "../types.js";
import type { Holding, Stored } from "./stored.js";

export interface Reference {
  readonly kind: "reference";
  readonly type: Type;
  readonly expr: Expr;
  /** How it is held, unless as its type says. */
  readonly stored: Stored | null;
}

export type Place =
  | Reference
  /** Its members, elements, columns or components lie apart. */
  | { readonly kind: "parts"; readonly type: Type; readonly parts: readonly Place[] }
  /** One of several, chosen at run time. */
  | {
      readonly kind: "choice";
      readonly type: Type;
      readonly options: readonly Place[];
      readonly selector: Expr;
    };

export function reference(expr: Expr, type: Type, stored: Stored | null = null): Reference {
  return { kind: "reference", type, expr, stored: stored?.form === "plain" ? null : stored };
}

export function isPlain(place: Place): place is Reference & { stored: null } {
  return place.kind === "reference" && !place.stored;
}

function held(base: Expr, holding: Holding): Place {
  if ("field" in holding)
    return reference(member(base, holding.field), holding.stored.type, holding.stored);
  return {
    kind: "parts",
    type: holding.type,
    parts: holding.parts.map((part) => held(base, part)),
  };
}

function referencePart(place: Reference, position: Expr | number, type: Type): Place {
  const { expr, stored, type: whole } = place;
  if (hasMembers(whole) && typeof position === "number") {
    if (stored?.form === "struct") return held(expr, stored.members[position]);
    return reference(member(expr, fieldNames(whole)[position]), type);
  }
  if (stored?.form === "sequence") {
    const element = index(expr, position);
    return reference(stored.padded ? member(element, "value") : element, type, stored.element);
  }
  if (stored?.form === "transposed" && isNumeric(whole)) {
    const rows = reference(expr, stored.rows.type, stored.rows);
    const parts = range(whole.rows).map((row) => partOf(partOf(rows, row), position));
    return { kind: "parts", type, parts };
  }
  if (whole.kind !== "vector" && whole.kind !== "scalar")
    return reference(index(expr, position), type);
  if (whole.rows === 1) return place;
  const component =
    typeof position === "number" ? swizzle(expr, [position]) : index(expr, position);
  return reference(component, type, stored && { ...stored, type, text: "u32" });
}

/** A member, an element, a column or a component. */
export function partOf(place: Place, position: Expr | number): Place {
  const whole = place.type;
  const type = hasMembers(whole)
    ? whole.members[Number(position)].type
    : (indexedType(whole) ?? scalarType(isNumeric(whole) ? whole.scalar : "int"));
  if (place.kind === "reference") return referencePart(place, position, type);
  if (place.kind === "choice")
    return { ...place, type, options: place.options.map((option) => partOf(option, position)) };
  return typeof position === "number"
    ? place.parts[position]
    : { kind: "choice", type, options: place.parts, selector: position };
}
