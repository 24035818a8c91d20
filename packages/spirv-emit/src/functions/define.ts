/** Writes the bodies of functions. */
import { walkTree, type FunctionDefinition } from "@x/intermediate";
import { Op } from "@x/spirv/encoding";
import { type Context, type DeclaredFunction, markPosition } from "../context.js";
import { emitEffect, globalOpcode, typeVoid } from "../module/index.js";
import { emitStatement } from "../statements/statement.js";
import { unspecifiedValue } from "../variables/zero.js";

/** Instructions go on from where the function's last one is. */
export function enterFunction(context: Context, declared: DeclaredFunction): void {
  context.currentFunction = declared;
  context.code = declared.code;
}

/** Control may fall off the end of any function; the result is then undefined. */
function endFunction(context: Context, { returnType }: DeclaredFunction): void {
  if (returnType === typeVoid(context)) emitEffect(context, Op.Return);
  else emitEffect(context, Op.ReturnValue, [unspecifiedValue(context, returnType)]);
}

export function defineFunction(
  context: Context,
  declared: DeclaredFunction,
  definition: FunctionDefinition,
): void {
  enterFunction(context, declared);
  markPosition(context, definition.at);
  declared.parameters.forEach((id, i) =>
    context.variables.set(definition.signature.parameters[i], id),
  );
  context.debug?.beginBody?.(declared);
  for (const statement of definition.body?.statements ?? []) emitStatement(context, statement);
  if (definition.body) markPosition(context, definition.endAt);
  endFunction(context, declared);
}

/** A variant's body may call for further variants, which the loop then reaches too. */
export function defineVariants(context: Context): void {
  for (const variant of context.variants) {
    const definition = variant.definition!;
    walkTree(definition, (node) => {
      if (node.kind !== "symbol" && node.kind !== "declaration") return;
      const id = context.variables.get(node.variable);
      if (id && globalOpcode(context, id) === Op.Nop) context.variables.delete(node.variable);
    });
    context.code = variant.code;
    context.debug?.declareFunction(variant, definition);
    defineFunction(context, variant, definition);
  }
}
