/** Texture, typed buffer and subpass input types. */
import {
  createType,
  imageType,
  scalarBits,
  SCALARS,
  TEMPORARY,
  withLayout,
  type Dimension,
  type ImageDescription,
  type ScalarKind,
  type Type,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import { TEXTURE_NAME } from "../../type-names.js";
import type { Context } from "../context.js";
import type { QualifiedType } from "../symbols.js";
import { internObject, refuseElement } from "./builtin.js";
import { typeKey } from "./spell.js";

interface Texel {
  readonly scalar: ScalarKind;
  readonly components: number;
}

/** A structure will do as a texel if it holds up to four components of one kind. */
function texelOf(type: Type): Texel | null {
  const parts = type.kind === "struct" ? type.members.map((member) => member.type) : [type];
  let texel: Texel | null = null;
  for (const part of parts) {
    if (part.kind !== "scalar" && part.kind !== "vector") return null;
    if (texel && texel.scalar !== part.scalar) return null;
    const before: number = texel?.components ?? 0;
    texel = { scalar: part.scalar, components: before + part.rows };
  }
  return texel && texel.components <= 4 && texel.scalar !== "double" ? texel : null;
}

/** Vulkan's images have 32-bit components, or 64-bit integers. */
const SAMPLED_KINDS: Partial<Record<ScalarKind, ScalarKind>> = {
  bool: "uint",
  float16: "float",
  int16: "int",
  uint16: "uint",
};

const FORMAT_SUFFIXES = { float: "f", signed: "i", unsigned: "ui", bool: "ui" };

export function formatOf(
  context: Context,
  { scalar, components }: Pick<Texel, "scalar" | "components">,
): string | undefined {
  const bits = scalarBits(scalar);
  if (context.options.noStorageFormat || (bits === 64 && components > 1)) return undefined;
  if (components === 3 && !context.dialect.threeChannelFormats) return undefined;
  const channels = components > 2 ? "rgba" : "rg".slice(0, components);
  return channels + bits + FORMAT_SUFFIXES[SCALARS[scalar].category];
}

type Shape = Required<Pick<ImageDescription, "form" | "dimension" | "multisampled" | "arrayed">>;

function readShape(name: string): Shape {
  const multisampled = name.includes("MS");
  const [, access, shape = "Buffer"] = TEXTURE_NAME.exec(name) ?? [];
  if (access === undefined)
    return { form: "subpass", dimension: "2D", multisampled, arrayed: false };
  const dimension = shape.replace(/MS|Array/g, "") as Dimension;
  return {
    form: access ? "image" : "texture",
    dimension,
    multisampled,
    arrayed: shape.endsWith("Array"),
  };
}

/** By the names that have been met. There are a few dozen in all. */
const shapes = /* @__PURE__ */ new Map<string, Shape>();

function shapeOf(name: string): Shape {
  let shape = shapes.get(name);
  if (!shape) shapes.set(name, (shape = readShape(name)));
  return shape;
}

export function textureType(
  context: Context,
  name: syntax.TypeName,
  element: QualifiedType,
): QualifiedType {
  const texel = texelOf(element.type);
  const shape = shapeOf(name.name);
  const isStruct = element.type.kind === "struct";
  if (!texel || (isStruct && shape.form === "image")) return refuseElement(context, name, element);
  const scalar = SAMPLED_KINDS[texel.scalar] ?? texel.scalar;
  const { dimension, multisampled, arrayed } = shape;
  const form =
    shape.form === "texture" && context.options.autoSampledTextures ? "combined" : shape.form;
  const components = isStruct ? 4 : texel.components;
  const image = imageType({ form, scalar, dimension, multisampled, arrayed, components });
  const hasFormat = shape.form === "image" || shape.dimension === "Buffer";
  const qualifier = hasFormat
    ? withLayout(TEMPORARY, { format: formatOf(context, texel) })
    : TEMPORARY;
  if (!isStruct) return { type: image, qualifier, precision: "none" };
  return internObject(context, name.name + typeKey(context, element.type), () => {
    const type = createType(image);
    context.objects.set(type, { kind: "structTexture", name: name.name, element: element.type });
    return { type, qualifier, precision: "none" };
  });
}
