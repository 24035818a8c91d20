/** Lookups through a sampler. */
import {
  constantNode,
  indexNode,
  INT,
  samplingForm,
  vectorType,
  type BuiltinCall,
  type BuiltinOperation,
  type Expression,
} from "@x/intermediate";
import { constantOf } from "../constants.js";
import { lacking, reusable, type Context } from "../context.js";
import { emitValue } from "../expressions/expression.js";
import { emulate } from "../globals/bindings.js";
import { samplerOf } from "../globals/textures.js";
import {
  binary,
  call,
  construct,
  index,
  literal,
  range,
  swizzle,
  type Expr,
} from "../syntax/expression.js";
import { componentsOf, vectorText } from "../types.js";
import { rows } from "./emitter.js";
import { texelAs } from "./image.js";
import { floatOperand, inView, normalized, readLookup, type Lookup } from "./lookup.js";
import { nearestTexel } from "./nearest.js";

// prettier-ignore
const LOOKUPS = [
  "texture", "textureProj", "textureLod", "textureProjLod", "textureGrad", "textureProjGrad",
  "textureOffset", "textureProjOffset", "textureLodOffset", "textureProjLodOffset", "textureGradOffset", "textureProjGradOffset",
  "textureGather", "textureGatherOffset", "textureGatherOffsets",
] as const;

export const isLookup = (op: BuiltinOperation): boolean => LOOKUPS.some((other) => other === op);

const isZero = (node: Expression): boolean =>
  node.kind === "constant" && node.values.every((value) => value === 0);

/**
 * The operands from the texture to the layer, and the offset. WGSL takes only a small constant offset;
 * any other moves the coordinates, which is exact where the lookup reads one known level.
 */
function addressOf(
  context: Context,
  lookup: Lookup,
  sampler: Expr,
  level: Expr | null,
): [head: Expr[], offset: Expr[]] {
  const { texture, coordinates, layer, offset } = lookup;
  const head = (at: Expr): Expr[] => [texture.expr, sampler, at, ...layer];
  if (!offset || isZero(offset)) return [head(coordinates), []];
  const count = componentsOf(offset.type);
  if (
    offset.kind === "constant" &&
    offset.values.every((value) => Number(value) >= -8 && Number(value) <= 7)
  )
    return [
      head(coordinates),
      [inView(texture, constantOf(context, vectorType("int", count), offset.values), 0, "vec2i")],
    ];
  if (!level)
    return lacking(
      context,
      "texel offsets other than constants from -8 to 7, where it chooses the level",
    );
  const size = call(
    vectorText(context, "float", Math.max(count, 2)),
    call("textureDimensions", texture.expr, level),
  );
  return [
    head(
      binary(
        coordinates,
        "+",
        binary(inView(texture, floatOperand(context, offset), 0), "/", size),
      ),
    ),
    [],
  ];
}

function gather(context: Context, lookup: Lookup, sampler: Expr): Expr {
  const { reference, last, texture } = lookup;
  if (texture.type.dimension === "Cube" && texture.view === "2d-array")
    lacking(context, "way to both gather from and sample a cube map of integers");
  const [head, offset] = addressOf(context, lookup, sampler, literal(0));
  if (reference) return call("textureGatherCompare", ...head, reference, ...offset);
  if (texture.isDepth) return call("textureGather", ...head, ...offset);
  const of = (component: number): Expr =>
    call("textureGather", literal(component), ...head, ...offset);
  if (!last || last.kind === "constant") return of(Number(last?.values[0] ?? 0));
  return index(construct("array", range(4).map(of)), emitValue(context, last));
}

/** Each of the four texels is the one at its own offset, which a gather gives last. */
function gatherEach(context: Context, lookup: Lookup, sampler: Expr, offsets: Expression): Expr {
  const coordinates = reusable(context, lookup.coordinates);
  const [type, { at }] = [vectorType("int", 2), offsets];
  const texels = range(4).map((i) => {
    const offset =
      offsets.kind === "constant"
        ? constantNode(type, offsets.values.slice(2 * i, 2 * i + 2), at)
        : indexNode(type, offsets, constantNode(INT, [i], at), at);
    return swizzle(gather(context, { ...lookup, coordinates, offset }, sampler), [3]);
  });
  return construct(
    vectorText(context, lookup.texture.isDepth ? "float" : lookup.texture.scalar, 4),
    texels,
  );
}

/** WGSL compares only at the level that it finds itself, or at 0. With one level, that is no loss. */
function compare(context: Context, lookup: Lookup, sampler: Expr, reference: Expr): Expr {
  const { texture, level, gradients, last } = lookup;
  if (![level, last, ...gradients].every((operand) => !operand || isZero(operand)))
    emulate(texture.binding, "single-level");
  const isImplicit = context.unit.stage === "fragment" && !level && gradients.length === 0;
  const [head, offset] = addressOf(context, lookup, sampler, isImplicit ? null : literal(0));
  return call(
    isImplicit ? "textureSampleCompare" : "textureSampleCompareLevel",
    ...head,
    reference,
    ...offset,
  );
}

function sample(context: Context, lookup: Lookup, sampler: Expr): Expr {
  const { texture, level, gradients, last } = lookup;
  const isFragment = context.unit.stage === "fragment";
  const choosesLevel = gradients.length > 0 || (isFragment && !level);
  const lacksForm = texture.isDepth && choosesLevel && (gradients.length > 0 || last);
  if (lacksForm) emulate(texture.binding, "single-level");
  if (choosesLevel && !lacksForm) {
    const [head, offset] = addressOf(context, lookup, sampler, null);
    const steps = gradients.map((gradient) =>
      inView(texture, normalized(texture, floatOperand(context, gradient)), 0),
    );
    if (steps.length > 0) return call("textureSampleGrad", ...head, ...steps, ...offset);
    return last
      ? call("textureSampleBias", ...head, floatOperand(context, last), ...offset)
      : call("textureSample", ...head, ...offset);
  }
  // Without derivatives the computed level is 0, to which a bias is added.
  const given = lacksForm ? undefined : (level ?? last);
  const amount = given ? floatOperand(context, given) : literal("0.0f");
  const isWhole =
    !given ||
    (given.kind === "constant" &&
      Number.isInteger(given.values[0]) &&
      Number(given.values[0]) >= 0);
  const known = call(
    "min",
    call("u32", amount),
    binary(call("textureNumLevels", texture.expr), "-", literal(1)),
  );
  const [head, offset] = addressOf(context, lookup, sampler, isWhole ? known : null);
  return call(
    "textureSampleLevel",
    ...head,
    texture.isDepth ? call("i32", amount) : amount,
    ...offset,
  );
}

function emitLookup(context: Context, node: BuiltinCall): Expr {
  const form = samplingForm(node.op);
  const lookup = readLookup(context, node);
  const { texture, reference, offset } = lookup;
  const { scalar, isDepth } = texture;
  if (scalar !== "float" && !form.gather && !reference)
    return texelAs(context, node, nearestTexel(context, lookup), scalar, 4);
  const sampler = samplerOf(context, node.args[0], reference !== undefined);
  const own = isDepth ? "float" : scalar;
  if (form.gather)
    return texelAs(
      context,
      node,
      form.offsets && offset
        ? gatherEach(context, lookup, sampler, offset)
        : gather(context, lookup, sampler),
      own,
      4,
    );
  if (!reference)
    return texelAs(context, node, sample(context, lookup, sampler), own, isDepth ? 1 : 4);
  const passed = compare(context, lookup, sampler, reference);
  // The oldest shadow lookups give a luminance.
  return componentsOf(node.type) === 1
    ? texelAs(context, node, passed, own, 1)
    : texelAs(context, node, call("vec3f", passed), own, 3);
}

export function samplingEmitters() {
  return rows(LOOKUPS, () => emitLookup);
}
