/** SPV_GOOGLE_hlsl_functionality1: ties a structured buffer to the buffer of its counter. */
import { Decoration } from "@x/spirv/internal";
import type { Context } from "../context.js";
import { addExtension, type Id } from "../module/index.js";
import { decorator } from "./qualifiers.js";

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
