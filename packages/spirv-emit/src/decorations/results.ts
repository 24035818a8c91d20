/** The decorations of an instruction's result. */
import { Flag, hasFeature, type Expression, type Precision } from "@x/intermediate";
import { Capability, Decoration } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { addCapability, decorate, type Id } from "../module/index.js";

export function isRelaxed(precision: Precision): boolean {
  return precision === "mediump" || precision === "lowp";
}

export function setPrecision(context: Context, id: Id, precision: Precision): Id {
  if (isRelaxed(precision)) decorate(context, id, Decoration.RelaxedPrecision);
  return id;
}

export function setNonUniform(context: Context, id: Id): Id {
  addCapability(context, Capability.ShaderNonUniform);
  // With descriptor heaps, every access may be non-uniform.
  if (hasFeature(context.unit, "descriptorHeap"))
    addCapability(context, Capability.DescriptorHeapEXT);
  else decorate(context, id, Decoration.NonUniform);
  return id;
}

export function isNonUniform(node: Expression): boolean {
  return (node.qualifier.flags & Flag.nonUniform) !== 0;
}

export function setNoContraction(context: Context, id: Id, node: Expression): Id {
  if (node.qualifier.flags & Flag.precise) decorate(context, id, Decoration.NoContraction);
  return id;
}

/** Marks the value of a node with its precision, and as non-uniform where the node is. */
export function decorateResult(
  context: Context,
  id: Id,
  node: Expression,
  precision = node.precision,
): Id {
  if (isNonUniform(node)) setNonUniform(context, id);
  return setPrecision(context, id, precision);
}

/** Like `decorateResult`, for arithmetic, which `precise` also constrains. */
export function decorateOperation(
  context: Context,
  id: Id,
  node: Expression,
  precision = node.precision,
): Id {
  return decorateResult(context, setNoContraction(context, id, node), node, precision);
}
