/** WebGL's promise that nothing is read before it has a value. */
import { hasFeature, type Variable } from "@x/intermediate";
import { Op } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { constantNull, emit, emitEffect, typeOf, type Id, type SpvType } from "../module/index.js";

/** Whether the variable gets a null initializer. A local is cleared where it is declared instead. */
export function startsAtZero({ unit }: Context, { qualifier: { storage } }: Variable): boolean {
  return (storage === "global" || storage === "output") && hasFeature(unit, "startsAtZero");
}

export function clear(context: Context, pointer: Id): void {
  emitEffect(context, Op.Store, [
    pointer,
    constantNull(context, typeOf(context, pointer).element!),
  ]);
}

export function unspecifiedValue(context: Context, type: SpvType): Id {
  return hasFeature(context.unit, "startsAtZero")
    ? constantNull(context, type)
    : emit(context, Op.Undef, type, []);
}
