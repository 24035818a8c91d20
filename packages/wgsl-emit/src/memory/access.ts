/** Loads and stores. What is not held as its type says goes part by part, so padding keeps its bytes. */
import { isNumeric, isSpirvMatrix, type Type } from "@x/intermediate";
import { add, atRunTime, nested, reusable, temporary, type Context } from "../context.js";
import {
  addressOf,
  binary,
  call,
  construct,
  identifier,
  index,
  literal,
  type Expr,
} from "../syntax/expression.js";
import { arrayText, partTypes, typeText } from "../types.js";
import { partOf, reference, type Place } from "./place.js";

/** A longer array is copied in a loop. */
const MAX_SPELLED_OUT = 4;

function isLooped(place: Place): place is Place & { type: { size: number } } {
  return (
    place.kind === "reference" && place.type.kind === "array" && place.type.size > MAX_SPELLED_OUT
  );
}

function forEachElement(context: Context, count: number, emit: (position: Expr) => void): void {
  const name = context.names.local("i");
  const counter = identifier(name);
  const [body] = nested(context, () => emit(counter));
  const first = { kind: "var", name, value: literal(0) } as const;
  add(context, {
    kind: "for",
    first,
    condition: binary(counter, "<", literal(count)),
    step: { kind: "increment", target: counter },
    body,
  });
}

const isFloat = (type: Type): boolean => isNumeric(type) && type.scalar === "float";

function loadParts(context: Context, place: Place): Expr {
  const { type } = place;
  const text = typeText(context, type);
  if (!isLooped(place)) {
    const parts = partTypes(type).map((_, i) => load(context, partOf(place, i)));
    return type.kind === "vector" && type.rows === 1 ? parts[0] : construct(text, parts);
  }
  const name = context.names.local("copy");
  add(context, { kind: "var", name, type: text });
  forEachElement(context, place.type.size, (i) =>
    add(context, {
      kind: "assign",
      target: index(identifier(name), i),
      value: load(context, partOf(place, i)),
    }),
  );
  return identifier(name);
}

export function load(context: Context, place: Place): Expr {
  if (place.kind === "parts") return loadParts(context, place);
  if (place.kind === "choice") {
    const options = place.options.map((option) => load(context, option));
    return index(
      construct(arrayText(typeText(context, place.type), options.length), options),
      place.selector,
    );
  }
  const { expr, stored, type } = place;
  if (!stored) return expr;
  if (stored.form === "bool") return binary(expr, "!=", call(stored.text));
  if (stored.form === "transposed" && isSpirvMatrix(type))
    return call("transpose", load(context, reference(expr, stored.rows.type, stored.rows)));
  if (stored.form !== "atomic") return loadParts(context, place);
  const bits = call("atomicLoad", addressOf(expr));
  return isFloat(type) ? call("bitcast<f32>", bits) : bits;
}

function storeParts(context: Context, place: Place, value: Expr): void {
  // The value may read the place, so it is taken whole before any part is written.
  const isSingle = place.kind === "parts" && place.parts.length === 1;
  const source = reference(
    value.isConstant || isSingle ? reusable(context, value) : temporary(context, value),
    place.type,
  );
  const copy = (position: Expr | number): void =>
    store(context, partOf(place, position), load(context, partOf(source, position)));
  if (isLooped(place)) forEachElement(context, place.type.size, copy);
  else partTypes(place.type).forEach((_, i) => copy(i));
}

export function store(context: Context, place: Place, value: Expr): void {
  if (place.kind === "choice") {
    const source = temporary(context, value);
    const clauses = place.options.map((option, i, { length }) => ({
      labels: [i === length - 1 ? null : literal(i)],
      body: nested(context, () => store(context, option, source))[0],
    }));
    return add(context, { kind: "switch", selector: place.selector, clauses });
  }
  if (place.kind === "parts") return storeParts(context, place, value);
  const { expr: target, stored, type } = place;
  if (!stored) return add(context, { kind: "assign", target, value });
  if (stored.form === "bool")
    return add(context, { kind: "assign", target, value: call(stored.text, value) });
  if (stored.form === "transposed" && isSpirvMatrix(type))
    return store(
      context,
      reference(target, stored.rows.type, stored.rows),
      call("transpose", value),
    );
  if (stored.form !== "atomic") return storeParts(context, place, value);
  const bits = isFloat(type) ? call("bitcast<u32>", atRunTime(context, value)) : value;
  add(context, { kind: "call", call: call("atomicStore", addressOf(target), bits) });
}
