/** Prototypes, and the headers of definitions (GLSL 6.1). */
import { containsType, isOpaque, sameType, symbolNode, type Signature } from "@x/intermediate";
import { mangleName, passingOf } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { builtinCandidates, isBuiltinFunction } from "../builtin-functions/index.js";
import type { Context } from "../context.js";
import { useStandIns, withLiftedParameters } from "../declarations/opaque-members.js";
import { checkParameter, checkReturnType } from "../declarations/parameters.js";
import { checkReservedName, declareName } from "../names.js";
import type { UserFunction } from "../symbols.js";
import { applyFunctionAttributes } from "./attributes.js";
import * as messages from "./messages.js";
import { findExact } from "./overloads.js";

function checkSignature(context: Context, node: syntax.FunctionPrototype): Signature {
  const { name } = node.name;
  const result = checkReturnType(context, node);
  const written = node.parameters.map((parameter) => checkParameter(context, parameter));
  const parameters = withLiftedParameters(context, written);
  const mangledName = mangleName(name, parameters);
  useStandIns(context, parameters);
  for (const parameter of parameters)
    parameter.passing = passingOf(parameter, containsType(parameter.type, isOpaque));
  if (node.variadic && !result.instruction) {
    context.log.report(messages.builtinOnlySyntax, node, "a variable number of arguments");
  }
  for (const { defaultValue } of node.parameters) {
    if (defaultValue)
      context.log.report(messages.builtinOnlySyntax, defaultValue, "default arguments");
  }
  return {
    name,
    mangledName,
    returnType: result.type,
    returnQualifier: result.qualifier,
    returnPrecision: result.precision,
    parameters,
    instruction: result.instruction,
    at: node.at,
  };
}

/** What a second declaration of an overload changes, if anything. */
function difference(context: Context, earlier: Signature, later: Signature): string | null {
  if (!sameType(earlier.returnType, later.returnType)) return "return type";
  if (context.es && earlier.returnPrecision !== later.returnPrecision) return "return precision";
  if (earlier.instruction?.id !== later.instruction?.id) return "SPIR-V instruction";
  for (const [i, { qualifier, precision }] of later.parameters.entries()) {
    const other = earlier.parameters[i];
    if (other.qualifier.storage !== qualifier.storage) return `qualifier on parameter ${i + 1}`;
    if (other.precision !== precision) return `precision on parameter ${i + 1}`;
  }
  return null;
}

function checkAgainstBuiltins(
  context: Context,
  signature: Signature,
  node: syntax.FunctionPrototype,
) {
  if (!context.es || !isBuiltinFunction(context, signature.name)) return;
  const args = signature.parameters.map((parameter) => symbolNode(parameter, node.at));
  const builtins = builtinCandidates(context, signature.name, args) ?? [];
  if (findExact(builtins, args)) {
    context.log.report(messages.builtinRedeclared, node, signature.name, "redeclared");
  } else if (context.version >= 300) {
    context.log.report(messages.builtinRedeclared, node, signature.name, "overloaded");
  }
}

function addOverload(
  context: Context,
  overload: UserFunction,
  node: syntax.FunctionPrototype,
): void {
  const { name, mangledName } = overload.signature;
  let entry = context.symbols.findInScope(name);
  if (entry?.kind !== "functions") {
    entry = { kind: "functions", overloads: [], byMangledName: new Map() };
    declareName(context, name, entry, node);
  }
  if (entry.byMangledName.has(mangledName)) return;
  entry.byMangledName.set(mangledName, overload);
  entry.overloads.push(overload);
}

function findEarlier(context: Context, { name, mangledName }: Signature): UserFunction | undefined {
  for (const entry of context.symbols.findAll(name)) {
    const overload = entry.kind === "functions" && entry.byMangledName.get(mangledName);
    if (overload) return overload;
  }
  return undefined;
}

export interface Header {
  readonly signature: Signature;
  /** What all declarations of this overload share. */
  readonly overload: UserFunction;
}

export function declareHeader(context: Context, node: syntax.FunctionPrototype): Header {
  const signature = checkSignature(context, node);
  const { name } = signature;
  checkReservedName(context, name, node.name);
  checkAgainstBuiltins(context, signature, node);
  const earlier = findEarlier(context, signature);
  const changed = earlier && difference(context, earlier.signature, signature);
  if (earlier && changed) {
    context.log
      .report(messages.prototypeMismatch, node, name, changed)
      .note("the earlier declaration is here", earlier.signature.at);
  }
  const overload = earlier ?? { signature, prototyped: false, defined: false, control: "none" };
  if (!overload.defined) overload.signature = signature;
  addOverload(context, overload, node);
  applyFunctionAttributes(context, overload, node);
  return { signature, overload };
}

export function declareFunction(context: Context, node: syntax.FunctionPrototype): void {
  const { overload } = declareHeader(context, node);
  const { name } = node.name;
  if (context.function && context.version !== 110)
    context.log.report(messages.localPrototype, node, name);
  if (overload.prototyped && context.version === 100) {
    context.log.report(messages.repeatedPrototype, node, name);
  }
  overload.prototyped = true;
}
