/** Function templates. An instance's signature is made for a call; its body, if the call stays. */
import type { Position, Where } from "@x/diagnostics";
import { walkTree, type Expression, type Signature, type Variable } from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import { inScope, type Context } from "../context.js";
import { defineFunction, overloadsNamed } from "../declarations/functions.js";
import { createFunction, readSignature } from "../declarations/signatures.js";
import { isUntyped } from "../expressions/literals.js";
import { lookupTemplate, scopeNamed } from "../lookup.js";
import { notDeclared } from "../messages.js";
import type { FunctionTemplate, UserFunction } from "../symbols.js";
import { valueType } from "../types/buffers.js";
import { flavorOf } from "../types/flavors.js";
import {
  bindParameters,
  createInstance,
  deferBody,
  evaluateArguments,
  instanceKey,
  instantiating,
  noteInstance,
  unlessSubstitutionFails,
} from "./arguments.js";
import { deduceFromType, startDeduction } from "./deduce.js";

function spell(
  specifier: syntax.TypeSpecifier,
  parameters: readonly syntax.TemplateParameter[],
): string {
  const index = parameters.findIndex(({ name }) => name === specifier.name);
  return index < 0 ? specifier.name : `${index}`;
}

/** Enough of a signature to pair a definition with its earlier declaration. */
function outline(
  parameters: readonly syntax.TemplateParameter[],
  node: syntax.FunctionDeclaration,
): string {
  return `${parameters.length}:${node.parameters.map(({ specifier }) => spell(specifier, parameters)).join()}`;
}

export function declareFunctionTemplate(
  context: Context,
  parameters: syntax.TemplateParameter[],
  node: syntax.FunctionDeclaration,
): void {
  if (parameters.length === 0) return specialize(context, node);
  const scope = (node.scope && scopeNamed(context, node.scope)) ?? context.scope;
  const { templates } = inScope(context, scope, () => overloadsNamed(context, node));
  const earlier = templates.find(
    (known) =>
      !known.declaration.body &&
      outline(known.parameters, known.declaration) === outline(parameters, node),
  );
  if (!earlier) templates.push({ parameters, declaration: node, scope, instances: new Map() });
  else Object.assign(earlier, { parameters, declaration: node });
}

/** Finds the instance that a declaration names. An explicit specialization replaces its body. */
export function specialize(context: Context, node: syntax.FunctionDeclaration): void {
  const entity = lookupTemplate(context, node);
  const header = readSignature(context, node);
  for (const template of entity?.kind === "functions" ? entity.templates : []) {
    const instance = instantiateFunction(
      context,
      template,
      node.templateArguments,
      header.parameters,
      node,
    );
    if (!instance || instance.parameters.length !== header.parameters.length) continue;
    const define = () =>
      inScope(context, template.scope, () => defineFunction(context, instance, header, node));
    if (node.body) deferBody(context, instance.signature, define);
    return;
  }
  context.log.report(notDeclared, node, node.name, "a template with such parameters");
}

/** Null, and silent, if no instance takes such arguments. */
export function instantiateFunction(
  context: Context,
  template: FunctionTemplate,
  explicit: readonly syntax.TemplateArgument[] | null,
  args: readonly (Expression | Variable)[],
  where: Where,
): UserFunction | null {
  const { parameters, declaration } = template;
  if (args.length > declaration.parameters.length) return null;
  const deduction = startDeduction(
    context,
    template.scope,
    parameters,
    evaluateArguments(context, explicit ?? [], parameters),
  );
  const isLiteral = (argument: Expression | Variable) => "kind" in argument && isUntyped(argument);
  // A literal without a type takes the one that the other arguments give.
  for (const [i, argument] of [...args.entries()].sort(
    ([, a], [, b]) => Number(isLiteral(a)) - Number(isLiteral(b)),
  )) {
    deduction.isLiteral = isLiteral(argument) && !args.every(isLiteral);
    const { type, qualifier, precision } = valueType(context, argument);
    deduceFromType(deduction, declaration.parameters[i], {
      type,
      qualifier,
      precision,
      flavor: flavorOf(context, argument),
    });
  }
  if (deduction.conflict) return null;
  return instantiating(context, where, () =>
    unlessSubstitutionFails(context, () => createInstanceOf(context, template, deduction.values)),
  );
}

function createInstanceOf(
  context: Context,
  template: FunctionTemplate,
  given: Parameters<typeof bindParameters>[2],
): UserFunction | null {
  const binding = bindParameters(context, template.parameters, given, template.scope);
  if (!binding) return null;
  const key = instanceKey(context, binding.values);
  const known = template.instances.get(key);
  if (known) return known;
  binding.scope.instance = createInstance(context, template, binding.values);
  const errors = context.log.errorCount;
  const { declaration } = template;
  const instance = inScope(context, binding.scope, () =>
    createFunction(context, readSignature(context, declaration), declaration),
  );
  if (context.log.errorCount > errors) return null;
  template.instances.set(key, instance);
  // The definition may come later than this call, and name its parameters otherwise.
  deferBody(context, instance.signature, () => {
    const { scope } =
      bindParameters(context, template.parameters, binding.values, template.scope) ?? binding;
    const node = template.declaration;
    inScope(context, scope, () =>
      defineFunction(context, instance, readSignature(context, node), node),
    );
  });
  return instance;
}

/** Checks the bodies of the instances that are called, which may call others in turn. */
export function defineCalledInstances(context: Context): void {
  const { unit, deferredBodies, earlyCallers, log } = context;
  const firstCalls = new Map<Signature, { at: Position; caller: Signature | null }>();
  for (let i = 0; i < unit.items.length && deferredBodies.size > 0; i++) {
    const item = unit.items[i];
    if (item.kind === "function" && !earlyCallers.has(item.signature)) continue;
    walkTree(item, (node) => {
      const define = node.kind === "call" && deferredBodies.get(node.callee);
      if (!define) return;
      deferredBodies.delete(node.callee);
      firstCalls.set(node.callee, {
        at: node.at,
        caller: item.kind === "function" ? item.signature : null,
      });
      const first = log.diagnostics.length;
      define();
      for (let callee: Signature | null = node.callee; callee && log.diagnostics.length > first;) {
        const call = firstCalls.get(callee);
        if (call) noteInstance(context, first, callee.name, call.at);
        callee = call?.caller ?? null;
      }
    });
  }
}
