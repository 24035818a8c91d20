/** Templates of structures, aliases and variables. An instance is the declaration, checked anew. */
import type * as syntax from "../../syntax/index.js";
import { inScope, type Context } from "../context.js";
import { checkDeclaration } from "../declarations/index.js";
import { declare, lookup, lookupTemplate, spellName } from "../lookup.js";
import { notDeclared } from "../messages.js";
import { fixedParts } from "./ordering.js";
import {
  createScope,
  createTypeTemplate,
  type Entity,
  type Scope,
  type TemplateValue,
  type TypeTemplateEntity,
} from "../symbols.js";
import { INVALID_TYPE } from "../types/resolve.js";
import {
  bindParameters,
  createInstance,
  evaluateArguments,
  instanceKey,
  instantiating,
  isInvalidValue,
  noteInstance,
  typeValue,
  unlessSubstitutionFails,
  type Binding,
} from "./arguments.js";
import { deduceFromArguments, startDeduction } from "./deduce.js";
import { declareFunctionTemplate, specialize } from "./functions.js";
import { badInstantiation, badTemplate, templateMismatch } from "./messages.js";

function declaredName({ declaration }: syntax.Template): syntax.QualifiedName | null {
  if (declaration.kind === "function") return declaration;
  // A member template that is defined outside its structure's template has two heads.
  if (declaration.kind === "template") {
    const inner = declaration.declaration;
    return inner.kind === "function" && inner.scope?.templateArguments ? inner : null;
  }
  if (declaration.kind === "alias")
    return { scope: null, name: declaration.name, templateArguments: null };
  if (declaration.kind !== "variables") return null;
  const { specifier, declarators } = declaration;
  if (declarators.length > 0) return declarators.length === 1 ? declarators[0] : null;
  if (specifier.kind !== "struct") return null;
  const { scope = null, name, templateArguments } = specifier;
  return { scope, name, templateArguments };
}

function isForward({ declaration }: syntax.Template): boolean {
  return (
    declaration.kind === "variables" &&
    declaration.specifier.kind === "struct" &&
    !declaration.specifier.members
  );
}

/** Declares the instance. Its functions' bodies are still checked only if they are called. */
function instantiateExplicitly(
  context: Context,
  node: syntax.Template,
  name: syntax.QualifiedName,
): void {
  const { declaration } = node;
  const entity = lookupTemplate(context, name);
  if (
    declaration.kind === "function" ? declaration.body : !isForward(node) || !name.templateArguments
  )
    context.log.report(badInstantiation, node);
  else if (declaration.kind !== "function") {
    if (entity?.kind === "typeTemplate") lookup(context, name);
    else context.log.report(notDeclared, node, spellName(name), "a template");
  } else if (
    name.scope?.templateArguments &&
    entity?.kind === "functions" &&
    entity.templates.length === 0
  )
    checkDeclaration(context, declaration);
  else specialize(context, declaration);
}

export function declareTemplate(context: Context, node: syntax.Template): void {
  const name = declaredName(node);
  if (!name) {
    context.log.report(badTemplate, node);
    return;
  }
  if (node.instantiates) return instantiateExplicitly(context, node, name);
  const owner = name.scope?.templateArguments ? name.scope : null;
  if (node.declaration.kind === "function" && !owner) {
    declareFunctionTemplate(context, node.parameters, node.declaration);
  } else if (owner || name.templateArguments)
    extendTemplate(context, node, owner ?? name, owner !== null);
  else {
    const { scope } = context;
    const known = scope.entities.get(name.name);
    if (known?.kind !== "typeTemplate" || !isForward(known.template)) {
      declare(context, name.name, createTypeTemplate(name.name, node, scope), node);
    } else known.template = { ...node, parameters: withDefaults(node, known.template) };
  }
}

function withDefaults(node: syntax.Template, earlier: syntax.Template): syntax.TemplateParameter[] {
  return node.parameters.map((parameter, i) => ({
    ...parameter,
    defaultValue: parameter.defaultValue ?? earlier.parameters[i]?.defaultValue ?? null,
  }));
}

function addSpecialization(
  context: Context,
  entity: TypeTemplateEntity,
  node: syntax.Template,
  name: syntax.QualifiedName,
): void {
  if (node.parameters.length > 0) return void entity.specializations.push(node);
  const given = evaluateArguments(
    context,
    name.templateArguments ?? [],
    entity.template.parameters,
  );
  const binding = bindParameters(context, entity.template.parameters, given, entity.scope);
  if (binding) entity.fullSpecializations.set(instanceKey(context, binding.values), node);
  else if (!given.some(isInvalidValue)) context.log.report(templateMismatch, node, name.name);
}

/** Adds a specialization, or the definition of a member, which earlier instances get too. */
function extendTemplate(
  context: Context,
  node: syntax.Template,
  name: syntax.QualifiedName,
  isMember: boolean,
): void {
  const entity = lookupTemplate(context, name);
  if (entity?.kind !== "typeTemplate")
    context.log.report(notDeclared, node, name.name, "a template");
  else if (!isMember) addSpecialization(context, entity, node, name);
  else {
    entity.outOfLine.push(node);
    for (const scope of entity.instances.values()) defineMember(context, entity, node, scope);
  }
}

/** Binds the parameters of `node` so that `patterns` spell `values`, if they can. */
function match(
  context: Context,
  entity: TypeTemplateEntity,
  node: syntax.Template,
  patterns: readonly syntax.TemplateArgument[],
  values: readonly TemplateValue[],
): Binding | null {
  const deduction = startDeduction(context, entity.scope, node.parameters);
  deduceFromArguments(deduction, patterns, values);
  return unlessSubstitutionFails(context, () => {
    const binding = deduction.conflict
      ? null
      : bindParameters(context, node.parameters, deduction.values, entity.scope);
    if (!binding) return null;
    const spelled = inScope(context, binding.scope, () =>
      evaluateArguments(context, patterns, entity.template.parameters),
    );
    const complete = bindParameters(context, entity.template.parameters, spelled, entity.scope);
    return complete && instanceKey(context, complete.values) === instanceKey(context, values)
      ? binding
      : null;
  });
}

function defineMember(
  context: Context,
  entity: TypeTemplateEntity,
  node: syntax.Template,
  instance: Scope,
): void {
  const patterns = declaredName(node)?.scope?.templateArguments ?? [];
  const binding = match(context, entity, node, patterns, instance.instance?.values ?? []);
  if (!binding) return;
  const { declaration } = node;
  inScope(context, binding.scope, () => {
    if (declaration.kind === "template" && declaration.declaration.kind === "function")
      declareFunctionTemplate(context, declaration.parameters, declaration.declaration);
    else checkDeclaration(context, declaration);
  });
}

/** Of the specializations that match, the most special, and then the one with the fewest parameters. */
function choose(
  context: Context,
  entity: TypeTemplateEntity,
  primary: Binding,
): [syntax.Template, Scope] {
  const full = entity.fullSpecializations.get(instanceKey(context, primary.values));
  if (full) return [full, createScope("template", entity.scope)];
  let best: [syntax.Template, Scope] | null = null;
  const patternsOf = (node: syntax.Template) => declaredName(node)?.templateArguments ?? [];
  const partsOf = (node: syntax.Template) => fixedParts(node.parameters, patternsOf(node));
  for (const node of entity.specializations) {
    if (
      best &&
      (partsOf(node) - partsOf(best[0]) || best[0].parameters.length - node.parameters.length) <= 0
    )
      continue;
    const binding = match(context, entity, node, patternsOf(node), primary.values);
    if (binding) best = [node, binding.scope];
  }
  return best ?? [entity.template, primary.scope];
}

export function instantiate(
  context: Context,
  entity: TypeTemplateEntity,
  nodes: readonly syntax.TemplateArgument[],
): Entity {
  const { name } = entity;
  const where = nodes[0] ?? entity.template;
  const given = evaluateArguments(context, nodes, entity.template.parameters);
  const declareInstance = (): Scope | null => {
    const primary = bindParameters(context, entity.template.parameters, given, entity.scope);
    if (!primary) {
      if (!given.some(isInvalidValue)) context.log.report(templateMismatch, where, name);
      return null;
    }
    const key = instanceKey(context, primary.values);
    const known = entity.instances.get(key);
    if (known) return known;
    const [{ declaration }, scope] = choose(context, entity, primary);
    scope.instance = createInstance(context, entity, primary.values);
    entity.instances.set(key, scope);
    const [first, errors] = [context.log.diagnostics.length, context.log.errorCount];
    inScope(context, scope, () => checkDeclaration(context, declaration));
    for (const member of entity.outOfLine) defineMember(context, entity, member, scope);
    if (context.log.errorCount > errors) {
      // An alias's errors are those of its use, which may be tried again where they count.
      if (declaration.kind === "alias") entity.instances.delete(key);
      else context.instantiations.failed++;
    }
    noteInstance(context, first, name + scope.instance.spelling, where);
    return scope;
  };
  return (
    instantiating(context, where, declareInstance)?.entities.get(name) ?? typeValue(INVALID_TYPE)
  );
}
