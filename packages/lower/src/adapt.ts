/** Makes a linked program draw on Vulkan or WebGPU what it draws where it was written for. */
import { copyUnits, innermostElement, isOpaque, type Unit } from "@x/intermediate";
import { zeroFetchesOutside } from "./passes/fetches.js";
import { convertClipSpace, negatesY, type ClipSpaceConversion } from "./raster/clip-space.js";
import { drawParametersFromHost } from "./raster/host-values.js";
import { drawPointsAsQuads, readsPointCoordinates } from "./raster/points.js";
import { countRowsFromBottom, mirrorPointCoordinates } from "./raster/rows.js";
import { resolveResources } from "./resources/resolve.js";
import { specializeByResources } from "./resources/specialize.js";
import { unitHas } from "./tree/rewrite.js";
import { assignWebGlInterface } from "./webgl/assign.js";
import { broadcastFragColor } from "./webgl/broadcast.js";
import { zeroOutParameters, zeroVariables } from "./webgl/zero.js";

export interface AdaptOptions {
  /** Whether the stages come from `retarget`. They then get their locations and bindings here. */
  readonly webgl?: boolean;
  readonly forWebGpu?: boolean;
  /** The default is "depth" for WebGL, and otherwise "none". */
  readonly convertClipSpace?: ClipSpaceConversion;
  /** For WebGPU. The default is "quads" if the fragment stage reads `gl_PointCoord`. */
  readonly points?: "pixels" | "quads";
  /** The set of WebGL's resources. */
  readonly set?: number;
  /** How many targets `gl_FragColor` may go to. */
  readonly drawBuffers?: number;
  /** Use the stages up, and save a copy. */
  readonly inPlace?: boolean;
}

/** The samplers of structures may be chosen by a loop's index, or passed as an array. */
function withoutChoices(unit: Unit): Unit {
  const chooses = unitHas(
    unit,
    (node) =>
      (node.kind === "conditional" || node.kind === "construct") &&
      isOpaque(innermostElement(node.type)),
  );
  return chooses ? resolveResources(specializeByResources(unit)) : unit;
}

function withWebGlMeaning(
  given: Unit,
  { forWebGpu = false, drawBuffers = 1 }: AdaptOptions,
  conversion: ClipSpaceConversion,
): Unit {
  let unit = zeroOutParameters(given);
  // WGSL's variables start at zero anyway, and the passes for it guard every fetch.
  if (!forWebGpu) unit = zeroFetchesOutside(withoutChoices(zeroVariables(unit)));
  if (unit.stage !== "fragment") return unit;
  // The first row is at y = 1 in WebGPU, and at y = -1 in Vulkan and in WebGL.
  if (forWebGpu !== negatesY(conversion)) unit = countRowsFromBottom(unit);
  else if (!forWebGpu) unit = mirrorPointCoordinates(unit);
  return broadcastFragColor(unit, drawBuffers);
}

export function adaptProgram(given: readonly Unit[], options: AdaptOptions): Unit[] {
  const { webgl, forWebGpu, convertClipSpace: conversion = webgl ? "depth" : "none" } = options;
  let stages = webgl && !options.inPlace ? copyUnits(given) : [...given];
  if (webgl) stages = stages.map((unit) => withWebGlMeaning(unit, options, conversion));
  if (forWebGpu) {
    const points = options.points ?? (stages.some(readsPointCoordinates) ? "quads" : "pixels");
    stages = (points === "quads" ? drawPointsAsQuads(stages) : stages).map(drawParametersFromHost);
    // Negating y reverses the winding.
    if (negatesY(conversion))
      stages = stages.map((unit) => ({ ...unit, modes: { ...unit.modes, vertexOrder: "cw" } }));
  }
  stages = stages.map((unit) => convertClipSpace(unit, conversion));
  if (webgl) assignWebGlInterface(stages, options.set ?? 0);
  return stages;
}
