import { floatValue, integerValue } from "@x/preprocessor/internal";
import type { Literal } from "./syntax/index.js";

/**
 * The value of a literal: a `bigint` for the 64-bit integers. An integer too large for a signed
 * type wraps, so `0xFFFFFFFF` is -1. A float is not rounded to its type.
 */
export function literalValue({ type, text }: Literal): boolean | number | bigint {
  switch (type) {
    case "bool":
      return text === "true";
    case "int":
      return integerValue(text, 32, true);
    case "uint":
      return integerValue(text, 32, false);
    case "int16":
      return integerValue(text, 16, true);
    case "uint16":
      return integerValue(text, 16, false);
    case "int64":
      return integerValue(text, 64, true);
    case "uint64":
      return integerValue(text, 64, false);
    default:
      return floatValue(text);
  }
}
