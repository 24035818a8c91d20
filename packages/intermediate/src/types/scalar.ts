export interface ScalarInfo {
  readonly category: "bool" | "signed" | "unsigned" | "float";
  /** A boolean takes 32 bits where it is laid out in memory. */
  readonly bits: number;
}

export const SCALARS = {
  bool: { category: "bool", bits: 32 },
  int8: { category: "signed", bits: 8 },
  uint8: { category: "unsigned", bits: 8 },
  int16: { category: "signed", bits: 16 },
  uint16: { category: "unsigned", bits: 16 },
  int: { category: "signed", bits: 32 },
  uint: { category: "unsigned", bits: 32 },
  int64: { category: "signed", bits: 64 },
  uint64: { category: "unsigned", bits: 64 },
  floate2m1: { category: "float", bits: 4 },
  floate3m2: { category: "float", bits: 6 },
  floate2m3: { category: "float", bits: 6 },
  floatue8m0: { category: "float", bits: 8 },
  floatmxint8: { category: "float", bits: 8 },
  floate5m2: { category: "float", bits: 8 },
  floate4m3: { category: "float", bits: 8 },
  bfloat16: { category: "float", bits: 16 },
  float16: { category: "float", bits: 16 },
  float: { category: "float", bits: 32 },
  double: { category: "float", bits: 64 },
} as const satisfies Record<string, ScalarInfo>;

export type ScalarKind = keyof typeof SCALARS;

/** Nearly every kind is one of two, and a comparison is much cheaper than a lookup by name. */
export function scalarInfo(kind: ScalarKind): ScalarInfo {
  return kind === "float" ? SCALARS.float : kind === "int" ? SCALARS.int : SCALARS[kind];
}

export const scalarBits = (kind: ScalarKind): number => scalarInfo(kind).bits;
export const isFloatKind = (kind: ScalarKind): boolean => scalarInfo(kind).category === "float";
export const isSignedKind = (kind: ScalarKind): boolean => scalarInfo(kind).category === "signed";
export const isUnsignedKind = (kind: ScalarKind): boolean =>
  scalarInfo(kind).category === "unsigned";
export const isIntegerKind = (kind: ScalarKind): boolean =>
  isSignedKind(kind) || isUnsignedKind(kind);
