/** Functions of bits and of wide integers. */
import { scalarKindOf, type BuiltinCall } from "@x/intermediate";
import { call, temporary } from "../code.js";
import type { Context } from "../context.js";
import { placeOf, storePlace } from "../expressions/place.js";
import { componentsOf, typeText, vectorText } from "../types.js";
import { argumentsOf, polyfill, type Emitter, type Emitters } from "./emitter.js";

/** WGSL's result has the argument's type; the source's may not. */
function counting(name: string): Emitter {
  return (context, node) => {
    const code = call(name, argumentsOf(context, node));
    return scalarKindOf(node.type) === scalarKindOf(node.args[0].type)
      ? code
      : `${typeText(context, node.type)}(${code})`;
  };
}

function bitfield(name: string): Emitter {
  return (context, node) => {
    const [offset, count] = node.args
      .slice(-2)
      .map((bound) => (bound.kind === "constant" ? Number(bound.values[0]) >>> 0 : 0));
    const codes = argumentsOf(context, node, node.args.length, offset + count > 32);
    return call(
      name,
      codes.map((code, i) => (i < codes.length - 2 ? code : `u32(${code})`)),
    );
  };
}

function output(context: Context, node: BuiltinCall, index: number, value: string): void {
  storePlace(context, placeOf(context, node.args[index], "write-later"), value);
}

function operands(context: Context, node: BuiltinCall): string[] {
  return argumentsOf(context, node, 2).map((code) => temporary(context, code));
}

/** The upper 32 bits of a product, from 16-bit halves. */
function upperHalf(type: string): string {
  return `let shift = ${type}(16);
let mask = ${type}(0xffff);
let first = (a >> shift) * (b & mask) + (((a & mask) * (b & mask)) >> shift);
let second = (a & mask) * (b >> shift) + (first & mask);
return (a >> shift) * (b >> shift) + (first >> shift) + (second >> shift);`;
}

function emitWideProduct(context: Context, node: BuiltinCall): string {
  const [a, b] = operands(context, node);
  const { type } = node.args[0];
  const [own, unsigned] = [
    typeText(context, type),
    vectorText(context, "uint", componentsOf(type)),
  ];
  const upper = polyfill(
    context,
    "upperProduct",
    [unsigned, unsigned],
    unsigned,
    upperHalf(unsigned),
  );
  let high = `${own}(${upper}(${unsigned}(${a}), ${unsigned}(${b})))`;
  // Read as unsigned, a negative factor is too large by 2^32.
  if (own !== unsigned)
    high += ` - select(${own}(), ${b}, ${a} < ${own}()) - select(${own}(), ${a}, ${b} < ${own}())`;
  output(context, node, 2, high);
  output(context, node, 3, `${a} * ${b}`);
  return "";
}

export function integerEmitters(): Emitters {
  return {
    bitCount: counting("countOneBits"),
    findLSB: counting("firstTrailingBit"),
    findMSB: counting("firstLeadingBit"),
    bitfieldReverse: counting("reverseBits"),
    bitfieldExtract: bitfield("extractBits"),
    bitfieldInsert: bitfield("insertBits"),
    uaddCarry(context, node) {
      const [a, b] = operands(context, node);
      output(context, node, 2, `${typeText(context, node.type)}(${a} + ${b} < ${a})`);
      return `${a} + ${b}`;
    },
    usubBorrow(context, node) {
      const [a, b] = operands(context, node);
      output(context, node, 2, `${typeText(context, node.type)}(${a} < ${b})`);
      return `${a} - ${b}`;
    },
    umulExtended: emitWideProduct,
    imulExtended: emitWideProduct,
  };
}
