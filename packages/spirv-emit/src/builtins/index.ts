/** Calls of built-in functions. */
import type { BuiltinCall } from "@x/intermediate/internal";
import { Op } from "@x/spirv/internal";
import type { Context } from "../context.js";
import { noSpirvForm } from "../messages.js";
import { emit, type Id } from "../module/index.js";
import { lowerType } from "../types/lower.js";

export function emitBuiltin(context: Context, node: BuiltinCall): Id {
  context.log.report(noSpirvForm, node.at, `'${node.op}'`);
  return emit(context, Op.Undef, lowerType(context, node.type), []);
}
