/** Reads a row's signature, and fits arguments to it. */
import {
  FLOAT,
  isFloatKind,
  isUnsignedKind,
  scalarOrVectorType,
  scalarType,
  TEMPORARY,
  VOID,
  withScalar,
  withStorage,
  type Expression,
  type NumericType,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import { canReshape, convertImplicitly } from "../expressions/conversions.js";
import {
  commonKind,
  commonShape,
  isNumber,
  isSingle,
  type Numeric,
} from "../expressions/promotion.js";
import type { Site } from "../expressions/site.js";
import type { Row } from "./rows.js";

interface Slot {
  /** Null for the generic kind. */
  readonly kind: ScalarKind | null;
  /** A number of components, or how it takes the generic shape. */
  readonly shape: number | "T" | "V" | "M" | "T|S" | "any" | "void";
}

export interface Signature {
  readonly result: Slot;
  readonly parameters: readonly Slot[];
  readonly variadic: boolean;
  /** Every parameter has the generic kind and the generic shape. */
  readonly isUniform: boolean;
}

/** Arguments converted to one instance of a signature. */
export interface Fit {
  readonly args: Expression[];
  /** For one row, when `byRows` is set. */
  readonly result: Type;
  readonly byRows: boolean;
}

/** The qualifier of an intrinsic's parameter, which a reshaped argument takes. */
export const PARAMETER = /* @__PURE__ */ withStorage(TEMPORARY, "in");

const signatures = new Map<string, Signature>();

const SHAPES = ["T", "V", "M", "T|S", "void"] as const;

function parseSlot(text: string): Slot {
  const [, kind, size] = /^(S|bool|double|(?:float|u?int)(?:16|64)?)([2-4#]?)$/.exec(text) ?? [];
  if (!kind) return { kind: null, shape: SHAPES.find((shape) => shape === text) ?? "any" };
  return {
    kind: kind === "S" ? null : (kind as ScalarKind),
    shape: size === "#" ? "T" : Number(size || 1),
  };
}

const isGeneric = ({ kind, shape }: Slot): boolean =>
  kind === null && typeof shape !== "number" && shape !== "any" && shape !== "void";

function signatureOf(text: string): Signature {
  let signature = signatures.get(text);
  if (!signature) {
    const [result, ...parameters] = text.split(/\(|, |\)/).filter((part) => part && part !== "...");
    const slots = parameters.map(parseSlot);
    const variadic = text.includes("...");
    const isUniform = !variadic && slots.length > 0 && slots.every(isGeneric);
    signature = { result: parseSlot(result), parameters: slots, variadic, isUniform };
    signatures.set(text, signature);
  }
  return signature;
}

/** The arguments' common kind if the row has it, and otherwise the nearest that it has. */
function deduceKind(
  site: Site,
  args: readonly Numeric[],
  allowed: readonly ScalarKind[],
): ScalarKind {
  const common = commonKind(args);
  const floating = isFloatKind(common);
  const widened = floating ? "float" : isUnsignedKind(common) ? "uint" : "int";
  // glslang's intrinsics compute 16-bit floats in 32 bits.
  const widens = site.context.dialect.widensHalfIntrinsics && common === "float16";
  if (!widens && allowed.includes(common)) return common;
  const choices: ScalarKind[] = [widened, common, floating ? "uint" : "int", "uint", "float"];
  return choices.find((kind) => allowed.includes(kind)) ?? allowed[0];
}

function typeOfSlot({ kind, shape }: Slot, genericType: NumericType): NumericType {
  if (kind === null && typeof shape !== "number") return genericType;
  const scalar = kind ?? genericType.scalar;
  return typeof shape === "number"
    ? scalarOrVectorType(scalar, shape)
    : withScalar(genericType, scalar);
}

function deduce(
  site: Site,
  row: Row,
  slots: readonly Slot[],
  args: readonly Expression[],
): NumericType | null {
  const ofKind: Numeric[] = [];
  let shared: NumericType | null = null;
  for (let i = 0; i < slots.length; i++) {
    const { kind, shape } = slots[i];
    const argument = args[i];
    if (shape === "any") continue;
    if (!isNumber(argument)) return null;
    if (kind === null) ofKind.push(argument);
    if (typeof shape === "number") continue;
    const { type } = argument;
    shared = commonShape(shared ?? (type.kind === "matrix" ? type : FLOAT), type);
    if (!shared) return null;
  }
  const shape = shared ?? FLOAT;
  if (shape.kind === "matrix" && slots.some((slot) => slot.shape === "V")) return null;
  return withScalar(shape, deduceKind(site, ofKind, row.kinds));
}

function typeOfParameter(slot: Slot, genericType: NumericType, given: Type): NumericType | null {
  if (slot.shape === "any") return null;
  return slot.shape === "T|S" && isSingle(given)
    ? scalarType(genericType.scalar)
    : typeOfSlot(slot, genericType);
}

/** The type of the arguments, where they all have the same one and the row takes it as it is. */
function sharedType({ kinds }: Row, args: readonly Expression[]): NumericType | null {
  const { type } = args[0];
  if (type.kind !== "scalar" && (type.kind !== "vector" || type.rows === 1)) return null;
  for (let i = 1; i < args.length; i++) if (args[i].type !== type) return null;
  return type.scalar === "float" && kinds.includes("float") ? type : null;
}

const takesWholeMatrix = ({ shape }: Slot): boolean => shape === "M";

export function fitArguments(site: Site, row: Row, args: readonly Expression[]): Fit | null {
  const { result, parameters, variadic, isUniform } = (row.parsed ??= signatureOf(row.signature));
  const count = parameters.length;
  if (args.length < count || (args.length > count && !variadic)) return null;
  const shared = isUniform ? sharedType(row, args) : null;
  const genericType = shared ?? deduce(site, row, parameters, args);
  if (!genericType) return null;
  const fitted = args.slice();
  if (!shared) {
    for (let i = 0; i < count; i++) {
      const given = args[i].type as NumericType;
      const type = typeOfParameter(parameters[i], genericType, given);
      if (type && type !== given && !canReshape(given, type)) return null;
    }
    for (let i = 0; i < count; i++) {
      const type = typeOfParameter(parameters[i], genericType, args[i].type);
      if (type) fitted[i] = convertImplicitly(site.context, args[i], type, site.where, PARAMETER);
    }
  }
  const byRows = genericType.kind === "matrix" && !parameters.some(takesWholeMatrix);
  const computed = byRows ? scalarOrVectorType(genericType.scalar, genericType.rows) : genericType;
  return {
    args: fitted,
    result: result.shape === "void" || result.shape === "any" ? VOID : typeOfSlot(result, computed),
    byRows,
  };
}
