/** Lookups through a sampler. WGSL takes the layer and the depth reference as arguments of their own. */
import {
  samplingForm,
  type BuiltinCall,
  type BuiltinOperation,
  type Expression,
  type SamplingForm,
} from "@x/intermediate";
import { call, infix, reusable, swizzled } from "../code.js";
import { lacking, type Context } from "../context.js";
import { emitValues } from "../expressions/expression.js";
import { componentsOf } from "../types.js";
import type { Emitters } from "./emitter.js";
import { leading, texelAs, textureOf, type Texture } from "./image.js";

const LOOKUPS: readonly BuiltinOperation[] = [
  "texture",
  "textureProj",
  "textureLod",
  "textureOffset",
  "textureProjOffset",
  "textureLodOffset",
  "textureProjLod",
  "textureProjLodOffset",
  "textureGrad",
  "textureGradOffset",
  "textureProjGrad",
  "textureProjGradOffset",
  "textureGather",
  "textureGatherOffset",
];

interface Argument {
  readonly node: Expression;
  readonly code: string;
}

interface Lookup {
  /** The texture, the sampler, the coordinates and the layer. */
  readonly head: string[];
  readonly reference?: string;
  readonly level?: Argument;
  readonly gradients: string[];
  readonly offset: string[];
  /** A bias, or the component to gather. */
  readonly last?: Argument;
}

function offsetOf(context: Context, { node, code }: Argument, { axes }: Texture): string {
  const fits =
    node.kind === "constant" &&
    node.values.every((value) => Number(value) >= -8 && Number(value) <= 7);
  return fits && axes > 1
    ? code
    : lacking(context, "texel offsets other than constants from -8 to 7, on 2D and 3D textures");
}

function readLookup(
  context: Context,
  node: BuiltinCall,
  texture: Texture,
  form: SamplingForm,
): Lookup {
  const { type, axes } = texture;
  const codes = emitValues(context, node.args.slice(1));
  const [first, ...rest] = codes.map((code, i): Argument => ({ node: node.args[i + 1], code }));
  const size = componentsOf(first.node.type);
  const whole = size === axes ? first.code : reusable(context, first.code);
  const projected = (code: string): string =>
    form.proj ? infix(code, "/", swizzled(whole, [size - 1])) : code;
  const layer = type.arrayed ? [`i32(round(${swizzled(whole, [axes])}))`] : [];
  const isSeparate = form.gather || (type.dimension === "Cube" && type.arrayed);
  const reference = !type.shadow
    ? undefined
    : isSeparate
      ? rest.shift()?.code
      : projected(swizzled(whole, [form.proj ? 2 : size - 1]));
  const level = form.lod ? rest.shift() : undefined;
  const gradients = rest.splice(0, form.grad ? 2 : 0).map(({ code }) => code);
  const offset = rest
    .splice(0, form.offset ? 1 : 0)
    .map((argument) => offsetOf(context, argument, texture));
  const head = [
    texture.texture,
    texture.sampler ?? "",
    projected(leading(whole, size, axes)),
    ...layer,
  ];
  return { head, reference, level, gradients, offset, last: rest.at(0) };
}

function gatherText(
  context: Context,
  { head, reference, offset, last }: Lookup,
  { isDepth }: Texture,
): string {
  if (reference) return call("textureGatherCompare", [...head, reference, ...offset]);
  if (last && last.node.kind !== "constant")
    lacking(context, "gathers of a component that is not constant");
  return call("textureGather", [...(isDepth ? [] : [last?.code ?? "0"]), ...head, ...offset]);
}

function isZero(node: Expression): boolean {
  return node.kind === "constant" && node.values.every((value) => value === 0);
}

function compareText(
  context: Context,
  node: BuiltinCall,
  { head, reference = "", level, gradients, offset, last }: Lookup,
): string {
  const hasZeroGradients = gradients.length > 0 && node.args.slice(2, 4).every(isZero);
  if (last || (level && !isZero(level.node)) || (gradients.length > 0 && !hasZeroGradients)) {
    lacking(context, "depth comparisons with a bias, gradients or a level other than 0");
  }
  const isImplicit = context.unit.stage === "fragment" && !level && !hasZeroGradients;
  return call(isImplicit ? "textureSampleCompare" : "textureSampleCompareLevel", [
    ...head,
    reference,
    ...offset,
  ]);
}

function sampleText(
  context: Context,
  { head, level, gradients, offset, last }: Lookup,
  { isDepth, axes }: Texture,
): string {
  const isImplicit = context.unit.stage === "fragment" && !level && gradients.length === 0;
  if (isImplicit && !last) return call("textureSample", [...head, ...offset]);
  if (axes === 1) lacking(context, "levels of detail in 1D textures");
  if (isDepth && (isImplicit || gradients.length > 0))
    lacking(context, "bias or gradients on depth textures");
  if (gradients.length > 0) return call("textureSampleGrad", [...head, ...gradients, ...offset]);
  // Without derivatives the computed level is 0, to which a bias is added.
  const amount = (level ?? last)?.code ?? "0.0f";
  return call(isImplicit ? "textureSampleBias" : "textureSampleLevel", [
    ...head,
    isDepth ? `i32(${amount})` : amount,
    ...offset,
  ]);
}

function emitLookup(context: Context, node: BuiltinCall): string {
  const [texture, form] = [textureOf(context, node), samplingForm(node.op)];
  const { type } = texture;
  if (type.shadow !== Boolean(texture.isComparison))
    lacking(context, "samplers that serve both comparisons and plain lookups");
  if (type.scalar !== "float" && !form.gather) lacking(context, "sampling of integer textures");
  const lookup = readLookup(context, node, texture, form);
  if (form.gather) return gatherText(context, lookup, texture);
  if (!type.shadow)
    return texelAs(context, node, sampleText(context, lookup, texture), texture.isDepth);
  const code = compareText(context, node, lookup);
  return componentsOf(node.type) === 1 ? code : `vec4f(vec3f(${code}), 1)`;
}

export function samplingEmitters(): Emitters {
  return Object.fromEntries(LOOKUPS.map((op) => [op, emitLookup]));
}
