/** Reads the operands of a lookup through a sampler. WGSL takes layers and depth references on their own. */
import { samplingForm, type BuiltinCall, type Expression } from "@x/intermediate";
import { reusable, type Context } from "../context.js";
import { emitValue } from "../expressions/expression.js";
import { textureOf, type Texture } from "../globals/textures.js";
import { binary, call, leading, literal, swizzle, type Expr } from "../syntax/expression.js";
import { asScalar, componentsOf } from "../types.js";

export interface Lookup {
  readonly texture: Texture;
  /** As many as the texture has in WGSL. */
  readonly coordinates: Expr;
  /** None, or the layer. */
  readonly layer: readonly Expr[];
  readonly reference?: Expr;
  readonly level?: Expression;
  /** None, or two. */
  readonly gradients: readonly Expression[];
  readonly offset?: Expression;
  /** A bias, or the component to gather. */
  readonly last?: Expression;
}

export function floatOperand(context: Context, node: Expression): Expr {
  return asScalar(context, emitValue(context, node), node.type, "float");
}

/** A 1D texture may be bound as a 2D one with one row. */
export function inView({ axes, view }: Texture, value: Expr, second: number, type = "vec2f"): Expr {
  return axes === 1 && view !== "1d" ? call(type, value, literal(second)) : value;
}

/** A rectangle texture's coordinates count texels. */
export function normalized({ type, expr }: Texture, value: Expr): Expr {
  return type.dimension === "Rect"
    ? binary(value, "/", call("vec2f", call("textureDimensions", expr)))
    : value;
}

export function readLookup(context: Context, { op, args }: BuiltinCall): Lookup {
  const form = samplingForm(op);
  const [operand, first, ...rest] = args;
  const texture = textureOf(context, operand);
  const { type, axes } = texture;
  const size = componentsOf(first.type);
  const whole =
    size === axes ? floatOperand(context, first) : reusable(context, floatOperand(context, first));
  const projected = (value: Expr): Expr =>
    form.proj ? binary(value, "/", swizzle(whole, [size - 1])) : value;
  const isSeparate =
    form.gather ||
    (type.dimension === "Cube" && type.arrayed) ||
    size === axes + Number(type.arrayed);
  const take = (isThere: boolean): Expression | undefined => (isThere ? rest.shift() : undefined);
  const given = take(type.shadow && isSeparate);
  const inside =
    type.shadow && !isSeparate ? projected(swizzle(whole, [form.proj ? 2 : size - 1])) : undefined;
  return {
    texture,
    coordinates: inView(texture, normalized(texture, projected(leading(whole, size, axes))), 0.5),
    layer: type.arrayed ? [call("i32", call("round", swizzle(whole, [axes])))] : [],
    reference: given ? floatOperand(context, given) : inside,
    level: take(form.lod),
    gradients: rest.splice(0, form.grad ? 2 : 0),
    offset: take(form.offset || form.offsets),
    last: rest.at(0),
  };
}
