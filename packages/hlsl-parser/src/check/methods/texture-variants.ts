/**
 * HLSL's textures do not say whether they hold depths. glslang decides by use: a texture that is
 * sampled both with and without a comparison becomes two variables with one binding.
 */
import {
  accessRoot,
  changed,
  createType,
  imageType,
  type Expression,
  type Type,
  type Variable,
} from "@x/intermediate";
import type { Context } from "../context.js";
import { replaceRoot } from "../expressions/places.js";

export interface TextureVariants {
  readonly declared: Type;
  plain: Variable | null;
  shadow: Variable | null;
}

function withShadow(type: Type, shadow: boolean): Type {
  if (type.kind === "array") return createType(type, { element: withShadow(type.element, shadow) });
  return type.kind === "image" && type.shadow !== shadow ? imageType({ ...type, shadow }) : type;
}

/** A variable's type as the source wrote it. */
export function declaredType(context: Context, variable: Variable): Type {
  return context.expressions.textureVariants.get(variable)?.declared ?? variable.type;
}

function variantOf(context: Context, variable: Variable, shadow: boolean): Variable {
  const variants = context.expressions.textureVariants.get(variable) ?? {
    declared: variable.type,
    plain: null,
    shadow: null,
  };
  context.expressions.textureVariants.set(variable, variants);
  const key = shadow ? "shadow" : "plain";
  const known = variants[key];
  if (known) return known;
  const first = !variants.plain && !variants.shadow;
  const variant = first ? variable : changed(variable);
  if (shadow || !first) variant.type = withShadow(variants.declared, shadow);

  return (variants[key] = variant);
}

/** The texture to combine with a sampler that compares, or with one that does not. */
export function textureVariant(context: Context, texture: Expression, shadow: boolean): Expression {
  const root = accessRoot(texture);
  if (!context.dialect.depthByUse || root.kind !== "symbol") return texture;
  const type = withShadow(texture.type, shadow);
  const declaredAlone =
    root.variable.qualifier.storage === "uniform" &&
    (root === texture || root.type.kind === "array");
  if (!declaredAlone) return changed(texture, { type });
  const variable = variantOf(context, root.variable, shadow);
  return changed(replaceRoot(texture, root, changed(root, { variable })), { type });
}

/** The second variants follow all of the unit's other variables. */
export function declareTextureVariants({ unit, expressions }: Context): void {
  for (const [declared, { plain, shadow }] of expressions.textureVariants) {
    if (plain && shadow) unit.globals.push(plain === declared ? shadow : plain);
  }
}
