/** Calls of built-in functions. The table's type proves that each is emitted or refused. */
import type { BuiltinCall, BuiltinOperation } from "@x/intermediate";
import type { Context } from "../context.js";
import type { Expr } from "../syntax/expression.js";
import { typeText } from "../types.js";
import { atomicEmitters } from "./atomics.js";
import { barrierEmitters } from "./barriers.js";
import type { Emitter } from "./emitter.js";
import { imageEmitters } from "./image.js";
import { integerEmitters } from "./integer.js";
import { mathEmitters } from "./math.js";
import { refusals } from "./refusals.js";
import { samplingEmitters } from "./sampling.js";
import { subgroupEmitters } from "./subgroups.js";

let emitters: Record<BuiltinOperation, Emitter> | undefined;

export function emitBuiltin(context: Context, node: BuiltinCall): Expr | undefined {
  emitters ??= {
    ...mathEmitters(),
    ...integerEmitters(),
    ...atomicEmitters(),
    ...barrierEmitters(),
    ...subgroupEmitters(),
    ...imageEmitters(),
    ...samplingEmitters(),
    ...refusals(),
  };
  const value = emitters[node.op](context, node);
  if (value) typeText(context, node.type);
  return value;
}
