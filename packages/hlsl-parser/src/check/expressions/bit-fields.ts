/** Reads and writes bit-fields with shifts and masks, which serve words of every width. */
import {
  isSignedKind,
  scalarBits,
  type Expression,
  type NumericType,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import { buildAssignment, buildBinary, convertScalars, scalarConstant } from "@x/semantics";
import type { Context } from "../context.js";
import type { BitField } from "../symbols.js";
import { heldType } from "./scalars.js";
import { type Site, stable } from "./site.js";

/** The bit-fields that one member of a structure holds, from its lowest bits up. */
export function bitFieldsOf(context: Context, type: Type, member: number): BitField[] {
  return context.structs.get(heldType(context, type))?.bitFields.get(member) ?? [];
}

type WordOperator = "shiftLeft" | "shiftRight" | "bitwiseAnd";

function apply(site: Site, op: WordOperator, word: Expression, operand: bigint | number) {
  const kind = (word.type as NumericType).scalar;
  return buildBinary(word.type, op, word, scalarConstant(kind, operand, site.at), site.at);
}

function maskOf(bits: BitField): bigint {
  return (1n << BigInt(bits.width)) - 1n;
}

export function readBits(site: Site, word: Expression, bits: BitField): Expression {
  const kind: ScalarKind = bits.type.scalar;
  if (!isSignedKind(kind)) {
    const shifted = apply(site, "shiftRight", word, bits.offset);
    return convertScalars(apply(site, "bitwiseAnd", shifted, maskOf(bits)), kind);
  }
  const unused = scalarBits(kind) - bits.width;
  const raised = apply(site, "shiftLeft", convertScalars(word, kind), unused - bits.offset);
  return apply(site, "shiftRight", raised, unused);
}

/** The word with one field replaced. */
export function insertBits(site: Site, word: Expression, bits: BitField, value: Expression) {
  const converted = convertScalars(value, (word.type as NumericType).scalar);
  const field = apply(site, "bitwiseAnd", converted, maskOf(bits));
  const others = apply(site, "bitwiseAnd", word, ~(maskOf(bits) << BigInt(bits.offset)));
  const placed = apply(site, "shiftLeft", field, bits.offset);
  return buildBinary(word.type, "bitwiseOr", others, placed, site.at);
}

export function accessBitField(site: Site, word: Expression, bits: BitField): Expression {
  const value = readBits(site, word, bits);
  site.context.expressions.places.set(value, {
    holder: word,
    narrows: true,
    pin: (use) => accessBitField(use, stable(use, word), bits),
    open(use) {
      const kept = stable(use, word);
      return {
        load: () => readBits(use, kept, bits),
        store: (next) => buildAssignment("assign", kept, insertBits(use, kept, bits, next), use.at),
      };
    },
  });
  return value;
}
