/** SPV_GOOGLE_hlsl_functionality1: ties a structured buffer to the buffer of its counter. */
import type { Variable } from "@x/intermediate";
import { Decoration } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { addExtension } from "../module/index.js";
import { variableId } from "../variables/variable.js";
import { decorator } from "./qualifiers.js";

/** The operand of a decoration must be declared before its target. */
export function declareCounter(context: Context, buffer: Variable): void {
  if (buffer.qualifier.storage !== "buffer") return;
  const { globals } = context.unit;
  const next = globals.at(globals.indexOf(buffer) + 1);
  if (next?.role === "counter") variableId(context, next);
}

export function decorateCounterBuffers(context: Context): void {
  const { globals } = context.unit;
  globals.forEach((variable, i) => {
    if (variable.role !== "counter" || variable.qualifier.storage !== "buffer") return;
    const [buffer, counter] = [globals[i - 1], variable].map((each) => context.variables.get(each));
    if (!buffer || !counter) return;
    addExtension(context, "SPV_GOOGLE_hlsl_functionality1");
    decorator(context, buffer)(Decoration.CounterBuffer, counter, "id");
  });
}
