/** The passes that bring a linked stage within what WGSL can say. */
import type { Unit } from "@x/intermediate";
import { orderEvaluation } from "./order/order.js";
import { endLoopsAfterDiscard } from "./passes/discard.js";
import { zeroFetchesOutside } from "./passes/fetches.js";
import { moveInitializers } from "./passes/initializers.js";
import { lowerMatrices } from "./passes/matrices.js";
import { settleParameters } from "./passes/parameters.js";
import { separateSwitchCases } from "./passes/switches.js";
import { unrollForConstants } from "./passes/unroll.js";
import { resolveResources } from "./resources/resolve.js";
import { specializeByResources } from "./resources/specialize.js";

export const WEBGPU_PASSES: readonly ((unit: Unit) => Unit)[] = [
  moveInitializers,
  specializeByResources,
  resolveResources,
  unrollForConstants,
  settleParameters,
  zeroFetchesOutside,
  lowerMatrices,
  endLoopsAfterDiscard,
  orderEvaluation,
  separateSwitchCases,
];

/** Throws `Unsupported`. */
export function lowerForWebGpu(unit: Unit): Unit {
  return WEBGPU_PASSES.reduce((lowered, pass) => pass(lowered), unit);
}
