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

interface Signature {
  readonly result: Slot;
  readonly parameters: readonly Slot[];
  readonly variadic: boolean;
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

function signatureOf(text: string): Signature {
  let signature = signatures.get(text);
  if (!signature) {
    const [result, ...parameters] = text.split(/\(|, |\)/).filter((part) => part && part !== "...");
    signature = {
      result: parseSlot(result),
      parameters: parameters.map(parseSlot),
      variadic: text.includes("..."),
    };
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

function deduceShape(args: readonly Numeric[]): NumericType | null {
  let shape: NumericType | null = null;
  for (const { type } of args) {
    shape = commonShape(shape ?? (type.kind === "matrix" ? type : FLOAT), type);
    if (!shape) return null;
  }
  return shape ?? FLOAT;
}

function typeOfSlot({ kind, shape }: Slot, genericType: NumericType): NumericType {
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
  const ofShape: Numeric[] = [];
  for (let i = 0; i < slots.length; i++) {
    const { kind, shape } = slots[i];
    const argument = args[i];
    if (shape === "any") continue;
    if (!isNumber(argument)) return null;
    if (kind === null) ofKind.push(argument);
    if (typeof shape !== "number") ofShape.push(argument);
  }
  const shape = deduceShape(ofShape);
  if (!shape || (shape.kind === "matrix" && slots.some((slot) => slot.shape === "V"))) return null;
  return withScalar(shape, deduceKind(site, ofKind, row.kinds));
}

export function fitArguments(site: Site, row: Row, args: readonly Expression[]): Fit | null {
  const { result, parameters, variadic } = signatureOf(row.signature);
  if (args.length < parameters.length || (args.length > parameters.length && !variadic))
    return null;
  const genericType = deduce(site, row, parameters, args);
  if (!genericType) return null;
  const types = parameters.map((slot, i) => {
    if (slot.shape === "any") return null;
    return slot.shape === "T|S" && isSingle(args[i].type)
      ? scalarType(genericType.scalar)
      : typeOfSlot(slot, genericType);
  });
  if (types.some((type, i) => type && !canReshape(args[i].type as NumericType, type))) return null;
  const byRows = genericType.kind === "matrix" && !parameters.some((slot) => slot.shape === "M");
  const computed = byRows ? scalarOrVectorType(genericType.scalar, genericType.rows) : genericType;
  return {
    args: args.map((argument, i) => {
      const type = types[i];
      return type
        ? convertImplicitly(site.context, argument, type, site.where, PARAMETER)
        : argument;
    }),
    result: result.shape === "void" || result.shape === "any" ? VOID : typeOfSlot(result, computed),
    byRows,
  };
}
