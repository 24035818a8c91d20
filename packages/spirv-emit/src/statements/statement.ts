/** Statements. */
import { hasFeature, type Branch, type Expression, type If, type Statement } from "@x/intermediate";
import { Capability, Op } from "@x/spirv/encoding";
import { type Context, markPosition } from "../context.js";
import { isRelaxed } from "../decorations/results.js";
import { SELECTION_CONTROLS } from "../expressions/conditional.js";
import { copyThroughVariable } from "../expressions/copy.js";
import { emitPlace, emitValue } from "../expressions/expression.js";
import {
  addCapability,
  addExtension,
  addFeature,
  beginElse,
  beginSelection,
  emitEffect,
  endSelection,
  jump,
  type Selection,
  SPIRV_1_6,
  terminate,
  typeOf,
} from "../module/index.js";
import { variableId } from "../variables/variable.js";
import { clear } from "../variables/zero.js";
import { emitLoop } from "./loop.js";
import { emitSwitch } from "./switch.js";

/** A chain of `else if` may be thousands long, so it is followed with a loop. */
function emitIf(context: Context, first: If): void {
  const open: Selection[] = [];
  let node: Statement | null = first;
  while (node?.kind === "if") {
    const condition = emitValue(context, node.condition);
    const selection = beginSelection(context, condition, SELECTION_CONTROLS[node.control]);
    open.push(selection);
    if (node.whenTrue) emitStatement(context, node.whenTrue);
    node = node.whenFalse;
    if (node) beginElse(context, selection);
  }
  if (node) emitStatement(context, node);
  for (let i = open.length - 1; i >= 0; i--) endSelection(context, open[i]);
}

function emitReturn(context: Context, { value: node, at }: Branch): void {
  const { returnType, definition } = context.currentFunction!;
  let value = node ? emitValue(context, node) : 0;
  markPosition(context, at);
  if (!node || node.type.kind === "void") return terminate(context, Op.Return);
  const precision = definition?.signature.returnPrecision ?? "none";
  if (typeOf(context, value) !== returnType || isRelaxed(node.precision) !== isRelaxed(precision)) {
    value = copyThroughVariable(context, value, returnType, null, precision);
  }
  terminate(context, Op.ReturnValue, [value]);
}

function emitDemote(context: Context): void {
  emitEffect(context, Op.DemoteToHelperInvocation);
  addFeature(context, Capability.DemoteToHelperInvocation, "SPV_EXT_demote_to_helper_invocation");
}

/** SPIR-V 1.6 retires OpKill for the two things that it could mean. */
function emitDiscard(context: Context): void {
  if (context.version < SPIRV_1_6) terminate(context, Op.Kill);
  else if (context.options.discardIsTerminate && !hasFeature(context.unit, "discardDemotes")) {
    terminate(context, Op.TerminateInvocation);
  } else {
    addCapability(context, Capability.DemoteToHelperInvocation);
    emitEffect(context, Op.DemoteToHelperInvocation);
  }
}

function emitBranch(context: Context, node: Branch): void {
  switch (node.op) {
    case "return":
      return emitReturn(context, node);
    case "break":
    case "continue":
      return jump(context, (node.op === "break" ? context.breakTarget : context.continueTarget)!);
    case "discard":
      return emitDiscard(context);
    case "demote":
      return emitDemote(context);
    case "terminateInvocation":
      addExtension(context, "SPV_KHR_terminate_invocation");
      return terminate(context, Op.TerminateInvocation);
    case "ignoreIntersection":
      return terminate(context, Op.IgnoreIntersectionKHR);
    case "terminateRay":
      return terminate(context, Op.TerminateRayKHR);
  }
}

/** A value that nothing reads is not loaded. */
function emitForEffect(context: Context, node: Expression): void {
  if (node.kind !== "binary") return void emitPlace(context, node);
  const rest: Expression[] = [];
  for (; node.kind === "binary" && node.op === "comma"; node = node.left) rest.push(node.right);
  emitPlace(context, node);
  for (let i = rest.length - 1; i >= 0; i--) emitPlace(context, rest[i]);
}

export function emitStatement(context: Context, node: Statement): void {
  switch (node.kind) {
    case "sequence":
      if (node.scope) context.debug?.enterScope?.(node.at);
      for (const statement of node.statements) emitStatement(context, statement);
      if (node.scope) context.debug?.leaveScope?.();
      return;
    case "declaration":
      markPosition(context, node.at);
      context.debug?.declareLocal?.(node.variable);
      if (node.initializer) emitStatement(context, node.initializer);
      else if (
        node.variable.qualifier.storage === "temporary" &&
        hasFeature(context.unit, "startsAtZero")
      )
        clear(context, variableId(context, node.variable));
      return;
    case "if":
      return emitIf(context, node);
    case "switch":
      return emitSwitch(context, node);
    case "loop":
      context.debug?.enterScope?.(node.at);
      emitLoop(context, node);
      return context.debug?.leaveScope?.();
    case "branch":
      markPosition(context, node.at);
      return emitBranch(context, node);
    case "case":
      return;
    default:
      return emitForEffect(context, node);
  }
}
