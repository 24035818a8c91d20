/** The `vk::` and `spv::` attributes of declarations. Those of an entry point are in `entry/`. */
import { Memory } from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import { integerIn, MAX_INT, textOf } from "../constants.js";
import type { Context } from "../context.js";
import { globalBlock, rebind } from "./blocks.js";
import { applyInlineSpirv } from "./inline-spirv.js";
import { badAttribute, unknownAttribute } from "./messages.js";
import type { Traits } from "./traits.js";

/** In lower case, with its namespace. */
export function attributeName({ namespace, name }: syntax.Attribute): string {
  return (namespace === null ? name : `${namespace}::${name}`).toLowerCase();
}

/** Always gives at least `least` numbers; after an error they are `low`. */
export function integerArguments(
  context: Context,
  attribute: syntax.Attribute,
  least: number,
  most = least,
  low = 0,
): number[] {
  const nodes = attribute.arguments ?? [];
  const what = `an argument of '${attribute.name}'`;
  if (nodes.length >= least && nodes.length <= most) {
    return nodes.map((node) => integerIn(context, node, what, low, MAX_INT) ?? low);
  }
  const count = least === most ? `${least}` : `${least} to ${most}`;
  context.log.report(badAttribute, attribute, attribute.name, `${count} constant integer(s)`);
  return Array.from({ length: least }, () => low);
}

export function stringArgument(context: Context, attribute: syntax.Attribute): string | null {
  const text = attribute.arguments?.length === 1 ? textOf(attribute.arguments[0]) : null;
  if (text === null) context.log.report(badAttribute, attribute, attribute.name, "one string");
  return text;
}

const FORMAT =
  /^(?:(?:rgba|rg|r)(?:(?:32|16)f|(?:32|16|8)u?i|(?:16|8)(?:snorm)?)|r64u?i|rgb10a2(?:ui)?|r11f?g11f?b10f)$/;

/** Takes a format as HLSL spells it, and records it as GLSL does. */
function applyFormat(context: Context, traits: Traits, node: syntax.Attribute, text: string): void {
  if (text !== "unknown" && !FORMAT.test(text)) {
    context.log.report(badAttribute, node, node.name, "the name of an image format");
  } else if (text.startsWith("r11")) traits.layout.format = "r11f_g11f_b10f";
  else if (text === "unknown") traits.layout.format = undefined;
  else traits.layout.format = text.replace("snorm", "_snorm").replace("10a2", "10_a2");
}

const NUMBERED = new Map<
  string,
  "location" | "index" | "offset" | "constantId" | "inputAttachmentIndex"
>([
  ["vk::location", "location"],
  ["vk::index", "index"],
  ["vk::offset", "offset"],
  ["vk::constant_id", "constantId"],
  ["vk::input_attachment_index", "inputAttachmentIndex"],
]);

/** Attributes that matter only to an entry point, or to no SPIR-V at all. */
const HANDLED_ELSEWHERE =
  /^vk::(early_and_late_tests|post_depth_coverage|depth_unchanged|stencil_ref_\w+|aliased_pointer)$/;

export function applyAttribute(context: Context, traits: Traits, node: syntax.Attribute): void {
  if (node.namespace === null) return;
  const { layout } = traits;
  const name = attributeName(node);
  const field = NUMBERED.get(name);
  if (field) [layout[field]] = integerArguments(context, node, 1);
  else if (name.startsWith("spv::format_")) {
    applyFormat(context, traits, node, name.slice("spv::format_".length));
  } else if (name.startsWith("vk::ext_") || name === "vk::spvexecutionmode") {
    applyInlineSpirv(context, traits, node, name.slice("vk::".length));
  } else if (!applyNamed(context, traits, node, name) && !HANDLED_ELSEWHERE.test(name)) {
    context.log.report(unknownAttribute, node, name);
  }
}

function applyNamed(
  context: Context,
  traits: Traits,
  node: syntax.Attribute,
  name: string,
): boolean {
  const { layout } = traits;
  switch (name) {
    case "vk::binding": {
      const { registerMap, autoBindingSpace = 0 } = context.options;
      const [binding, set = autoBindingSpace] = integerArguments(context, node, 1, 2);
      traits.hasBinding = true;
      if (!registerMap) Object.assign(layout, { binding, set });
      return true;
    }
    case "vk::global_cbuffer_binding": {
      const [binding, set] = integerArguments(context, node, 1, 2);
      rebind(globalBlock(context), binding, set);
      return true;
    }
    case "vk::counter_binding":
      [traits.counterBinding] = integerArguments(context, node, 1);
      return true;
    case "vk::push_constant":
      layout.pushConstant = true;
      return true;
    case "vk::shader_record_ext":
    case "vk::shader_record_nv":
      layout.shaderRecord = true;
      return true;
    case "vk::builtin":
      traits.builtIn = stringArgument(context, node);
      return true;
    case "vk::image_format":
      applyFormat(context, traits, node, stringArgument(context, node) ?? "unknown");
      return true;
    // Vulkan lets a separate image and sampler share the binding of a combined descriptor.
    case "vk::combinedimagesampler":
      traits.isCombined = true;
      return true;
    case "spv::nonwritable":
      traits.memory |= Memory.readonly;
      return true;
    case "spv::nonreadable":
      traits.memory |= Memory.writeonly;
      return true;
    default:
      return false;
  }
}
