/** Qualifiers that stand alone: the modes of a stage, and the defaults of later declarations. */
import { Flag, mergeLayouts, withFlags, type Modes, type Qualifier } from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import { findBuiltIn } from "../builtin-variables/index.js";
import type { Context } from "../context.js";
import type { ModeRequest } from "../qualifiers/layout.js";
import {
  ignoredQualifier,
  misplacedQualifier,
  missingQualifier,
  qualifierNeeds,
} from "../qualifiers/messages.js";
import { BLEND_EQUATIONS, modePlace } from "../qualifiers/mode-ids.js";
import { readQualifiers, rejectModes, type Written } from "../qualifiers/read.js";
import { listBuiltIn } from "../uses.js";
import { resizeArrayedInterfaces } from "./arrayed-interface.js";
import { declareStride } from "./feedback.js";
import { checkLayoutSite } from "./layout-rules.js";
import * as messages from "./messages.js";
import { rejectFlags, rejectMemory } from "./places.js";
import { declareForwardReference } from "./references.js";
import { requalify } from "./requalify.js";
import { checkInvariant, interfaceStorage } from "./storage.js";

const SIZING_MODES: readonly (keyof Modes)[] = [
  "vertices",
  "primitives",
  "inputPrimitive",
  "outputPrimitive",
];

function workgroupSize({ localSizeX = 1, localSizeY = 1, localSizeZ = 1 }: Modes): number[] {
  return [localSizeX, localSizeY, localSizeZ];
}

function updateWorkgroupSize(context: Context, id: syntax.LayoutId, isSpecialized: boolean): void {
  const entry = findBuiltIn(context, "gl_WorkGroupSize");
  if (entry?.kind !== "variable") return;
  const { variable } = entry;
  listBuiltIn(context, variable, id);
  variable.values = workgroupSize(context.unit.modes);
  if (isSpecialized) variable.qualifier = withFlags(variable.qualifier, Flag.specConstant);
}

function addBlendEquation(modes: Modes, name: string): void {
  const earlier = modes.blendEquations?.split(" ") ?? [];
  modes.blendEquations = BLEND_EQUATIONS.filter(
    (known) => known === name || earlier.includes(known),
  ).join(" ");
}

function applyMode(
  context: Context,
  { id, rows, value }: ModeRequest,
  { storage }: Qualifier,
): void {
  const row = rows.find(({ on }) => storage === (on === "nothing" ? "temporary" : `${on}put`));
  if (!row) {
    context.log.report(qualifierNeeds, id, id.name, modePlace(id.name, rows[0]));
    return;
  }
  const { modes } = context.unit;
  const { mode } = row;
  if (mode === "blendEquations") return addBlendEquation(modes, row.name);
  const earlier = modes[mode];
  if (earlier !== undefined && earlier !== value) {
    context.log.report(messages.conflictingMode, id, id.name, earlier);
    return;
  }
  (modes as Record<string, unknown>)[mode] = value;
  if (mode.startsWith("localSize")) updateWorkgroupSize(context, id, mode.endsWith("Id"));
  else if (SIZING_MODES.includes(mode)) resizeArrayedInterfaces(context, id);
  else if (mode === "postDepthCoverage" && context.extensions.has("GL_ARB_post_depth_coverage"))
    modes.earlyFragmentTests = true;
}

/** Within one declaration, a later qualifier overrides an earlier one of its kind. */
function lastOfEach(requests: readonly ModeRequest[]): Iterable<ModeRequest> {
  if (requests.length < 2) return requests;
  const kindOf = ({ rows: [{ mode, name }] }: ModeRequest): string =>
    mode === "blendEquations" || mode === "derivativeGroup"
      ? name
      : mode === "inputPrimitive"
        ? "outputPrimitive"
        : mode;
  return new Map(requests.map((request) => [kindOf(request), request])).values();
}

function applyDefaults(
  context: Context,
  written: Written,
  node: syntax.QualifierDeclaration,
): void {
  const qualifier = interfaceStorage(context, written.qualifier, node);
  const { storage, layout } = qualifier;
  const place = "a declaration of defaults";
  rejectFlags(context, qualifier, ~Flag.invariant, place, node);
  if (qualifier.flags & Flag.invariant) checkInvariant(context, storage, node);
  rejectMemory(context, qualifier, place, node);
  if (written.precision !== "none")
    context.log.report(misplacedQualifier, node, written.precision, place);
  for (const request of lastOfEach(written.modes)) applyMode(context, request, qualifier);
  if (
    storage === "uniform" ||
    storage === "buffer" ||
    storage === "shared" ||
    storage === "output"
  ) {
    if (!checkLayoutSite(context, qualifier, "default", node)) return;
    const { defaults } = context.declarations;
    const { xfbStride, descriptorHeap, ...lasting } = layout;
    if (descriptorHeap) context.log.report(ignoredQualifier, node, "descriptor_heap", place);
    defaults[storage] = mergeLayouts(defaults[storage], lasting);
    declareStride(context, { xfbBuffer: defaults[storage].xfbBuffer, xfbStride }, node);
  } else if (storage === "input") {
    checkLayoutSite(context, qualifier, "default", node);
  } else if (
    node.qualifiers.some((item) => item.kind !== "spirv-qualifier") &&
    written.modes.length === 0
  ) {
    context.log.report(
      missingQualifier,
      node,
      place,
      "'uniform', 'buffer', 'in', 'out' or 'shared'",
    );
  }
}

export function checkQualifierDeclaration(
  context: Context,
  node: syntax.QualifierDeclaration,
): void {
  const written = readQualifiers(context, node.qualifiers, "declaration");
  if (node.names.length === 0) return applyDefaults(context, written, node);
  rejectModes(context, written);
  const { qualifier } = written;
  for (const name of node.names) {
    if (qualifier.layout.bufferReference && qualifier.storage === "buffer")
      declareForwardReference(context, qualifier, name);
    else requalify(context, written, name);
  }
}

/** Checked at the end, because the size and the group may be declared in either order. */
export function checkDerivativeGroup(context: Context, end: number): void {
  const { modes } = context.unit;
  if (context.extensions.size === 0 && !modes.derivativeGroup) return;
  const [x, y, z] = workgroupSize(modes);
  const report = (need: string): void =>
    void context.log.report(messages.invalidDerivativeGroup, end, need);
  const isSpecialized =
    (modes.localSizeXId ?? modes.localSizeYId ?? modes.localSizeZId) !== undefined;
  if (!modes.derivativeGroup) {
    if (context.extensions.get("GL_KHR_compute_shader_derivatives") === "enable")
      report("a 'derivative_group_quadsKHR' or 'derivative_group_linearKHR' layout");
  } else if (isSpecialized) {
    return;
  } else if (modes.derivativeGroup === "quads" && (x % 2 !== 0 || y % 2 !== 0)) {
    report("an even 'local_size_x' and 'local_size_y'");
  } else if ((x * y * z) % 4 !== 0) {
    report("a workgroup whose size is a multiple of 4");
  }
}

const PASSED_PRIMITIVES = {
  points: ["points", 1],
  lines: ["line_strip", 2],
  triangles: ["triangle_strip", 3],
} as const;

/** A passthrough geometry shader writes the primitive that it reads. */
export function completePassthrough(modes: Modes): void {
  const input = modes.inputPrimitive;
  if (
    !modes.geometryPassthrough ||
    (input !== "points" && input !== "lines" && input !== "triangles")
  )
    return;
  modes.outputPrimitive ??= PASSED_PRIMITIVES[input][0];
  modes.vertices ??= PASSED_PRIMITIVES[input][1];
}
