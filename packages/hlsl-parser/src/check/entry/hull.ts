/** After the control points are written, the first invocation runs the patch-constant function. */
import { NO_POSITION } from "@x/diagnostics";
import {
  binaryNode,
  BOOL,
  builtinNode,
  constantNode,
  Flag,
  ifNode,
  INT,
  sameType,
  sequenceNode,
  symbolNode,
  VOID,
  type Expression,
  type Statement,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { stringArgument } from "../declarations/attributes.js";
import { assign, temporary } from "../expressions/index.js";
import { notDeclared } from "../messages.js";
import { findIn, type Entity, type UserFunction } from "../symbols.js";
import { findAttribute } from "./attributes.js";
import { copyVariable, type Copy } from "./copies.js";
import { badEntryParameter } from "./messages.js";
import { builtInInput, connect, type Crossing } from "./ports.js";
import type { Connection, EntryPoint } from "./state.js";
import { callWith, connectInput, crossingOf } from "./wrapper.js";

export function invocationId(context: Context): Expression {
  return builtInInput(context, "InvocationId", "SV_OUTPUTCONTROLPOINTID");
}

/** The call that is being put together. */
interface PatchCall {
  readonly context: Context;
  readonly point: EntryPoint;
  readonly callee: UserFunction;
  readonly where: syntax.Attribute;
  readonly before: Statement[];
  readonly after: Statement[];
}

const copying = (context: Context, direction: Copy["direction"]): Copy => ({
  context,
  direction,
  vertex: null,
  at: NO_POSITION,
});

function connectPatchOutput({ context, where }: PatchCall, crossing: Crossing): Connection | null {
  return connect(context, crossing, {
    direction: "output",
    arrayed: false,
    flags: Flag.patch,
    where,
  });
}

/** The control points are read back from the outputs, which the barrier has made visible. */
function outputPatch(call: PatchCall, patch: Expression, name: string): void {
  const { context, point, before, where } = call;
  const { result } = point;
  if (
    !result ||
    patch.type.kind !== "array" ||
    patch.type.size !== result.vertices ||
    !sameType(patch.type.element, result.type)
  ) {
    context.log.report(
      badEntryParameter,
      where,
      name,
      "a patch of the control points that the entry point returns",
    );
  } else before.push(copyVariable(copying(context, "input"), result, patch));
}

function patchArgument(call: PatchCall, index: number): Expression {
  const { context, point, callee, where } = call;
  const crossing = crossingOf(callee, index);
  const { name, type } = crossing;
  const kind = context.objects.get(type)?.kind;
  const shared = point.args.find(
    (argument) => kind === "inputPatch" && context.objects.get(argument.type)?.kind === kind,
  );
  if (shared && !sameType(shared.type, type))
    context.log.report(badEntryParameter, where, name, "of the entry point's patch type");
  if (shared) return shared;
  const argument = temporary(name, type, NO_POSITION);
  if (kind === "outputPatch") {
    outputPatch(call, argument, name);
    return argument;
  }
  const isOutput = callee.parameters[index].qualifier.storage.endsWith("out");
  const connection = isOutput
    ? connectPatchOutput(call, crossing)
    : connectInput(context, crossing, where);
  if (!connection) return argument;
  const { port } = connection;
  if (port.kind === "wire" && sameType(port.variable.type, type))
    return symbolNode(port.variable, NO_POSITION);
  if (isOutput) call.after.push(copyVariable(copying(context, "output"), connection, argument));
  else call.before.push(copyVariable(copying(context, "input"), connection, argument));
  return argument;
}

function patchSteps(call: PatchCall): Statement[] {
  const { context, callee, before, after } = call;
  const args = callee.parameters.map((_, i) => patchArgument(call, i));
  const value = callWith(context, callee, args, NO_POSITION);
  const { returnType: type, returnPrecision: precision } = callee.signature;
  const connection =
    type === VOID
      ? null
      : connectPatchOutput(call, {
          name: "@patchConstantOutput",
          type,
          precision,
          traits: callee.resultTraits,
        });
  if (!connection) return [...before, value, ...after];
  const result = temporary("@patchConstantResult", type, NO_POSITION);
  return [
    ...before,
    assign(context, result, value, NO_POSITION),
    copyVariable(copying(context, "output"), connection, result),
    ...after,
  ];
}

export function callPatchConstantFunction(context: Context, point: EntryPoint): void {
  const where = findAttribute(point.node, "patchconstantfunc");
  const name = where && stringArgument(context, where);
  if (!where || !name) return;
  let entity: Entity | null = { kind: "namespace", scope: context.globalScope };
  for (const part of name.split("::"))
    entity = entity?.kind === "namespace" ? findIn(entity.scope, part) : null;
  const callee =
    entity?.kind === "functions"
      ? entity.overloads.findLast((overload) => overload.defined)
      : undefined;
  if (!callee) {
    context.log.report(notDeclared, where, name, "a function with a body");
    return;
  }
  const isFirst = binaryNode(
    BOOL,
    "equal",
    invocationId(context),
    constantNode(INT, [0], NO_POSITION),
    NO_POSITION,
  );
  const steps = patchSteps({ context, point, callee, where, before: [], after: [] });
  point.body.push(
    builtinNode(VOID, "barrier", [], NO_POSITION),
    ifNode(isFirst, sequenceNode(steps, NO_POSITION), null, NO_POSITION),
  );
}
