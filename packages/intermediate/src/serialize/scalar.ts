/** JSON has no -0, NaN, infinity or 64-bit integer, so such values are tagged text. */
import type { Scalar } from "../tree/expression.js";
import { expected, type Codec } from "./codec.js";

export function scalar(): Codec<Scalar> {
  const view = new DataView(new ArrayBuffer(8));
  return {
    write(value) {
      if (typeof value === "string") return `s:${value}`;
      if (typeof value === "bigint") return `i:${value}`;
      if (typeof value === "boolean" || (Number.isSafeInteger(value) && !Object.is(value, -0)))
        return value;
      view.setFloat64(0, value);
      return `f:${view.getBigUint64(0).toString(16).padStart(16, "0")}`;
    },
    read(json) {
      if (typeof json === "boolean" || (typeof json === "number" && Number.isSafeInteger(json)))
        return json;
      const word = typeof json === "string" ? json : "";
      if (word.startsWith("s:")) return word.slice(2);
      if (/^i:-?\d{1,20}$/.test(word)) return BigInt(word.slice(2));
      if (!/^f:[\da-f]{16}$/.test(word)) return expected("a constant", json);
      view.setBigUint64(0, BigInt(`0x${word.slice(2)}`));
      return view.getFloat64(0);
    },
  };
}
