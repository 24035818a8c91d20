/** ESSL 1.00, appendix A: what an implementation may refuse to index by a variable. */
import type { Where } from "@x/diagnostics";
import { innermostElement, walkTree, type Expression, type ResourceLimits } from "@x/intermediate";
import type { Context } from "../context.js";
import * as messages from "./messages.js";

/** The limits that must all be on for this value to take any index. */
function limitsFor(context: Context, base: Expression): (keyof ResourceLimits)[] {
  const vertex = context.stage === "vertex";
  switch (base.qualifier.storage) {
    case "uniform":
      return [
        ...(innermostElement(base.type).kind === "image"
          ? (["generalSamplerIndexing"] as const)
          : []),
        ...(vertex ? [] : (["generalUniformIndexing"] as const)),
      ];
    case "input":
      return [vertex ? "generalAttributeMatrixVectorIndexing" : "generalVaryingIndexing"];
    case "output":
      return ["generalVaryingIndexing"];
    case "const":
      return ["generalConstantMatrixVectorIndexing"];
    default:
      return ["generalVariableIndexing"];
  }
}

/** Made of constants and the indices of enclosing loops. */
function isConstantIndexExpression(context: Context, index: Expression): boolean {
  let constant = true;
  walkTree(index, (node) => {
    if (node.kind === "call") constant = false;
    if (node.kind === "symbol" && !context.loopIndices.includes(node.variable)) constant = false;
  });
  return constant;
}

export function checkIndexLimits(
  context: Context,
  base: Expression,
  index: Expression,
  where: Where,
): void {
  const missing = limitsFor(context, base).find((limit) => !context.limits[limit]);
  if (missing && !isConstantIndexExpression(context, index)) {
    context.log.report(messages.limitedIndex, where, missing);
  }
}
