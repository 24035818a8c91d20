/** Function definitions. */
import { ERROR, functionNode, VOID, type Sequence, type Signature } from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { declareName } from "../names.js";
import { checkStatements } from "../statements/index.js";
import { declareHeader } from "./declarations.js";
import * as messages from "./messages.js";

function declareParameters(context: Context, signature: Signature, node: syntax.FunctionPrototype) {
  // The signature has the written parameters in order, with those of relaxed rules among them.
  let written = 0;
  for (let i = 0; i < signature.parameters.length; i++) {
    const variable = signature.parameters[i];
    const isWritten =
      written < node.parameters.length && node.parameters[written].at === variable.at;
    const where = isWritten ? node.parameters[written++] : node;
    if (variable.name !== "")
      declareName(context, variable.name, { kind: "variable", variable }, where);
  }
}

/** The parameters and the body share a scope, except in ESSL 1.00. */
function checkBody(
  context: Context,
  signature: Signature,
  node: syntax.FunctionDefinition,
): Sequence | null {
  const separate = context.es && context.version === 100;
  context.symbols.push();
  declareParameters(context, signature, node.prototype);
  if (separate) context.symbols.push();
  const body = checkStatements(context, node.body.statements);
  if (separate) context.symbols.pop();
  context.symbols.pop();
  return body;
}

function markEntryPoint(
  context: Context,
  signature: Signature,
  node: syntax.FunctionPrototype,
): void {
  if (signature.parameters.length > 0 || signature.returnType !== VOID) {
    context.log.report(messages.entryPointSignature, node, signature.name);
  }
  context.unit.entryPointFunction = signature.mangledName;
}

export function defineFunction(context: Context, node: syntax.FunctionDefinition): void {
  const { prototype } = node;
  const { signature, overload } = declareHeader(context, prototype);
  const { name, returnType } = signature;
  if (overload.defined || signature.instruction)
    context.log.report(messages.repeatedBody, prototype, name);
  overload.defined = true;
  const isEntryPoint = name === (context.options.sourceEntryPoint ?? "main");
  if (isEntryPoint) markEntryPoint(context, signature, prototype);

  const state = { signature, isEntryPoint, hasReturned: false };
  context.function = state;
  const body = checkBody(context, signature, node);
  context.function = null;
  context.declarations.wholeFunctions.add(signature);
  if (!state.hasReturned && returnType !== VOID && returnType !== ERROR) {
    context.log.report(messages.missingReturn, prototype, name, returnType);
  }
  const definition = functionNode(signature, body, prototype.at, node.body.end - 1);
  definition.control = overload.control;
  context.unit.items.push(definition);
}
