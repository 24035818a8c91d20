/** Jumps (GLSL 6.4). */
import {
  branchNode,
  isNumeric,
  sameType,
  VOID,
  type Branch,
  type BranchOperator,
  type Expression,
  type Signature,
} from "@x/intermediate";
import { propagatePrecision } from "@x/semantics";
import type { Availability } from "../../availability.js";
import type * as syntax from "../../syntax/index.js";
import { requireFeature } from "../availability.js";
import type { Context } from "../context.js";
import { suggestConstructor } from "../expressions/assignment.js";
import { convertImplicitly } from "../expressions/conversions.js";
import { checkExpression } from "../expressions/expression.js";
import { PACK_420 } from "../expressions/features.js";
import { checkSamplerPlace } from "../expressions/sampler-constructors.js";
import { requireArithmetic } from "../types/small-types.js";
import * as messages from "./messages.js";

const JUMPS: Record<syntax.JumpKeyword, Availability & { op: BranchOperator }> = {
  break: { op: "break" },
  continue: { op: "continue" },
  discard: { op: "discard", stages: ["fragment"] },
  demote: {
    op: "demote",
    stages: ["fragment"],
    extensions: ["GL_EXT_demote_to_helper_invocation"],
  },
  terminateInvocation: { op: "terminateInvocation", stages: ["fragment"] },
  terminateRayEXT: { op: "terminateRay", stages: ["any-hit"] },
  ignoreIntersectionEXT: { op: "ignoreIntersection", stages: ["any-hit"] },
};

export function checkJump(context: Context, node: syntax.JumpStatement): Branch {
  const { keyword } = node;
  const row = JUMPS[keyword];
  requireFeature(context, row, `'${keyword}'`, node);
  if (keyword === "continue" && context.loopDepth === 0) {
    context.log.report(messages.misplacedJump, node, keyword, "a loop");
  } else if (keyword === "break" && context.loopDepth + context.switchDepth === 0) {
    context.log.report(messages.misplacedJump, node, keyword, "a loop or a switch");
  }
  return branchNode(row.op, null, node.at);
}

function returnedValue(
  context: Context,
  { name, returnType, returnPrecision }: Signature,
  value: Expression,
  node: syntax.ReturnStatement,
): Expression {
  if (returnType === VOID) {
    context.log.report(messages.returnValueInVoid, node, name);
    return value;
  }
  const converted = convertImplicitly(context, value, returnType);
  if (!converted) {
    const report = context.log.report(messages.returnMismatch, node, name, returnType, value.type);
    suggestConstructor(report, value.type, returnType);
    return value;
  }
  if (converted !== value && context.version === 120) {
    requireFeature(context, PACK_420, "converting a returned value", node);
  }
  if (!isNumeric(returnType))
    requireArithmetic(context, returnType, "returning a structure or an array", node);
  checkSamplerPlace(context, value, node);
  propagatePrecision(converted, returnPrecision);
  return converted;
}

export function checkReturn(context: Context, node: syntax.ReturnStatement): Branch {
  const state = context.function;
  let value = node.value && checkExpression(context, node.value);
  if (state) {
    const { signature } = state;
    state.hasReturned = true;
    if (value) value = returnedValue(context, signature, value, node);
    else if (!sameType(signature.returnType, VOID) && signature.returnType.kind !== "error") {
      context.log.report(messages.returnMismatch, node, signature.name, signature.returnType, VOID);
    }
  }
  return branchNode("return", value, node.at);
}
