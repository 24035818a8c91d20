/** WGSL cannot sample a texture of integers, so the shader finds the nearest texel and fetches it. */
import { helper, reusable, type Context } from "../context.js";
import { emitValue } from "../expressions/expression.js";
import { emulate } from "../globals/bindings.js";
import { declareOverride } from "../globals/overrides.js";
import {
  binary,
  call,
  identifier,
  invoke,
  literal,
  swizzle,
  type Expr,
} from "../syntax/expression.js";
import { vectorText } from "../types.js";
import { floatOperand, inView, type Lookup } from "./lookup.js";

/** Brings the texel `a` inside the size `b`. `c` is 0 to repeat, 1 to clamp and 2 to mirror. */
const WRAP = `let period = b * select(1, 2, c == 2);
let turned = (a % period + period) % period;
return select(min(turned, 2 * b - 1 - turned), clamp(a, b - b, b - 1), c == 1);`;

/** From a direction to the coordinates on a face, and that face. */
const FACE = `let size = abs(a);
var on = vec4f(select(a.x, -a.x, a.z < 0), -a.y, size.z, select(4.0, 5.0, a.z < 0));
if size.z < size.y && size.x <= size.y { on = vec4f(a.x, select(a.z, -a.z, a.y < 0), size.y, select(2.0, 3.0, a.y < 0)); }
if size.z < size.x && size.y < size.x { on = vec4f(select(-a.z, a.z, a.x < 0), -a.y, size.x, select(0.0, 1.0, a.x < 0)); }
return vec3f(on.xy / on.z * 0.5 + 0.5, on.w);`;

function levelOf(context: Context, lookup: Lookup, coordinates: Expr, floats: string): Expr {
  const { texture, level, gradients, last } = lookup;
  const isCube = texture.type.dimension === "Cube";
  let amount = level ? floatOperand(context, level) : literal("0.0f");
  if (!level && (gradients.length > 0 || context.unit.stage === "fragment")) {
    const size = call(floats, call("textureDimensions", texture.expr));
    const steps =
      gradients.length > 0
        ? gradients.map((gradient) => inView(texture, floatOperand(context, gradient), 0))
        : ["dpdx", "dpdy"].map((name) =>
            call(name, isCube ? call("normalize", lookup.coordinates) : coordinates),
          );
    const lengths = steps.map((step) =>
      call(
        "length",
        binary(step, "*", isCube ? binary(swizzle(size, [0]), "/", literal(2)) : size),
      ),
    );
    amount = call("log2", call("max", call("max", ...lengths), literal("1e-9f")));
  }
  if (last) amount = binary(amount, "+", floatOperand(context, last));
  const top = binary(call("i32", call("textureNumLevels", texture.expr)), "-", literal(1));
  return call(
    "clamp",
    call("i32", call("ceil", binary(amount, "-", literal(0.5)))),
    literal(0),
    top,
  );
}

export function nearestTexel(context: Context, lookup: Lookup): Expr {
  const { texture, offset } = lookup;
  const { expr, view, binding } = texture;
  const count = view === "1d" ? 1 : view === "3d" ? 3 : 2;
  const [floats, integers] = [
    vectorText(context, "float", count),
    vectorText(context, "int", count),
  ];
  let [coordinates, [layer]] = [reusable(context, lookup.coordinates), lookup.layer];
  let mode = literal(1);
  emulate(binding, "nearest-sampling");
  if (texture.type.dimension === "Cube") {
    const face = reusable(
      context,
      invoke(helper(context, "cubeFace", ["vec3f"], "vec3f", FACE), [coordinates]),
    );
    coordinates = swizzle(face, [0, 1]);
    layer = binary(
      binary(layer ?? literal(0), "*", literal(6)),
      "+",
      call("i32", swizzle(face, [2])),
    );
  } else {
    binding.addressMode = declareOverride(
      context,
      `${binding.wgslName}_addressMode`,
      null,
      "int",
      0,
    );
    mode = identifier(binding.addressMode);
  }
  const level = reusable(context, levelOf(context, lookup, coordinates, floats));
  const size = reusable(context, call(integers, call("textureDimensions", expr, level)));
  let texel = call(integers, call("floor", binary(coordinates, "*", call(floats, size))));
  if (offset) texel = binary(texel, "+", inView(texture, emitValue(context, offset), 0, "vec2i"));
  const inside = invoke(helper(context, "wrapTexel", [integers, integers, "i32"], integers, WRAP), [
    texel,
    size,
    mode,
  ]);
  const top = binary(call("i32", call("textureNumLayers", expr)), "-", literal(1));
  return call(
    "textureLoad",
    expr,
    inside,
    ...(layer ? [call("clamp", layer, literal(0), top)] : []),
    level,
  );
}
