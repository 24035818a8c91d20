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
export function endFunction(context: Context, { returnType }: DeclaredFunction): void {
  if (returnType === typeVoid(context)) emitEffect(context, Op.Return);
  else emitEffect(context, Op.ReturnValue, [emit(context, Op.Undef, returnType, [])]);
}

export function defineFunction(context: Context, definition: FunctionDefinition): void {
  const declared = context.declaredFunctions.get(definition.signature.mangledName)!;
  enterFunction(context, declared);
  markPosition(context, definition.at);
  if (definition.body) emitStatement(context, definition.body);
  markPosition(context, definition.endAt);
  // The entry point stays open for the variables that nothing has used.
  if (declared.signature) endFunction(context, declared);
}
