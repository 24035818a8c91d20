/** Checks one declaration, in whatever scope is current. */
import { ERROR, type Statement } from "@x/intermediate";
import { evaluateDefault } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { IGNORED_TYPE_NAME } from "../../type-names.js";
import { textOf } from "../constants.js";
import { inScope, type Context } from "../context.js";
import { checkExpression, convertToCondition } from "../expressions/index.js";
import { declare, lookup, lookupTemplate, scopeNamed, spellName } from "../lookup.js";
import { integerRequired, misplaced, notDeclared, unknownMatrixPacking } from "../messages.js";
import { createScope, findFrom, importScope, setEntity } from "../symbols.js";
import { declareTemplate } from "../templates/instances.js";
import { flavoredKey } from "../types/flavors.js";
import { resolveTypeId } from "../types/resolve.js";
import { isWarningPragma } from "../warnings/pragmas.js";
import { declareBuffer } from "./blocks.js";
import { declareFunction } from "./functions.js";
import { assertionFailed } from "./messages.js";
import { matrixOrderOf } from "./traits.js";
import { declareTypedef } from "./typedefs.js";
import { declareVariables } from "./variables.js";

const FILE_SCOPE_ONLY: Partial<Record<syntax.Declaration["kind"], string>> = {
  buffer: "a buffer",
  namespace: "a namespace",
};

function isIgnored({ scope }: Context, { specifier }: syntax.VariableDeclaration): boolean {
  return (
    scope.kind === "namespace" &&
    specifier.kind === "typeName" &&
    IGNORED_TYPE_NAME.test(specifier.name) &&
    !findFrom(scope, specifier.name)
  );
}

/** Returns what initializes local variables. What initializes others goes into the unit. */
export function checkDeclaration(context: Context, node: syntax.Declaration): Statement | null {
  if (node.kind === "variables")
    return isIgnored(context, node) ? null : declareVariables(context, node);
  const what = FILE_SCOPE_ONLY[node.kind];
  const isDefinition = node.kind === "template" || (node.kind === "function" && node.body !== null);
  if ((what && context.scope.kind !== "namespace") || (isDefinition && context.current))
    context.log.report(misplaced, node, what ?? "a definition", "outside functions and structures");
  else declareOther(context, node);
  return null;
}

function declareOther(
  context: Context,
  node: Exclude<syntax.Declaration, syntax.VariableDeclaration>,
): void {
  switch (node.kind) {
    case "function":
      return declareFunction(context, node)?.();
    case "buffer":
      return declareBuffer(context, node);
    case "namespace":
      return declareNamespace(context, node);
    case "namespaceAlias":
      return declareNamespaceAlias(context, node);
    case "template":
      return declareTemplate(context, node);
    case "alias":
      return declareTypedef(context, node, resolveTypeId(context, node.type), node.type);
    case "using":
      return applyUsing(context, node);
    case "staticAssertion":
      return checkAssertion(context, node);
    case "pragma":
      return applyPragma(context, node);
  }
}

function declareNamespace(context: Context, node: syntax.Namespace): void {
  const known = context.scope.entities.get(node.name);
  let scope = known?.kind === "namespace" ? known.scope : node.name ? null : context.scope;
  if (!scope) {
    context.hasNamespaces = true;
    scope = createScope("namespace", context.scope, node.name);
    declare(context, node.name, { kind: "namespace", scope }, node);
  }
  inScope(context, scope, () => {
    for (const declaration of node.declarations) checkDeclaration(context, declaration);
  });
}

function declareNamespaceAlias(context: Context, node: syntax.NamespaceAlias): void {
  const { name, target } = node;
  const entity = lookup(context, target);
  if (entity?.kind !== "namespace")
    context.log.report(notDeclared, target, spellName(target), "a namespace");
  else if (context.scope.entities.get(name) !== entity) declare(context, name, entity, node);
}

function applyUsing(context: Context, { namespace, target }: syntax.Using): void {
  const { entities } = context.scope;
  const scope = namespace ? scopeNamed(context, target) : null;
  const entity = namespace ? null : (lookupTemplate(context, target) ?? lookup(context, target));
  if (scope) importScope(context.scope, scope);
  else if (!entity)
    context.log.report(
      notDeclared,
      target,
      spellName(target),
      namespace ? "a namespace" : "a name",
    );
  else if (entity.kind !== "functions") setEntity(context.scope, target.name, entity);
  else {
    const own = entities.get(target.name);
    const sets = own?.kind === "functions" ? [own, entity] : [entity];
    const overloads = [...new Set(sets.flatMap((set) => set.overloads))];
    const templates = [...new Set(sets.flatMap((set) => set.templates))];
    const indexes = new Map(
      overloads.map(({ parameters }, i) => [flavoredKey(context, parameters), i]),
    );
    setEntity(context.scope, target.name, { kind: "functions", overloads, indexes, templates });
  }
}

function checkAssertion(context: Context, { condition, message }: syntax.StaticAssertion): void {
  const expression = convertToCondition(context, checkExpression(context, condition), condition);
  if (expression.type === ERROR) return;
  const holds = evaluateDefault(expression)?.values[0];
  if (holds === undefined)
    context.log.report(integerRequired, condition, "a static assertion's condition");
  else if (!holds)
    context.log.report(assertionFailed, condition, (message && textOf(message)) ?? "");
}

function applyPragma(context: Context, node: syntax.Pragma): void {
  if (isWarningPragma(node)) context.warningPragmas.add(node);
  const [name, , order = ""] = node.tokens.map((token) => token.toLowerCase());
  if (name !== "pack_matrix") return;
  if (!matrixOrderOf(order)) context.log.report(unknownMatrixPacking, node);
  context.uniforms.matrixOrder = matrixOrderOf(order) ?? "row_major";
}
