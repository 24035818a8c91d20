/** SPV_GOOGLE_hlsl_functionality1: ties a structured buffer to the buffer of its counter. */
import type { Variable } from "@x/intermediate";
import { Decoration } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { addExtension, type Id } from "../module/index.js";
import { variableId } from "../variables/variable.js";
import { decorator } from "./qualifiers.js";

/** The operand of a decoration must be declared before its target. */
export function declareCounter(context: Context, buffer: Variable): void {
  if (buffer.qualifier.storage !== "buffer") return;
  const { globals } = context.unit;
  const next = globals.at(globals.indexOf(buffer) + 1);
  if (next?.name === `${buffer.name}@count`) variableId(context, next);
}

export function decorateCounterBuffers(context: Context): void {
  const buffers = new Map<string, Id>();
  for (const variable of context.unit.globals) {
    const id = context.variables.get(variable);
    if (id && variable.qualifier.storage === "buffer") buffers.set(variable.name, id);
  }
  for (const [name, id] of buffers) {
    const counter = buffers.get(`${name}@count`);
    if (!counter) continue;
    addExtension(context, "SPV_GOOGLE_hlsl_functionality1");
    decorator(context, id)(Decoration.CounterBuffer, counter, "id");
  }
}
