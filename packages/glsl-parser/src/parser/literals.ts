import { integerMagnitude, numberSuffix, stringValue, writtenSpan } from "@x/preprocessor/internal";
import { literalTooLarge } from "../lexical/messages.js";
import type { Literal, LiteralType, StringLiteral } from "../syntax/index.js";
import type { Parser } from "./parser.js";

const SUFFIX_TYPES: Readonly<Record<string, LiteralType>> = {
  u: "uint",
  s: "int16",
  us: "uint16",
  l: "int64",
  ul: "uint64",
  f: "float",
  hf: "float16",
  lf: "double",
  fe2m1: "floate2m1",
  fe2m3: "floate2m3",
  fe3m2: "floate3m2",
  fue8m0: "floatue8m0",
  fmxint8: "floatmxint8",
};

const SUFFIX_BITS: Readonly<Record<string, number>> = { s: 16, us: 16, l: 64, ul: 64 };

export function literal(p: Parser): Literal {
  const { kind } = p;
  const token = p.advance();
  const { text } = token;
  const { start, end, at } = writtenSpan(token);
  const suffix = kind === "boolean" ? "" : numberSuffix(text);
  let type: LiteralType = kind === "boolean" ? "bool" : kind === "float" ? "float" : "int";
  if (suffix) type = SUFFIX_TYPES[suffix];
  if (kind === "integer" && text.length > 5) {
    const bits = SUFFIX_BITS[suffix] ?? 32;
    if (integerMagnitude(text) >> BigInt(bits) > 0n) p.log.report(literalTooLarge, token, bits);
  }
  return { kind: "literal", type, text, start, end, at };
}

export function stringLiteral(p: Parser): StringLiteral {
  const token = p.advance();
  const { start, end, at } = writtenSpan(token);
  return { kind: "string", value: stringValue(token.text), start, end, at };
}
