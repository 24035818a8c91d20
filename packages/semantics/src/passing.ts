import { Flag, type Passing, type Variable } from "@x/intermediate";

/** `isUncopyable` is the language's rule for what a callee cannot have a copy of. */
export function passingOf({ qualifier }: Variable, isUncopyable: boolean): Passing {
  if (isUncopyable || qualifier.flags & Flag.spirvByReference) return "original";
  return qualifier.storage === "readOnly" || qualifier.storage === "uniform" ? "value" : "copy";
}
