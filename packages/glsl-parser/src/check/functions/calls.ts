/** Everything that is written as a call: functions, constructors and the `length` method. */
import { suggest, type Position } from "@x/diagnostics";
import {
  callNode,
  ERROR,
  Flag,
  isNumeric,
  scalarKindOf,
  withFlags,
  type Call,
  type Expression,
  type Signature,
} from "@x/intermediate";
import { higherPrecision, mangleName, propagatePrecision } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { isExtensionOn } from "../availability.js";
import {
  buildBuiltinCall,
  builtinCandidates,
  builtinFunctionNames,
  reportAbsentBuiltin,
} from "../builtin-functions/index.js";
import type { Context } from "../context.js";
import { liftedArguments } from "../declarations/opaque-members.js";
import { checkConstructor, checkNonUniform } from "../expressions/constructors.js";
import { errorExpression, isError } from "../expressions/error.js";
import { checkOperand } from "../expressions/expression.js";
import { checkLengthCall, isLengthMethod } from "../expressions/length.js";
import { declaredAt, type Entry, type FunctionsEntry } from "../symbols.js";
import { resolveType } from "../types/specifier.js";
import { convertOutputs, passArguments } from "./arguments.js";
import { isBuiltin, type Callee } from "./callee.js";
import { recallExact, rememberExact } from "./exact-builtins.js";
import * as messages from "./messages.js";
import { findExact, resolveWithConversions, takesExactly } from "./overloads.js";

const NO_OVERLOADS: readonly Signature[] = [];

/** GLSL 1.10 keeps the names of variables and of functions apart. */
function findCallee(context: Context, name: string): Entry | null {
  const entry = context.symbols.find(name);
  if (context.version !== 110 || entry?.kind !== "variable") return entry;
  return context.symbols.findAll(name).find((other) => other.kind !== "variable") ?? null;
}

/** A prototype in an inner scope adds to the overloads of the outer ones. */
function userOverloads(context: Context, name: string): Signature[] {
  const signatures: Signature[] = [];
  for (const scope of context.symbols.findAll(name)) {
    if (scope.kind === "functions")
      for (const { signature } of scope.overloads) signatures.push(signature);
  }
  return signatures;
}

/** The overload of the innermost scope that the arguments match, as most calls' do. */
function findInnermost(
  name: string,
  entry: FunctionsEntry,
  args: readonly Expression[],
): Signature | null {
  const { overloads, byMangledName } = entry;
  if (byMangledName) {
    const signature = byMangledName.get(mangleName(name, args))?.signature;
    return signature && takesExactly(signature, args) ? signature : null;
  }
  for (let i = 0; i < overloads.length; i++)
    if (takesExactly(overloads[i].signature, args)) return overloads[i].signature;
  return null;
}

function hasReportedParameter({ parameters }: Signature): boolean {
  return parameters.some(({ type }) => type === ERROR);
}

function resolve(
  context: Context,
  node: syntax.CallExpression,
  name: string,
  entry: Entry | null,
  args: readonly Expression[],
): Callee | null {
  const user = entry ? userOverloads(context, name) : NO_OVERLOADS;
  const known = findExact(user, args);
  if (known) return known;
  const builtins = builtinCandidates(context, name, args);
  const exact = builtins && findExact(builtins, args);
  if (exact) {
    if (!context.symbols.find(name)) rememberExact(context, name, exact);
    return exact;
  }
  if (user.some(hasReportedParameter)) return null;
  if (user.length > 0 || builtins) {
    return resolveWithConversions(context, name, [user, builtins ?? []], args, node);
  }
  const where = { ...node.callee, at: node.at };
  if (reportAbsentBuiltin(context, name, where)) return null;
  const report = context.log.report(messages.unknownFunction, where, name);
  suggest(report, name, () => [...context.symbols.names(), ...builtinFunctionNames(context)]);
  return null;
}

function reportNotCallable(
  context: Context,
  node: syntax.CallExpression,
  name: string,
  entry: Entry,
) {
  if (entry.kind === "variable" && entry.variable.type === ERROR) return;
  context.log
    .report(messages.notCallable, node, `'${name}'`)
    .note("the name is taken here", declaredAt(entry));
}

function buildUserCall(
  { declarations }: Context,
  callee: Signature,
  args: Expression[],
  at: Position,
): Expression {
  declarations.callsAhead ||= !declarations.wholeFunctions.has(callee);
  const call = callNode(callee, args, at);
  return callee.instruction ? asInstruction(call) : call;
}

/** GL_EXT_spirv_intrinsics: a function that is one instruction has the precision of a built-in. */
function asInstruction(call: Call): Call {
  const { callee, args } = call;
  const operands = [...args, ...callee.parameters];
  const precision = operands.map((operand) => operand.precision).reduce(higherPrecision, "none");
  for (const [i, argument] of args.entries()) {
    const passing =
      callee.parameters[i].qualifier.flags & (Flag.spirvByReference | Flag.spirvLiteral);
    argument.qualifier = withFlags(argument.qualifier, passing);
    propagatePrecision(argument, precision);
  }
  if (call.precision === "none" && scalarKindOf(call.type) !== "bool") call.precision = precision;
  return call;
}

function checkArguments(context: Context, nodes: readonly syntax.Expression[]): Expression[] {
  const args = Array<Expression>(nodes.length);
  let count = 0;
  for (let i = 0; i < nodes.length; i++) {
    const operand = checkOperand(context, nodes[i]);
    const value = context.webGlRules?.withLiftedElements(context, operand, nodes[i]) ?? operand;
    args[count++] = value;
    if (!context.gathersUniforms || isNumeric(value.type)) continue;
    for (const lifted of liftedArguments(context, value, nodes[i])) args[count++] = lifted;
  }
  return args;
}

function checkNamedCall(context: Context, node: syntax.CallExpression, name: string): Expression {
  if (name === "nonuniformEXT" && isExtensionOn(context, "GL_EXT_nonuniform_qualifier")) {
    return checkNonUniform(context, node);
  }
  const entry = findCallee(context, name);
  if (entry?.kind === "type") return checkConstructor(context, entry.type, node);
  const args = checkArguments(context, node.arguments);
  if (entry && entry.kind !== "functions") {
    reportNotCallable(context, node, name, entry);
    return errorExpression(node.at);
  }
  for (let i = 0; i < args.length; i++) if (isError(args[i])) return errorExpression(node.at);
  const isFree = !entry && !(context.version === 110 && context.symbols.find(name));
  const exact = entry
    ? findInnermost(name, entry, args)
    : isFree && recallExact(context, name, args);
  const callee = exact || resolve(context, node, name, entry, args);
  if (!callee) return errorExpression(node.at);
  const builtin = isBuiltin(callee);
  if (!builtin) context.recorder?.callees.set(node, callee);
  const hasOutputs = passArguments(context, callee, args, node);
  const call = builtin
    ? buildBuiltinCall(context, callee, args, node)
    : buildUserCall(context, callee, args, node.at);
  return hasOutputs ? convertOutputs(context, callee, call) : call;
}

export function checkCall(context: Context, node: syntax.CallExpression): Expression {
  const { callee } = node;
  if (callee.kind === "identifier") return checkNamedCall(context, node, callee.name);
  if (callee.kind === "type") return checkConstructor(context, resolveType(context, callee), node);
  if (callee.kind === "member" && isLengthMethod(callee.member.name)) {
    return checkLengthCall(context, node, callee);
  }
  if (!isError(checkOperand(context, callee))) {
    context.log.report(messages.notCallable, node, "this expression");
  }
  return errorExpression(node.at);
}
