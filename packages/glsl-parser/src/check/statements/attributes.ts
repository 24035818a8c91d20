/** GL_EXT_control_flow_attributes: hints on loops and selections. A wrong one is ignored. */
import type { LoopControl, SelectionControl } from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import { requireExtension } from "../availability.js";
import type { Context } from "../context.js";
import { constantInteger } from "../expressions/expression.js";
import * as messages from "./messages.js";

const SELECTION_HINTS = /* @__PURE__ */ new Map<string, SelectionControl>([
  ["flatten", "flatten"],
  ["dont_flatten", "dontFlatten"],
  ["branch", "dontFlatten"],
]);

const LOOP_FLAGS = /* @__PURE__ */ new Map<string, LoopControl>([
  ["unroll", { unroll: true }],
  ["dont_unroll", { dontUnroll: true }],
  ["loop", { dontUnroll: true }],
  ["dependency_infinite", { dependencyInfinite: true, dependencyLength: undefined }],
  ["multiple_wait_queuesQCOM", { multipleWaitQueues: 0 }],
]);

/** The hints that take a number, with the least that it may be. */
const LOOP_COUNTS = /* @__PURE__ */ new Map<string, [field: keyof LoopControl, least: number]>([
  ["dependency_length", ["dependencyLength", 1]],
  ["min_iterations", ["minIterations", 0]],
  ["max_iterations", ["maxIterations", 0]],
  ["iteration_multiple", ["iterationMultiple", 1]],
  ["peel_count", ["peelCount", 0]],
  ["partial_count", ["partialCount", 0]],
  ["multiple_wait_queuesQCOM", ["multipleWaitQueues", 1]],
]);

export function ignoreAttribute(
  context: Context,
  attribute: syntax.Attribute,
  subject: string,
): void {
  context.log.report(messages.ignoredAttribute, attribute, attribute.name, subject);
}

function requireAttributes(context: Context, attributes: readonly syntax.Attribute[]): void {
  const extensions = [
    "GL_EXT_control_flow_attributes",
    "GL_EXT_control_flow_attributes2",
    "GL_QCOM_multiple_wait_queues",
  ] as const;
  requireExtension(context, extensions, "an attribute on a statement", attributes[0]);
}

export function selectionControl(
  context: Context,
  attributes: readonly syntax.Attribute[],
): SelectionControl {
  let control: SelectionControl = "none";
  if (attributes.length > 0) requireAttributes(context, attributes);
  for (const attribute of attributes) {
    const hint = attribute.arguments.length === 0 && SELECTION_HINTS.get(attribute.name);
    if (hint) control = hint;
    else ignoreAttribute(context, attribute, "a selection");
  }
  return control;
}

function loopHint(context: Context, attribute: syntax.Attribute): LoopControl | undefined {
  const { name, arguments: args } = attribute;
  if (args.length === 0) return LOOP_FLAGS.get(name);
  const row = args.length === 1 && LOOP_COUNTS.get(name);
  if (!row) return undefined;
  const [field, least] = row;
  const value = constantInteger(context, args[0], `the argument of [[${name}]]`) ?? least;
  if (value < least) context.log.report(messages.attributeValue, args[0], name, least);
  const hint = { [field]: value };
  return field === "dependencyLength" ? { ...hint, dependencyInfinite: undefined } : hint;
}

export function loopControl(
  context: Context,
  attributes: readonly syntax.Attribute[],
): LoopControl {
  let control: LoopControl = {};
  requireAttributes(context, attributes);
  for (const attribute of attributes) {
    const hint = loopHint(context, attribute);
    if (hint) control = { ...control, ...hint };
    else ignoreAttribute(context, attribute, "a loop");
  }
  return control;
}
