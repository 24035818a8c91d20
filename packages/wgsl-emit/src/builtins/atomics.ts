/** Atomic operations. WGSL's are all relaxed, so scopes and semantics are dropped. */
import {
  isNumeric,
  type BuiltinCall,
  type BuiltinOperation,
  type Expression,
} from "@x/intermediate";
import { add, lacking, temporary, type Context } from "../context.js";
import { converted, emitAs } from "../expressions/construct.js";
import { emitValue } from "../expressions/expression.js";
import { placeOf } from "../expressions/place.js";
import { isTexelBuffer, texelBufferOf } from "../globals/textures.js";
import { load, store } from "../memory/access.js";
import { partOf, type Place } from "../memory/place.js";
import { addressOf, binary, call, identifier, member, type Expr } from "../syntax/expression.js";
import { tabled, type Emitter } from "./emitter.js";

type Action =
  | "Add"
  | "Sub"
  | "Min"
  | "Max"
  | "SignedMin"
  | "SignedMax"
  | "And"
  | "Or"
  | "Xor"
  | "Exchange"
  | "CompSwap"
  | "Load"
  | "Store";

const ON_MEMORY = {
  atomicAdd: "Add",
  atomicSubtract: "Sub",
  atomicMin: "Min",
  atomicMax: "Max",
  atomicSignedMin: "SignedMin",
  atomicSignedMax: "SignedMax",
  atomicAnd: "And",
  atomicOr: "Or",
  atomicXor: "Xor",
  atomicExchange: "Exchange",
  atomicCompSwap: "CompSwap",
  atomicLoad: "Load",
  atomicStore: "Store",
} as const;

const ON_IMAGES = {
  imageAtomicAdd: "Add",
  imageAtomicMin: "Min",
  imageAtomicMax: "Max",
  imageAtomicAnd: "And",
  imageAtomicOr: "Or",
  imageAtomicXor: "Xor",
  imageAtomicExchange: "Exchange",
  imageAtomicCompSwap: "CompSwap",
  imageAtomicLoad: "Load",
  imageAtomicStore: "Store",
} as const;

export const isAtomic = (op: BuiltinOperation): boolean => op in ON_MEMORY;
export const isImageAtomic = (op: BuiltinOperation): boolean => op in ON_IMAGES;

/** Tries to put `next(old)` in place of `old`, until it succeeds or `givesUp`. Returns the old value. */
function exchangeLoop(
  context: Context,
  pointer: Expr,
  first: Expr,
  next: (old: Expr) => Expr,
  givesUp?: (old: Expr) => Expr,
): Expr {
  const { at, names } = context;
  const [name, attempt] = [names.local("old"), names.local("attempt")];
  const old = identifier(name);
  const succeeded = member(identifier(attempt), "exchanged");
  add(context, { kind: "var", name, value: first });
  add(context, {
    kind: "loop",
    body: [
      {
        kind: "let",
        name: attempt,
        value: call("atomicCompareExchangeWeak", pointer, old, next(old)),
        at,
      },
      { kind: "assign", target: old, value: member(identifier(attempt), "old_value"), at },
    ],
    continuing: [
      { kind: "break if", value: givesUp ? binary(succeeded, "||", givesUp(old)) : succeeded, at },
    ],
  });
  return old;
}

const FLOAT_ACTIONS: Partial<Record<Action, (old: Expr, value: Expr) => Expr>> = {
  Add: (old, value) => binary(old, "+", value),
  Sub: (old, value) => binary(old, "-", value),
  Min: (old, value) => call("min", old, value),
  Max: (old, value) => call("max", old, value),
  Exchange: (_, value) => value,
};

function modify(
  context: Context,
  action: Action,
  pointer: Expr,
  isFloat: boolean,
  values: readonly Expr[],
): Expr {
  if (action === "SignedMin" || action === "SignedMax") {
    const value = temporary(context, call("i32", values[0]));
    const next = (old: Expr): Expr =>
      call("u32", call(action === "SignedMin" ? "min" : "max", call("i32", old), value));
    return exchangeLoop(context, pointer, call("atomicLoad", pointer), next);
  }
  if (!isFloat && action !== "CompSwap") return call(`atomic${action}`, pointer, values[0]);
  const [first, second] = values.map((value) => temporary(context, value));
  // WGSL's exchange may fail although the values are equal, and is then tried again.
  if (!isFloat)
    return exchangeLoop(
      context,
      pointer,
      first,
      () => second,
      (old) => binary(old, "!=", first),
    );
  const apply = FLOAT_ACTIONS[action] ?? lacking(context, "such atomic operation on floats");
  const next = (old: Expr): Expr => call("bitcast<u32>", apply(call("bitcast<f32>", old), first));
  return call("bitcast<f32>", exchangeLoop(context, pointer, call("atomicLoad", pointer), next));
}

function emitAtomic(
  context: Context,
  node: BuiltinCall,
  action: Action,
  place: Place,
  operands: readonly Expression[],
): Expr | undefined {
  const { type } = place;
  if (place.kind !== "reference" || place.stored?.form !== "atomic" || !isNumeric(type))
    return lacking(
      context,
      "atomic operations on anything but a scalar in a buffer or in workgroup memory",
    );
  if (action === "Load") return load(context, place);
  const values = operands
    .slice(0, action === "CompSwap" ? 2 : 1)
    .map((operand) => emitAs(context, operand, type));
  if (action === "Store") {
    store(context, place, values[0]);
    return undefined;
  }
  const old = modify(context, action, addressOf(place.expr), type.scalar === "float", values);
  if (node.type.kind !== "void") return converted(context, old, type, node.type);
  add(context, { kind: "assign", target: identifier("_"), value: old });
  return undefined;
}

const onMemory =
  (action: Action): Emitter =>
  (context, node) =>
    emitAtomic(context, node, action, placeOf(context, node.args[0], "write"), node.args.slice(1));

const onImage =
  (action: Action): Emitter =>
  (context, node) => {
    const [image, position, ...operands] = node.args;
    if (!isTexelBuffer(image)) lacking(context, "atomic operations on textures");
    const texel = partOf(
      texelBufferOf(context, image),
      temporary(context, emitValue(context, position)),
    );
    return emitAtomic(context, node, action, texel, operands);
  };

export function atomicEmitters() {
  return { ...tabled(ON_MEMORY, onMemory), ...tabled(ON_IMAGES, onImage) };
}
