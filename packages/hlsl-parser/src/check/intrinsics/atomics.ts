/** The `Interlocked` functions, on buffers, groupshared memory and texels. */
import {
  builtinNode,
  isIntegerKind,
  scalarBits,
  scalarType,
  type Expression,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { assignResult } from "../expressions/assignment.js";
import { convertImplicitly } from "../expressions/conversions.js";
import { placeRoot, writable } from "../expressions/places.js";
import { isSingle } from "../expressions/promotion.js";
import { invalid, isInvalid, refuse, type Site, stable } from "../expressions/site.js";
import { claimSharedTarget } from "./atomic-parameters.js";
import { mapComponents } from "./build.js";
import { badAtomicTarget } from "./messages.js";
import { fixed, type IntrinsicTable } from "./rows.js";
import { PARAMETER } from "./signatures.js";

export interface Atomic {
  readonly operation: "Add" | "Min" | "Max" | "And" | "Or" | "Xor" | "Exchange" | "CompSwap";
  readonly operands: number;
  /** Whether an argument after the operands takes the value that was replaced. */
  readonly original: "optional" | "required" | "none";
}

const combining = (operation: Atomic["operation"]): Atomic => ({
  operation,
  operands: 1,
  original: "optional",
});

/** By what follows `Interlocked` in the name. */
export function atomics(): Record<string, Atomic> {
  return {
    Add: combining("Add"),
    Min: combining("Min"),
    Max: combining("Max"),
    And: combining("And"),
    Or: combining("Or"),
    Xor: combining("Xor"),
    Exchange: combining("Exchange"),
    CompareExchange: { operation: "CompSwap", operands: 2, original: "required" },
    CompareStore: { operation: "CompSwap", operands: 2, original: "none" },
  };
}

export function takesArguments({ operands, original }: Atomic, count: number): boolean {
  return (
    (count === operands && original !== "required") ||
    (count === operands + 1 && original !== "none")
  );
}

function takesFloats({ dialect }: Context, { operation }: Atomic): boolean {
  return operation === "Exchange" || (operation === "Add" && dialect.extraAtomics);
}

/** glslang takes vectors too. Each component is atomic on its own. */
function applyToComponents(
  site: Site,
  name: string,
  atomic: Atomic,
  target: Expression,
  args: Expression[],
): Expression {
  const { context, where } = site;
  const operands = args
    .slice(0, atomic.operands)
    .map((operand) => convertImplicitly(context, operand, target.type, where));
  if (operands.some(isInvalid)) return invalid(site.at);
  if (placeRoot(context, target)) return refuse(site, badAtomicTarget, name);
  const kept = [target, ...operands].map((argument) => stable(site, argument));
  const original = mapComponents(site, kept, (part, ...rest) =>
    applyAtomic(site, name, atomic, part, rest),
  );
  const receiver = args.at(atomic.operands);
  return receiver ? assignResult(site, receiver, original) : original;
}

/** `args` are the operands, and perhaps what takes the original value. */
export function applyAtomic(
  site: Site,
  name: string,
  atomic: Atomic,
  written: Expression,
  args: Expression[],
): Expression {
  const { context, where, at } = site;
  const target = writable(site, written);
  if (isInvalid(target)) return target;
  if (context.dialect.extraAtomics && target.type.kind === "vector" && target.type.rows > 1) {
    return applyToComponents(site, name, atomic, target, args);
  }
  const place = placeRoot(context, target);
  const texel = place?.kind === "builtin" && isSingle(place.type) ? place : null;
  const kind = isSingle(target.type) ? target.type.scalar : "bool";
  const operable =
    (isIntegerKind(kind) || (kind === "float" && takesFloats(context, atomic))) &&
    scalarBits(kind) >= 32;
  const format = texel?.args[0].qualifier.layout.format ?? "r32";
  if (
    !operable ||
    !/^r(32|64)/.test(format) ||
    !(place ? texel : claimSharedTarget(context, target))
  )
    return refuse(site, badAtomicTarget, name);
  const type = scalarType(kind);
  const operands = args
    .slice(0, atomic.operands)
    .map((operand) => convertImplicitly(context, operand, type, where, PARAMETER));
  const original = texel
    ? builtinNode(type, `imageAtomic${atomic.operation}`, [...texel.args, ...operands], at)
    : builtinNode(type, `atomic${atomic.operation}`, [target, ...operands], at);
  const receiver = args.at(atomic.operands);
  return receiver ? assignResult(site, receiver, original) : original;
}

export function atomicIntrinsics(): IntrinsicTable {
  const rows = Object.entries(atomics()).map(([ending, atomic]) => [
    `Interlocked${ending}`,
    fixed("void(any, ...)", (site, [target, ...args], _, { name }) =>
      takesArguments(atomic, args.length) ? applyAtomic(site, name, atomic, target, args) : null,
    ),
  ]);
  return Object.fromEntries(rows);
}
