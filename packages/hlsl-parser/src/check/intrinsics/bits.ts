/** Reinterpreting, counting and reversing bits. Vulkan's bit instructions take 32 bits only. */
import {
  builtinNode,
  constructNode,
  DOUBLE,
  isFloatKind,
  isSignedKind,
  scalarBits,
  vectorType,
  withScalar,
  type BuiltinOperation,
  type Expression,
  type ScalarKind,
} from "@x/intermediate";
import { assignResult } from "../expressions/assignment.js";
import { choose } from "../expressions/conditional.js";
import { convertKind } from "../expressions/conversions.js";
import { range } from "../expressions/matrices.js";
import { operate } from "../expressions/operators.js";
import { type Site, spill, stable } from "../expressions/site.js";
import {
  apply,
  component,
  filled,
  kindOf,
  like,
  mapComponents,
  shapeOf,
  uint,
  vectorOf,
} from "./build.js";
import {
  fixed,
  generic,
  inGlslang,
  INTEGERS,
  type IntrinsicTable,
  type Lowering,
  type Row,
} from "./rows.js";

const TO_FLOAT = {
  int16: "int16BitsToFloat16",
  uint16: "uint16BitsToFloat16",
  int: "intBitsToFloat",
  uint: "uintBitsToFloat",
  int64: "int64BitsToDouble",
  uint64: "uint64BitsToDouble",
} as const;

const FROM_FLOAT = {
  int16: "float16BitsToInt16",
  uint16: "float16BitsToUint16",
  int: "floatBitsToInt",
  uint: "floatBitsToUint",
  int64: "doubleBitsToInt64",
  uint64: "doubleBitsToUint64",
} as const;

type IntegerKind = keyof typeof TO_FLOAT;

/** The same bits as another kind of the same width. */
export function reinterpret(site: Site, value: Expression, kind: ScalarKind): Expression {
  const from = kindOf(value);
  if (isFloatKind(from) === isFloatKind(kind)) return convertKind(site, value, kind);
  const op = isFloatKind(kind) ? TO_FLOAT[from as IntegerKind] : FROM_FLOAT[kind as IntegerKind];
  return apply(site, op, withScalar(shapeOf(value), kind), value);
}

/** glslang names the operation after its result alone, which is no guide to folding it. */
function bitCast(kind: ScalarKind, sources: readonly ScalarKind[], op?: BuiltinOperation): Row {
  return generic(`${kind}#(T)`, sources, (site, [value], type) => {
    const named = op && site.context.dialect.quirks.bitCastsByResult && value.kind !== "constant";
    return named ? apply(site, op, type, value) : reinterpret(site, value, kind);
  });
}

/** The low and the high half of 64-bit integers. */
export function halvesOf(site: Site, value: Expression): Expression[] {
  const kept = stable(site, value);
  return [kept, operate(site, ">>", kept, uint(site, 32))].map((half) =>
    convertKind(site, half, "uint"),
  );
}

export function joinHalves(site: Site, low: Expression, high: Expression): Expression {
  const raised = operate(site, "<<", convertKind(site, high, "uint64"), uint(site, 32));
  return operate(site, "|", convertKind(site, low, "uint64"), raised);
}

function onWord(site: Site, op: BuiltinOperation, word: Expression): Expression {
  return convertKind(site, apply(site, op, word.type, word), "uint");
}

/** The bits of 16- or 32-bit integers, with zeros above them. */
function zeroExtended(site: Site, value: Expression): Expression {
  return convertKind(
    site,
    kindOf(value) === "int16" ? convertKind(site, value, "uint16") : value,
    "uint",
  );
}

function countBits(site: Site, [value]: Expression[]): Expression {
  if (scalarBits(kindOf(value)) < 64) return onWord(site, "bitCount", zeroExtended(site, value));
  const [low, high] = halvesOf(site, value).map((half) => onWord(site, "bitCount", half));
  return operate(site, "+", low, high);
}

function findBit(op: "findLSB" | "findMSB"): Lowering {
  return (site, [value]) => {
    const kind = kindOf(value);
    if (scalarBits(kind) < 64)
      return onWord(site, op, convertKind(site, value, isSignedKind(kind) ? "int" : "uint"));
    // Of a negative number, the highest bit that differs from the sign is wanted.
    const kept = stable(site, value);
    const flips = op === "findMSB" && isSignedKind(kind);
    const bits = flips ? operate(site, "^", kept, operate(site, ">>", kept, uint(site, 63))) : kept;
    const [low, high] = halvesOf(site, bits).map((half) => onWord(site, op, half));
    // "None" is all ones, which stays itself here and is larger than any index.
    const raised = operate(site, "|", high, uint(site, 32));
    if (op === "findLSB") return apply(site, "min", low.type, low, raised);
    const found = spill(site, raised);
    return choose(site, operate(site, "==", found, filled(site, found, -1)), low, found);
  };
}

function reverseBits(site: Site, [value]: Expression[]): Expression {
  const kind = kindOf(value);
  if (scalarBits(kind) === 32) return apply(site, "bitfieldReverse", value.type, value);
  if (scalarBits(kind) === 16) {
    const reversed = onWord(site, "bitfieldReverse", zeroExtended(site, value));
    return convertKind(site, operate(site, ">>", reversed, like(site, reversed, 16)), kind);
  }
  const [low, high] = halvesOf(site, value).map((half) => onWord(site, "bitfieldReverse", half));
  return convertKind(site, joinHalves(site, high, low), kind);
}

function asDouble(site: Site, args: Expression[]): Expression {
  return mapComponents(site, args, (low, high) =>
    builtinNode(
      DOUBLE,
      "uint64BitsToDouble",
      [constructNode(vectorType("uint", 2), [low, high], site.at)],
      site.at,
    ),
  );
}

function splitDouble(site: Site, [value, low, high]: Expression[]): Expression {
  const kept = stable(site, value);
  const half = (index: number) =>
    mapComponents(site, [kept], (part) =>
      component(
        site,
        builtinNode(vectorType("uint", 2), "unpackDouble2x32", [part], site.at),
        index,
      ),
    );
  site.steps.push(assignResult(site, low, half(0)));
  return assignResult(site, high, half(1));
}

/** Each two components are the low and the high half of one number. */
function addPairs(site: Site, [a, b]: Expression[]): Expression | null {
  const { kind, rows } = shapeOf(a);
  if (kind !== "vector" || rows % 2 !== 0) return null;
  const first = stable(site, a);
  const sums = spill(site, operate(site, "+", first, b));
  const carryInto = (i: number) =>
    i % 2 === 0
      ? uint(site, 0)
      : convertKind(
          site,
          operate(site, "<", component(site, sums, i - 1), component(site, first, i - 1)),
          "uint",
        );
  return operate(site, "+", sums, vectorOf(site, range(rows, carryInto)));
}

/** glslang keeps the operand's type, where DXC gives `uint`. */
function bitQuery(op: BuiltinOperation, lowering: Lowering): Row[] {
  return [inGlslang(generic("T(T)", ["int", "uint"], op)), generic("uint#(T)", INTEGERS, lowering)];
}

export function bitIntrinsics(): IntrinsicTable {
  const words: ScalarKind[] = ["int", "uint", "float"];
  const halfWords: ScalarKind[] = ["float16", "int16", "uint16"];
  return {
    asfloat: bitCast("float", words, "intBitsToFloat"),
    asint: bitCast("int", words, "floatBitsToInt"),
    asuint: [
      bitCast("uint", words, "floatBitsToUint"),
      generic("void(T, out uint#, out uint#)", ["double"], splitDouble),
    ],
    asfloat16: bitCast("float16", halfWords),
    asint16: bitCast("int16", halfWords),
    asuint16: bitCast("uint16", halfWords),
    AddUint64: fixed("uint#(uint#, uint#)", addPairs),
    asdouble: fixed("double#(uint#, uint#)", asDouble),
    countbits: bitQuery("bitCount", countBits),
    firstbithigh: bitQuery("findMSB", findBit("findMSB")),
    firstbitlow: bitQuery("findLSB", findBit("findLSB")),
    reversebits: generic("T(T)", INTEGERS, reverseBits),
  };
}
