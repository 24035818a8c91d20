/** Prototypes, and the headers of definitions (GLSL 6.1). */
import {
  containsType,
  Flag,
  isOpaque,
  sameType,
  symbolNode,
  type Signature,
  type Variable,
} from "@x/intermediate";
import { mangleName, passingOf } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { builtinCandidates, isBuiltinFunction } from "../builtin-functions/index.js";
import type { Context } from "../context.js";
import { useStandIns, withLiftedParameters } from "../declarations/opaque-members.js";
import { checkParameter, checkReturnType } from "../declarations/parameters.js";
import { checkReservedName, declareName } from "../names.js";
import { qualifierNeeds } from "../qualifiers/messages.js";
import type { FunctionsEntry, UserFunction } from "../symbols.js";
import { applyFunctionAttributes } from "./attributes.js";
import * as messages from "./messages.js";
import { findExact } from "./overloads.js";

function checkSignature(context: Context, node: syntax.FunctionPrototype): Signature {
  const { name } = node.name;
  const result = checkReturnType(context, node);
  const written = Array<Variable>(node.parameters.length);
  for (let i = 0; i < written.length; i++) written[i] = checkParameter(context, node.parameters[i]);
  const parameters = withLiftedParameters(context, written);
  const mangledName = mangleName(name, parameters);
  useStandIns(context, parameters);
  for (let i = 0; i < parameters.length; i++)
    parameters[i].passing = passingOf(parameters[i], containsType(parameters[i].type, isOpaque));
  if (node.variadic && !result.instruction) {
    context.log.report(messages.builtinOnlySyntax, node, "a variable number of arguments");
  }
  for (let i = 0; i < written.length; i++) {
    const { defaultValue } = node.parameters[i];
    if (defaultValue)
      context.log.report(messages.builtinOnlySyntax, defaultValue, "default arguments");
    if (written[i].qualifier.flags & Flag.spirvLiteral && !result.instruction)
      context.log.report(qualifierNeeds, node, "spirv_literal", "with 'spirv_instruction'");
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

const FEW_OVERLOADS = 16;

function findOverload(entry: FunctionsEntry, signature: Signature): UserFunction | undefined {
  const { overloads, byMangledName } = entry;
  if (byMangledName) return byMangledName.get(signature.mangledName);
  for (let i = 0; i < overloads.length; i++)
    if (overloads[i].signature.mangledName === signature.mangledName) return overloads[i];
  return undefined;
}

function addOverload(
  context: Context,
  overload: UserFunction,
  isNew: boolean,
  node: syntax.FunctionPrototype,
): void {
  const { signature } = overload;
  const entry = context.symbols.findInScope(signature.name);
  if (entry?.kind !== "functions") {
    const first: FunctionsEntry = { kind: "functions", overloads: [overload], byMangledName: null };
    declareName(context, signature.name, first, node);
  } else if (isNew || !findOverload(entry, signature)) {
    entry.byMangledName?.set(signature.mangledName, overload);
    if (entry.overloads.push(overload) > FEW_OVERLOADS)
      entry.byMangledName ??= new Map(
        entry.overloads.map((item) => [item.signature.mangledName, item]),
      );
  }
}

function findEarlier(context: Context, signature: Signature): UserFunction | undefined {
  let binding = context.symbols.innermost(signature.name);
  for (; binding; binding = binding.shadowed) {
    const overload = binding.entry.kind === "functions" && findOverload(binding.entry, signature);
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
  addOverload(context, overload, !earlier, node);
  if (node.attributes.length > 0) applyFunctionAttributes(context, overload, node);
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
