/** What a variable's declaration may not combine. With `strict`, also what only DXC refuses. */
import { containsType, innermostElement, type ImageType, type Storage } from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import type { Context } from "../context.js";
import { refusedByDxc } from "../messages.js";
import { isResource } from "../types/buffers.js";
import { constantOrUniform } from "./messages.js";
import type { Declared } from "./variables.js";

export const BLOCK_WITH_BINDING = "a push constant or a shader record has no binding";

/** Whether a texel of this type can be read from an image of this format. */
function fitsFormat({ scalar }: ImageType, format: string): boolean {
  const sign = format.endsWith("ui") ? "uint" : format.endsWith("i") ? "int" : "float";
  return scalar === (format.startsWith("r64") ? `${sign}64` : sign);
}

/** What DXC has against the declaration, if anything. */
function objectionTo(
  context: Context,
  { type, traits }: Declared,
  storage: Storage,
  node: syntax.Declarator,
): string | false {
  const { keywords, layout, hasBinding } = traits;
  const element = innermostElement(type);
  const isBlock = layout.pushConstant || layout.shaderRecord;
  if (hasBinding && isBlock) return BLOCK_WITH_BINDING;
  if (hasBinding && storage === "uniform" && !containsType(type, isResource))
    return "it is a member of $Globals, which has one binding for all";
  if (layout.constantId !== undefined && (keywords.includes("static") || context.current))
    return "a specialization constant cannot be static or local";
  const isBound = storage === "uniform";
  if (!isBound && (hasBinding || isBlock))
    return "only a uniform is bound, or is a push constant or a shader record";
  if (layout.location !== undefined && !keywords.includes("input") && !keywords.includes("output"))
    return "vk::location is for the inputs and outputs of an entry point";
  const object = context.objects.get(element);
  if (traits.counterBinding !== null && !(object && "hasCounter" in object && object.hasCounter))
    return "it has no counter for vk::counter_binding";
  const isAttachment = element.kind === "image" && element.form === "subpass";
  if (isAttachment && storage === "global") return "a subpass input cannot be static";
  if (!isAttachment && layout.inputAttachmentIndex !== undefined)
    return "vk::input_attachment_index is for a subpass input";
  if (type.kind === "string" && !node.initializer) return "a string needs an initializer";
  if (element.kind !== "image") return false;
  if (element.form === "image" && layout.format && !fitsFormat(element, layout.format))
    return `its texels do not fit the format ${layout.format}`;
  return object !== undefined && "a texel is a scalar or a vector";
}

export function checkDeclared(
  context: Context,
  declared: Declared,
  storage: Storage,
  node: syntax.Declarator,
): void {
  const { log, options, current, scope } = context;
  const { name, type, traits } = declared;
  const objection = options.strict && objectionTo(context, declared, storage, node);
  if (objection) log.report(refusedByDxc, node, name, objection);
  const isLooseConstant =
    storage === "global" &&
    !current &&
    !node.scope &&
    !scope.instance &&
    !traits.keywords.includes("static") &&
    traits.layout.constantId === undefined &&
    traits.layout.spirvStorageClass === undefined &&
    type.kind !== "string";
  if (isLooseConstant) log.report(constantOrUniform, node, name);
}
