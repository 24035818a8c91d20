/** Narrow numbers packed in 32-bit words. */
import {
  builtinNode,
  constantNode,
  constructNode,
  isSignedKind,
  swizzleNode,
  UINT,
  vectorType,
  type Expression,
  type ScalarKind,
} from "@x/intermediate";
import { scalarConstant } from "@x/semantics";
import { choose } from "../expressions/conditional.js";
import { convertKind } from "../expressions/conversions.js";
import { range } from "../expressions/matrices.js";
import { operate } from "../expressions/operators.js";
import { scalarsOf } from "../expressions/scalars.js";
import { type Site, spill, stable } from "../expressions/site.js";
import { apply, component, filled, like, mapComponents, uint, vectorOf } from "./build.js";
import { dot, sum } from "./linear-algebra.js";
import { fixed, generic, type IntrinsicTable, type Lowering } from "./rows.js";

function shifts(site: Site, counts: number[]): Expression {
  return constantNode(vectorType("uint", 4), counts, site.at);
}

/** The four bytes of a word, lowest first, extended as `kind` is. */
function bytesOf(site: Site, word: Expression, kind: ScalarKind): Expression {
  const raised = operate(site, "<<", word, shifts(site, [24, 16, 8, 0]));
  const extended = operate(
    site,
    ">>",
    convertKind(site, raised, isSignedKind(kind) ? "int" : "uint"),
    uint(site, 24),
  );
  return convertKind(site, extended, kind);
}

function packBytes(site: Site, [values]: Expression[]): Expression {
  const bytes = operate(site, "&", convertKind(site, values, "uint"), uint(site, 0xff));
  return sum(site, scalarsOf(site, operate(site, "<<", bytes, shifts(site, [0, 8, 16, 24]))));
}

function packClamped(low: number, high: number): Lowering {
  return (site, [values]) =>
    packBytes(site, [
      apply(
        site,
        "clamp",
        values.type,
        values,
        filled(site, values, low),
        filled(site, values, high),
      ),
    ]);
}

function dotOfBytes(kind: "int" | "uint"): Lowering {
  return (site, [a, b, total]) =>
    operate(site, "+", total, dot(site, [bytesOf(site, a, kind), bytesOf(site, b, kind)]));
}

/** Sums of absolute differences, from which the reference's zero bytes are left out. */
function maskedDifferences(site: Site, [reference, source, totals]: Expression[]): Expression {
  const wanted = spill(site, bytesOf(site, reference, "int"));
  const words = stable(site, source);
  const bytes = [0, 1].flatMap((i) =>
    scalarsOf(site, bytesOf(site, component(site, words, i), "int")),
  );
  const sums = range(4, (start) => {
    const difference = operate(site, "-", wanted, vectorOf(site, bytes.slice(start, start + 4)));
    const counted = choose(
      site,
      wanted,
      apply(site, "abs", wanted.type, difference),
      like(site, wanted, 0),
    );
    return dot(site, [counted, filled(site, wanted, 1)]);
  });
  return operate(site, "+", totals, vectorOf(site, sums));
}

function halfToFloat(site: Site, args: Expression[]): Expression {
  return mapComponents(site, args, (bits) =>
    component(site, builtinNode(vectorType("float", 2), "unpackHalf2x16", [bits], site.at), 0),
  );
}

function floatToHalf(site: Site, args: Expression[]): Expression {
  return mapComponents(site, args, (value) => {
    const pair = constructNode(vectorType("float", 2), [value, like(site, value, 0)], site.at);
    return builtinNode(UINT, "packHalf2x16", [pair], site.at);
  });
}

function colorToBytes(site: Site, [color]: Expression[]): Expression {
  const reordered = swizzleNode(color.type, color, [2, 1, 0, 3], site.at);
  return convertKind(
    site,
    operate(site, "*", scalarConstant("float", 255.001953, site.at), reordered),
    "int",
  );
}

export function packingIntrinsics(): IntrinsicTable {
  const unpack = (kind: ScalarKind) =>
    fixed(`${kind}4(uint)`, (site, [word]) => bytesOf(site, word, kind));
  return {
    f16tof32: fixed("float#(uint#)", halfToFloat),
    f32tof16: fixed("uint#(float#)", floatToHalf),
    D3DCOLORtoUBYTE4: fixed("int4(float4)", colorToBytes),
    pack_u8: fixed("uint(uint4)", packBytes),
    pack_s8: fixed("uint(int4)", packBytes),
    pack_clamp_u8: fixed("uint(int4)", packClamped(0, 255)),
    pack_clamp_s8: fixed("uint(int4)", packClamped(-128, 127)),
    unpack_u8u16: unpack("uint16"),
    unpack_u8u32: unpack("uint"),
    unpack_s8s16: unpack("int16"),
    unpack_s8s32: unpack("int"),
    dot4add_u8packed: fixed("uint(uint, uint, uint)", dotOfBytes("uint")),
    dot4add_i8packed: fixed("int(uint, uint, int)", dotOfBytes("int")),
    dot2add: generic("float(S2, S2, float)", ["float16", "float"], (site, [a, b, total]) =>
      operate(
        site,
        "+",
        dot(site, [convertKind(site, a, "float"), convertKind(site, b, "float")]),
        total,
      ),
    ),
    msad4: fixed("uint4(uint, uint2, uint4)", maskedDifferences),
  };
}
