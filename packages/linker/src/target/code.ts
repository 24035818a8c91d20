/** The operations that a target cannot do. */
import type { Log } from "@x/diagnostics";
import {
  isConstantExpression,
  samplingForm,
  scalarKindOf,
  walkTree,
  type BuiltinCall,
  type Unit,
  type BuiltIn,
} from "@x/intermediate";
import { needsDeviceFeature } from "./messages.js";
import { misfitOfResource, reportMisfit } from "./variables.js";

const VULKAN_1_4 = 140;

/** The front end refuses a variable offset without one of these, so other units are not walked. */
const VARIABLE_OFFSETS = ["GL_EXT_texture_offset_non_const", "GL_NV_gpu_shader5"];

function checkOffset({ op, args, at }: BuiltinCall, unit: Unit, log: Log): void {
  if (args[0]?.type.kind !== "image") return;
  const form = samplingForm(op);
  if (!form.offset || form.gather) return;
  const inputs = form.sparse
    ? args.slice(
        0,
        args.findLastIndex(({ type }) => type.kind === "vector" && type.rows === 4),
      )
    : args;
  const offset = inputs.findLast(({ type }) => scalarKindOf(type) === "int");
  if (!offset || isConstantExpression(offset)) return;
  if (unit.target.apiVersion >= VULKAN_1_4)
    log.report(needsDeviceFeature, at, "an offset that is not constant", "maintenance8");
  else
    reportMisfit(
      log,
      unit,
      [
        "variable offsets, but for gathers",
        "the target vulkan1.4 takes them, for devices with maintenance8",
      ],
      at,
    );
}

/** The built-in variables that the language gives a stage, and that SPIR-V or Vulkan does not. */
function missingBuiltIns({ stage, extensions }: Unit): readonly BuiltIn[] {
  if (stage === "tessellation-control") return ["Layer", "ViewportIndex", "BoundingBox"];
  if (stage === "miss") return ["ObjectRayOriginKHR", "ObjectRayDirectionKHR"];
  return extensions.includes("GL_EXT_blend_func_extended")
    ? ["SecondaryFragColorEXT", "SecondaryFragDataEXT"]
    : [];
}

export function checkCode(unit: Unit, log: Log): void {
  if (unit.target.api !== "vulkan") return;
  const hasVariableOffsets = unit.extensions.some((name) => VARIABLE_OFFSETS.includes(name));
  const missing = missingBuiltIns(unit);
  for (const item of unit.items) {
    for (const { type, at } of item.kind === "function" ? item.signature.parameters : []) {
      const misfit = misfitOfResource(type, unit);
      if (misfit) reportMisfit(log, unit, misfit, at);
    }
    if (!hasVariableOffsets && missing.length === 0) continue;
    walkTree(item, (node) => {
      if (node.kind === "builtin" && hasVariableOffsets) checkOffset(node, unit, log);
      const builtIn = node.kind === "symbol" && node.variable.qualifier.builtIn;
      if (builtIn && missing.includes(builtIn))
        reportMisfit(log, unit, [`${builtIn} in a ${unit.stage} shader`], node.at);
    });
  }
}
