import type { Signature } from "@x/intermediate";
import type { BuiltinFunction } from "../builtin-functions/index.js";

export type Callee = Signature | BuiltinFunction;
export type Parameter = Callee["parameters"][number];

export function isBuiltin(callee: Callee): callee is BuiltinFunction {
  return "op" in callee;
}
