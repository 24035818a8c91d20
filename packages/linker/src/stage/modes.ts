/** The layout declarations that a stage must have, and the defaults of those that it may omit. */
import { NO_POSITION } from "@x/diagnostics";
import type { Modes, Stage, Unit } from "@x/intermediate";
import type { LinkLog } from "../log.js";
import { coverageNeedsEarlyTests, missingMode } from "../messages.js";

/** Each with an example for the message. */
const REQUIRED: Partial<Record<Stage, Partial<Record<keyof Modes, string>>>> = {
  "tessellation-control": { vertices: "layout(vertices = 3) out;" },
  "tessellation-evaluation": { inputPrimitive: "layout(triangles) in;" },
  geometry: {
    inputPrimitive: "layout(triangles) in;",
    outputPrimitive: "layout(triangle_strip) out;",
    vertices: "layout(max_vertices = 3) out;",
  },
  mesh: {
    outputPrimitive: "layout(triangles) out;",
    vertices: "layout(max_vertices = 3) out;",
    primitives: "layout(max_primitives = 1) out;",
  },
};

const DEFAULTS: Partial<Record<Stage, Modes>> = {
  "tessellation-evaluation": { vertexSpacing: "equal_spacing", vertexOrder: "ccw" },
  geometry: { invocations: 1 },
};

export function completeModes(unit: Unit, log: LinkLog): void {
  const { stage, modes } = unit;
  // HLSL declares the tessellator's settings in the hull shader.
  if (unit.language === "hlsl" && stage === "tessellation-evaluation") return;
  const site = { unit, at: NO_POSITION };
  const required = REQUIRED[stage];
  if (required) {
    for (const [name, example] of Object.entries(required))
      if (modes[name as keyof Modes] === undefined) log.report(missingMode, site, example);
  }
  const isLate = modes.postDepthCoverage && !modes.earlyFragmentTests;
  if (isLate && !unit.extensions.includes("GL_ARB_post_depth_coverage"))
    log.report(coverageNeedsEarlyTests, site);
  if (stage in DEFAULTS) unit.modes = Object.assign({}, DEFAULTS[stage], modes);
}
