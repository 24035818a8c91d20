import { FPEncoding, Op } from "@x/spirv/encoding";
import { describe, expect, it } from "vitest";
import { splitText } from "../src/debug/source.js";
import { floatWords } from "../src/module/floats.js";
import {
  constantComposite,
  constantFloat,
  constantInt,
  constantScalar,
  constantUint,
  Module,
  LimitExceeded,
  literalWords,
  typeFloat,
  typeInt,
  typeSized,
  typeVector,
} from "../src/module/index.js";

const newModule = () => new Module(0x10000);

describe("constants", () => {
  it("gives each bit pattern of each type one id", () => {
    const module = newModule();
    const values = [0, -0, 1, NaN, Infinity, -Infinity];
    const ids = values.map((value) => constantFloat(module, value));
    expect(new Set([...ids, constantInt(module, 0), constantUint(module, 0)]).size).toBe(8);
    expect(values.map((value) => constantFloat(module, value))).toEqual(ids);
  });

  it("finds each of many composites again", () => {
    const module = newModule();
    const pair = typeVector(module, typeInt(module), 2);
    const make = (i) =>
      constantComposite(module, pair, [constantInt(module, i % 200), constantInt(module, i >> 3)]);
    const ids = Array.from({ length: 20_000 }, (_, i) => make(i));
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids.map((_, i) => make(i))).toEqual(ids);
  });

  it("keeps equal specialization constants apart", () => {
    const module = newModule();
    const make = () => constantScalar(module, typeInt(module), 4, true);
    expect(make()).not.toBe(make());
  });

  it("writes a 64-bit integer low word first", () => {
    const type = typeInt(newModule(), 64, true);
    expect(literalWords(type, 0x1_0000_0002n)).toEqual([2, 1]);
    expect(literalWords(type, -2n)).toEqual([-2, -1]);
  });

  it("refuses a composite that does not fit an instruction", () => {
    const module = newModule();
    const array = typeSized(
      module,
      Op.TypeArray,
      typeInt(module),
      constantUint(module, 70_000),
      70_000,
    );
    const zeros = Array.from({ length: 70_000 }, () => constantInt(module, 0));
    expect(() => constantComposite(module, array, zeros)).toThrow(LimitExceeded);
  });
});

it.each([
  [16, undefined, 1, 0x3c00],
  [16, undefined, -2, 0xc000],
  [16, undefined, 65504, 0x7bff],
  [16, undefined, 2 ** -24, 0x0001],
  [16, undefined, -0, 0x8000],
  [16, undefined, Infinity, 0x7c00],
  [16, FPEncoding.BFloat16KHR, 1.5, 0x3fc0],
  [8, FPEncoding.Float8E4M3EXT, 448, 0x7e],
  [8, FPEncoding.Float8E5M2EXT, 1, 0x3c],
  [4, FPEncoding.Float4E2M1EXT, -6, 0xf],
  [8, FPEncoding.Float8UnsignedE8M0EXT, 2, 0x80],
])("encodes a float of %i bits (encoding %s) with the value %d", (width, encoding, value, bits) => {
  expect(floatWords(typeFloat(newModule(), width, encoding), value)).toEqual([bits]);
});

it("splits a long text between characters, into pieces that fit an instruction", () => {
  const text = "a\u{1F3A8}".repeat(120_000);
  const pieces = splitText(text);
  expect(pieces.join("")).toBe(text);
  expect(pieces).toHaveLength(3);
  for (const piece of pieces) {
    expect(piece.isWellFormed()).toBe(true);
    expect(Buffer.byteLength(piece)).toBeLessThan(4 * (0xffff - 4));
  }
});
