/** `[[...]]` on a function. */
import type { FunctionControl } from "@x/intermediate";
import type { Extension } from "../../extensions.js";
import type * as syntax from "../../syntax/index.js";
import { requireExtension } from "../availability.js";
import type { Context } from "../context.js";
import { ignoreAttribute } from "../statements/attributes.js";
import type { UserFunction } from "../symbols.js";
import * as messages from "./messages.js";

interface FunctionAttribute {
  readonly extension: Extension;
  readonly mode?: "subgroupUniformControlFlow" | "maximalReconvergence";
  readonly control?: FunctionControl;
}

const ATTRIBUTES = /* @__PURE__ */ new Map<string, FunctionAttribute>([
  [
    "subgroup_uniform_control_flow",
    { extension: "GL_EXT_subgroup_uniform_control_flow", mode: "subgroupUniformControlFlow" },
  ],
  [
    "maximally_reconverges",
    { extension: "GL_EXT_maximal_reconvergence", mode: "maximalReconvergence" },
  ],
  ["inline", { extension: "GL_EXT_function_control_attributes", control: "inline" }],
  ["noinline", { extension: "GL_EXT_function_control_attributes", control: "dontInline" }],
]);

export function applyFunctionAttributes(
  context: Context,
  overload: UserFunction,
  node: syntax.FunctionPrototype,
): void {
  for (const attribute of node.attributes) {
    const row = attribute.arguments.length === 0 ? ATTRIBUTES.get(attribute.name) : undefined;
    if (!row) {
      ignoreAttribute(context, attribute, "a function");
      continue;
    }
    requireExtension(context, [row.extension], `[[${attribute.name}]]`, attribute);
    if (row.mode) context.unit.modes[row.mode] = true;
    if (!row.control) continue;
    if (overload.control !== "none" && overload.control !== row.control) {
      context.log.report(messages.inliningConflict, attribute, node.name.name);
    }
    overload.control = row.control;
  }
}
