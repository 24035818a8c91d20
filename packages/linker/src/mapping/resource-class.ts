/** Which binding shift applies to a resource. */
import { innermostElement, Memory, type Variable } from "@x/intermediate";
import type { ResourceClass } from "../options.js";

const IMAGE_CLASSES = {
  combined: "combined-sampler",
  texture: "texture",
  subpass: "texture",
  attachment: "texture",
  image: "image",
} as const;

function descriptorClass({ type, qualifier }: Variable): ResourceClass | null {
  const element = innermostElement(type);
  switch (element.kind) {
    case "image":
      return IMAGE_CLASSES[element.form];
    case "sampler":
    case "samplerShadow":
      return "sampler";
    case "accelerationStructure":
      return "acceleration-structure";
    case "struct":
    case "block":
      return qualifier.storage === "buffer" ? "storage-buffer" : "uniform-buffer";
    case "parameterized":
      return element.family === "tensorARM" ? "image" : null;
    default:
      return null;
  }
}

/** In HLSL, whatever is read-only is in the t registers, and whatever can be written in the u. */
export function resourceClass(variable: Variable, byRegister: boolean): ResourceClass | null {
  const plain = descriptorClass(variable);
  if (!byRegister) return plain;
  if (plain === "combined-sampler") return "texture";
  if (plain !== "image" && plain !== "storage-buffer") return plain;
  return variable.qualifier.memory & Memory.readonly ? "texture" : "unordered-access";
}
