/** Functions of bits and of wide integers. */
import { scalarKindOf, UINT, withComponents, type BuiltinCall } from "@x/intermediate";
import { helper, temporary, type Context } from "../context.js";
import { binary, call, construct, invoke, type Expr } from "../syntax/expression.js";
import { asScalar, componentsOf, typeText, vectorText } from "../types.js";
import { argumentsOf, defined, output, rows, tabled, type Emitter } from "./emitter.js";

const COUNTS = {
  bitCount: "countOneBits",
  findLSB: "firstTrailingBit",
  findMSB: "firstLeadingBit",
  bitfieldReverse: "reverseBits",
  countLeadingZeros: "countLeadingZeros",
  countTrailingZeros: "countTrailingZeros",
};

/** WGSL's result has the argument's type; the source's may not. */
function counting(name: string): Emitter {
  return (context, node) =>
    asScalar(
      context,
      construct(name, argumentsOf(context, node)),
      node.args[0].type,
      scalarKindOf(node.type) ?? "int",
    );
}

function bitfield(name: string): Emitter {
  return (context, node) => {
    const [offset, count] = node.args
      .slice(-2)
      .map((bound) => (bound.kind === "constant" ? Number(bound.values[0]) >>> 0 : 0));
    const values = argumentsOf(context, node, node.args.length, offset + count > 32);
    return construct(
      name,
      values.map((value, i) =>
        i < values.length - 2 ? value : asScalar(context, value, node.args[i].type, "uint"),
      ),
    );
  };
}

function operands(context: Context, node: BuiltinCall): Expr[] {
  return argumentsOf(context, node, 2).map((value) => temporary(context, value));
}

/** The upper 32 bits of a product, from 16-bit halves. Read as unsigned, a negative factor is too large by 2^32. */
function upperHalf(type: string, unsigned: string): string {
  return `let shift = ${unsigned}(16);
let mask = ${unsigned}(0xffff);
let x = ${unsigned}(a);
let y = ${unsigned}(b);
let first = (x >> shift) * (y & mask) + (((x & mask) * (y & mask)) >> shift);
let second = (x & mask) * (y >> shift) + (first & mask);
let upper = ${type}((x >> shift) * (y >> shift) + (first >> shift) + (second >> shift));
return upper - select(${type}(), b, a < ${type}()) - select(${type}(), a, b < ${type}());`;
}

function emitWideProduct(context: Context, node: BuiltinCall): undefined {
  const [a, b] = operands(context, node);
  const { type } = node.args[0];
  const own = typeText(context, type);
  const upper = helper(
    context,
    "upperProduct",
    [own, own],
    own,
    upperHalf(own, vectorText(context, "uint", componentsOf(type))),
  );
  output(context, node, 2, invoke(upper, [a, b]));
  output(context, node, 3, binary(a, "*", b));
}

function withCarry(symbol: "+" | "-"): Emitter {
  return (context, node) => {
    const [a, b] = operands(context, node);
    const result = binary(a, symbol, b);
    output(
      context,
      node,
      2,
      symbol === "+" ? binary(result, "<", a) : binary(a, "<", b),
      withComponents(node.type, "bool"),
    );
    return result;
  };
}

/** Four bytes in each operand, which are signed if it is. */
function emitPackedDot(context: Context, node: BuiltinCall): Expr {
  context.languageFeatures.add("packed_4x8_integer_dot_product");
  const scalar = scalarKindOf(node.type) ?? "int";
  const vectors = argumentsOf(context, node).map((value, i) => {
    const { type } = node.args[i];
    const bytes = call(
      type === UINT ? "unpack4xU8" : "unpack4xI8",
      asScalar(context, value, type, "uint"),
    );
    return call(vectorText(context, scalar, 4), bytes);
  });
  return construct("dot", vectors);
}

export function integerEmitters() {
  return {
    ...tabled(COUNTS, counting),
    ...rows(["umulExtended", "imulExtended"], () => emitWideProduct),
    bitfieldExtract: bitfield("extractBits"),
    bitfieldInsert: bitfield("insertBits"),
    uaddCarry: withCarry("+"),
    usubBorrow: withCarry("-"),
    dotPacked4x8EXT: emitPackedDot,
    absoluteDifference: defined(
      "absoluteDifference",
      (_context, _node, result) => `return ${result}(max(a, b) - min(a, b));`,
    ),
  } satisfies Record<string, Emitter>;
}
