/**
 * An HLSL entry point has parameters and a result; a SPIR-V one has neither. The source's function
 * becomes `@main`, and a new `main` copies the inputs, calls it, and copies the outputs.
 */
import { NO_POSITION, type Position } from "@x/diagnostics";
import {
  arrayType,
  builtinNode,
  callNode,
  containsType,
  Flag,
  functionNode,
  reachableFunctions,
  reachedUsage,
  sequenceNode,
  symbolNode,
  TEMPORARY,
  VOID,
  type Expression,
  type Signature,
  type Statement,
  type Type,
  type Variable,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { counterOf } from "../counters.js";
import type { Traits } from "../declarations/traits.js";
import { declareUniform } from "../declarations/uniforms.js";
import { assign, temporary } from "../expressions/index.js";
import { uniformValue } from "../flatten.js";
import { redefinition } from "../messages.js";
import type { UserFunction } from "../symbols.js";
import { isResource } from "../types/buffers.js";
import { applyEntryAttributes, applyNumberedModes, applyPrimitive } from "./attributes.js";
import { type Copy, copyValue, copyVariable } from "./copies.js";
import { callPatchConstantFunction, invocationId } from "./hull.js";
import { assignLocations } from "./locations.js";
import { completeMesh, connectMeshOutput, meshRole } from "./mesh.js";
import { hitAttributes, isPayload, payloadVariable } from "./payloads.js";
import { connect, type Crossing } from "./ports.js";
import type { Connection, EntryPoint } from "./state.js";
import { numberStreams } from "./streams.js";

export function isEntryPoint(context: Context, node: syntax.FunctionDeclaration): boolean {
  const { options, scope, unit } = context;
  const name = options.sourceEntryPoint ?? unit.entryPointName;
  return (
    scope.kind === "namespace" && (scope.prefix ? scope.prefix + node.name : node.name) === name
  );
}

/** The variable that a parameter's name stands for: itself, unless it is a payload. */
export function bindParameter(
  context: Context,
  parameter: Variable,
  traits: Traits,
  isEntry: boolean,
): Variable {
  const role = context.stage === "mesh" ? meshRole(traits) : undefined;
  if (role) context.entry.meshOutputs.set(parameter, role);
  return isEntry && isPayload(context, traits) ? payloadVariable(context, parameter) : parameter;
}

export function crossingOf({ parameters, traits }: UserFunction, index: number): Crossing {
  const { name, type, precision } = parameters[index];
  return { name, type, precision, traits: traits[index] };
}

function isUniform({ type, traits }: Crossing): boolean {
  return traits.keywords.includes("uniform") || containsType(type, isResource);
}

export function connectInput(
  context: Context,
  crossing: Crossing,
  where: syntax.Node,
): Connection | null {
  const { stage } = context;
  const object = context.objects.get(crossing.type);
  const isPatch = object?.kind === "inputPatch" || object?.kind === "outputPatch";
  const isDomain = stage === "tessellation-evaluation";
  const arrayed = isDomain ? isPatch : stage === "geometry" || stage === "tessellation-control";
  return connect(context, crossing, {
    direction: "input",
    arrayed,
    flags: isDomain && !isPatch ? Flag.patch : 0,
    where,
  });
}

/** A hull shader writes one element of an array of control points. */
function connectOutput(
  context: Context,
  crossing: Crossing,
  where: syntax.Node,
): Connection | null {
  const arrayed = context.stage === "tessellation-control";
  const size = context.unit.modes.vertices ?? 1;
  const whole = arrayed ? { ...crossing, type: arrayType(crossing.type, size) } : crossing;
  return connect(context, whole, { direction: "output", arrayed, flags: 0, where });
}

function connectAll(context: Context, entry: UserFunction, node: syntax.FunctionDeclaration) {
  const { returnType: type, returnPrecision: precision } = entry.signature;
  const result =
    type === VOID
      ? null
      : connectOutput(
          context,
          { name: "@entryPointOutput", type, precision, traits: entry.resultTraits },
          node,
        );
  const crosses = (i: number) =>
    !isUniform(crossingOf(entry, i)) && !isPayload(context, entry.traits[i]);
  const inputs: (Connection | null)[] = entry.parameters.map(() => null);
  // A hull shader declares its patch constants after its control points, so a domain shader must.
  const isLate = ({ kind }: Type) =>
    context.stage === "tessellation-evaluation" && kind === "struct";
  for (const late of [false, true]) {
    entry.parameters.forEach(({ type, qualifier }, i) => {
      if (isLate(type) === late && qualifier.storage !== "out" && crosses(i))
        inputs[i] = connectInput(context, crossingOf(entry, i), node.parameters[i]);
    });
  }
  const outputs = entry.parameters.map((parameter, i) => {
    if (!parameter.qualifier.storage.endsWith("out") || !crosses(i)) return null;
    const connectOne = context.entry.meshOutputs.has(parameter) ? connectMeshOutput : connectOutput;
    return connectOne(context, crossingOf(entry, i), node.parameters[i]);
  });
  return { result, inputs, outputs };
}

/** A buffer is passed as it is. Everything else goes through a temporary. */
function prepareArgument(
  context: Context,
  entry: UserFunction,
  index: number,
  input: Connection | null,
  copy: Copy,
  body: Statement[],
): Expression {
  const crossing = crossingOf(entry, index);
  const { name, type, qualifier, at } = entry.parameters[index];
  const argument = temporary(name, type, NO_POSITION);
  argument.precision = argument.variable.precision = crossing.precision;
  if (input) body.push(copyVariable(copy, input, argument));
  const attributes =
    isPayload(context, crossing.traits) &&
    !qualifier.storage.endsWith("out") &&
    hitAttributes(context);
  if (attributes) body.push(assign(context, argument, symbolNode(attributes, copy.at), copy.at));
  if (!isUniform(crossing)) return argument;
  const uniform = declareUniform(context, {
    ...crossing,
    qualifier,
    where: { start: at, end: at, at },
  });
  const value = uniformValue(context, uniform, copy.at);
  if (qualifier.storage === "buffer") return value;
  body.push(assign(context, argument, value, copy.at));
  return argument;
}

export function callWith(
  context: Context,
  callee: UserFunction,
  args: readonly Expression[],
  at: Position,
): Expression {
  const passed: Expression[] = [];
  for (const argument of args) {
    const counter = counterOf(context, argument, at);
    passed.push(argument);
    if (counter) passed.push(counter);
  }
  return callNode(callee.signature, passed, at);
}

function callAndCopyOut(context: Context, point: EntryPoint): void {
  const { body, args, outputs, result, at } = point;
  const hasOutput = result !== null || outputs.some((output) => output !== null);
  const vertex =
    context.stage === "tessellation-control" && hasOutput ? invocationId(context) : null;
  const copy: Copy = { context, direction: "output", vertex, at };
  const call = callWith(context, point.function, args, at);
  body.push(result ? copyValue(copy, result, call) : call);
  for (const [i, output] of outputs.entries()) {
    const parameter = point.function.parameters[i];
    const isWrittenInPlace =
      context.streams.has(parameter) || context.entry.meshOutputs.has(parameter);
    if (output && !isWrittenInPlace) body.push(copyValue(copy, output, args[i]));
  }
}

/** Of a function without parameters or a result. */
export function plainSignature(name: string, at: Position): Signature {
  return {
    name,
    mangledName: `${name}(`,
    returnType: VOID,
    returnQualifier: TEMPORARY,
    returnPrecision: "none",
    parameters: [],
    instruction: null,
    at,
  };
}

export function wrapEntryPoint(
  context: Context,
  entry: UserFunction,
  node: syntax.FunctionDeclaration,
  at: Position,
): void {
  const { unit } = context;
  if (context.entry.point) {
    if (context.entry.point.function !== entry) context.log.report(redefinition, node, node.name);
    return;
  }
  applyEntryAttributes(context, node);
  applyNumberedModes(context, entry.resultTraits.executionModes);
  if (context.stage === "geometry") {
    entry.traits.forEach(({ keywords }, i) =>
      applyPrimitive(context, keywords, node.parameters[i]),
    );
  }
  const { result, inputs, outputs } = connectAll(context, entry, node);
  const body: Statement[] = [];
  const copy: Copy = { context, direction: "input", vertex: null, at };
  const copyIndexes: number[] = [];
  const args = inputs.map((input, i) => {
    copyIndexes.push(body.length);
    return prepareArgument(context, entry, i, input, copy, body);
  });
  const point = (context.entry.point = {
    function: entry,
    node,
    body,
    args,
    copyIndexes,
    result,
    inputs,
    outputs,
    at,
  });
  if (context.streams.size > 1) numberStreams(context, point);
  callAndCopyOut(context, point);
  unit.items.push(
    functionNode(plainSignature(unit.entryPointName, at), sequenceNode(body, NO_POSITION), at, at),
  );
}

/** Rasterizer-ordered views are ordered by making the whole shader a critical section. */
function interlock({ unit, entry }: Context, { body }: EntryPoint): void {
  const rate = entry.builtIns.has("input SampleId")
    ? "sample"
    : entry.builtIns.has("input ShadingRateKHR")
      ? "shading_rate"
      : "pixel";
  unit.modes.interlock = `${rate}_interlock_ordered`;
  body.unshift(builtinNode(VOID, "beginInvocationInterlockARB", [], NO_POSITION));
  body.push(builtinNode(VOID, "endInvocationInterlockARB", [], NO_POSITION));
}

function reachesOrderedView({ unit, entry: { orderedUsers } }: Context): boolean {
  if (orderedUsers.size === 0) return false;
  const reached = reachableFunctions(unit, reachedUsage(unit));
  return [...orderedUsers].some(({ mangledName }) => reached.has(mangledName));
}

/** What needs declarations that may follow the entry point. */
export function completeEntryPoint(context: Context): void {
  const { point } = context.entry;
  if (!point) return;
  if (context.stage === "tessellation-control") callPatchConstantFunction(context, point);
}

/** What needs every function's body. */
export function completeInterface(context: Context): void {
  const { point, pendingWrites } = context.entry;
  if (!point) return;
  for (const write of pendingWrites) write(point);
  if (context.stage === "fragment" && reachesOrderedView(context)) interlock(context, point);
  if (context.stage === "mesh") completeMesh(context);
  assignLocations(context);
}
