/** Functions and methods: their overloads and bodies. */
import { NO_POSITION } from "@x/diagnostics";
import { ERROR, functionNode, sameType, sequenceNode, VOID, type Variable } from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import { inScope, type Context, type FunctionState } from "../context.js";
import { bindParameter, isEntryPoint, wrapEntryPoint } from "../entry/wrapper.js";
import { declare, scopeNamed, spellName } from "../lookup.js";
import { notDeclared, redefinition } from "../messages.js";
import { checkStatements } from "../statements.js";
import {
  importScope,
  createScope,
  type FunctionsEntity,
  type Scope,
  type UserFunction,
} from "../symbols.js";
import { deferBody } from "../templates/arguments.js";
import { flavoredKey } from "../types/flavors.js";
import { typeKey } from "../types/spell.js";
import { warnOfFlow } from "../warnings/flow.js";
import { neverReturns, returnTypeMismatch, undefinedResult } from "./messages.js";
import {
  createFunction,
  isNumber,
  readDefaults,
  readSignature,
  setParameters,
  type Header,
} from "./signatures.js";

/** The overloads that the current scope has under the function's name; at first, none. */
export function overloadsNamed(
  context: Context,
  node: syntax.FunctionDeclaration,
): FunctionsEntity {
  const known = context.scope.entities.get(node.name);
  if (known?.kind === "functions") return known;
  const entity: FunctionsEntity = {
    kind: "functions",
    overloads: [],
    indexes: new Map(),
    templates: [],
  };
  declare(context, node.name, entity, node);
  return entity;
}

function findOrAdd(
  context: Context,
  header: Header,
  node: syntax.FunctionDeclaration,
): UserFunction {
  const { overloads, indexes } = overloadsNamed(context, node);
  // Conversion operators differ in their results.
  const key =
    node.name === "operator"
      ? typeKey(context, header.result.type) + (header.result.flavor?.key ?? "")
      : flavoredKey(context, header.parameters);
  const index = indexes.get(key) ?? overloads.length;
  indexes.set(key, index);
  const known = overloads[index];
  if (known) {
    const [before, now] = [known.signature.returnType, header.result.type];
    if (!sameType(before, now) && before !== ERROR && now !== ERROR)
      context.log.report(returnTypeMismatch, node, node.name);
    readDefaults(context, known, header, node);
    return known;
  }
  if (node.scope)
    context.log.report(notDeclared, node, spellName(node), "a function with such parameters");
  return (overloads[index] = createFunction(context, header, node));
}

function isInTemplate(innermost: Scope): boolean {
  for (let scope: Scope | null = innermost; scope; scope = scope.parent) {
    if (scope.kind === "template") return true;
  }
  return false;
}

/** A function that is declared inside another belongs to the namespace around them. */
function homeOf(innermost: Scope): Scope {
  let scope = innermost;
  while (innermost.kind === "block" && scope.kind !== "namespace" && scope.parent)
    scope = scope.parent;
  return scope;
}

/** Declares it now. What it returns checks the body, which a structure puts off to its end. */
export function declareFunction(
  context: Context,
  node: syntax.FunctionDeclaration,
): (() => void) | null {
  const home = node.scope ? scopeNamed(context, node.scope) : homeOf(context.scope);
  if (!home) {
    context.log.report(notDeclared, node, spellName(node), "a function");
    return null;
  }
  // A member that is defined outside its template also sees that definition's parameters.
  const scope = node.scope ? createScope("block", home) : context.scope;
  if (node.scope && context.scope.kind === "template") importScope(scope, context.scope);
  const outer = context.scope;
  context.scope = scope;
  const header = readSignature(context, node);
  context.scope = home;
  const declared = findOrAdd(context, header, node);
  context.scope = outer;
  if (!node.body) return null;
  const define = () =>
    inScope(context, scope, () => defineFunction(context, declared, header, node));
  if (!isInTemplate(scope)) return define;
  deferBody(context, declared.signature, define);
  return null;
}

export function defineFunction(
  context: Context,
  target: UserFunction,
  header: Header,
  node: syntax.FunctionDeclaration,
): void {
  const { body } = node;
  if (!body) return;
  if (target.defined) context.log.report(redefinition, node, node.name);
  target.defined = true;
  const isListed =
    target.parameters === header.parameters && !target.self && header.parameters.every(isNumber);
  if (!isListed) setParameters(context, target, header);
  const isEntry = isEntryPoint(context, node);
  const outer = context.current;
  const uninitialized: Variable[] = [];
  const state: FunctionState = {
    function: target,
    loopDepth: 0,
    switchDepth: 0,
    returnsValue: false,
    uninitialized,
    enumSwitches: null,
  };
  const errors = context.log.errorCount;
  context.current = state;
  const { scope, aggregateCount } = context;
  context.scope = createScope("block", scope);
  for (let i = 0; i < header.parameters.length; i++) {
    const parameter = header.parameters[i];
    const variable = bindParameter(context, parameter, header.traits[i], isEntry);
    declare(context, parameter.name, { kind: "variable", variable }, node.parameters[i]);
  }
  context.scope = createScope("block", context.scope);
  const statements = checkStatements(context, body.statements);
  context.scope = scope;
  context.current = outer;
  const { signature } = target;
  if (!state.returnsValue && signature.returnType !== VOID && signature.returnType !== ERROR) {
    context.log.report(
      context.dialect.toleratesUndefined ? undefinedResult : neverReturns,
      body.at,
      node.name,
    );
  }
  if (context.log.errorCount === errors) warnOfFlow(context, state, statements, node);
  // For a debugger, the body is a scope of its own within that of the parameters.
  const scoped =
    statements && context.options.declarations
      ? sequenceNode([{ ...statements, scope: true, at: body.at }], NO_POSITION)
      : statements;
  const definition = functionNode(signature, scoped, body.at, body.end - 1);
  context.unit.items.push(definition);
  if (context.aggregateCount === aggregateCount) context.numericFunctions.add(definition);
  if (isEntry) wrapEntryPoint(context, target, node, body.at);
}
