/** Writes the bodies of functions. */
import type { FunctionDefinition } from "@x/intermediate/internal";
import { Op } from "@x/spirv/internal";
import { type Context, type DeclaredFunction, markPosition } from "../context.js";
import { emit, emitEffect, typeVoid } from "../module/index.js";
import { emitStatement } from "../statements/statement.js";

/** Instructions go on from where the function's last one is. */
export function enterFunction(context: Context, declared: DeclaredFunction): void {
  context.currentFunction = declared;
  context.code = declared.code;
}

/** Control may fall off the end of any function; the result is then undefined. */
function endFunction(context: Context, { returnType }: DeclaredFunction): void {
  if (returnType === typeVoid(context)) emitEffect(context, Op.Return);
  else emitEffect(context, Op.ReturnValue, [emit(context, Op.Undef, returnType, [])]);
}

export function defineFunction(context: Context, definition: FunctionDefinition): void {
  const declared = context.declaredFunctions.get(definition.signature.mangledName)!;
  enterFunction(context, declared);
  markPosition(context, definition.at);
  context.debug?.beginBody?.(declared);
  for (const statement of definition.body?.statements ?? []) emitStatement(context, statement);
  markPosition(context, definition.endAt);
  endFunction(context, declared);
}
