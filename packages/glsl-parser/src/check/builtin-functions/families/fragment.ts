/** Derivative and interpolation functions (8.14). */
import { Flag, type Expression } from "@x/intermediate";
import type { Availability } from "../../../availability.js";
import { isExtensionOn } from "../../availability.js";
import { extension, FLOATS, FRAGMENT, GPU_SHADER5, promoted } from "../columns.js";
import * as messages from "../messages.js";
import { accessRoot, reportArgument, rootStorage } from "../operands.js";
import { affixed, argumentSpan, type CallSite, type Row, sharing } from "../row.js";

function checkDerivativeGroup({ context, name, span }: CallSite): void {
  if (
    context.unit.modes.derivativeGroup ||
    isExtensionOn(context, "GL_NV_compute_shader_derivatives")
  )
    return;
  context.log.report(messages.noDerivativeGroup, span, name);
}

function derivativeRows(): Row[] {
  const plain = "dFdx dFdy fwidth";
  const controlled = `${affixed("", plain, "Fine")} ${affixed("", plain, "Coarse")}`;
  const standard = { ...extension("GL_OES_standard_derivatives", 110, 100), desktop: 110, es: 300 };
  const compute: Availability = {
    extensions: ["GL_KHR_compute_shader_derivatives", "GL_NV_compute_shader_derivatives"],
    desktopFloor: 450,
    esFloor: 320,
    stages: ["compute"],
  };
  const mesh: Availability = {
    ...compute,
    extensions: ["GL_KHR_compute_shader_derivatives"],
    stages: ["task", "mesh"],
  };
  return sharing({ over: FLOATS, stages: FRAGMENT }, [
    { names: plain, sig: "T(T)", over: ["float", "float16"], ...standard },
    { names: plain, sig: "T(T)", over: ["double"], desktop: 450 },
    { names: controlled, sig: "T(T)", ...promoted(450, ["GL_ARB_derivative_control"], 150) },
    { names: `${plain} ${controlled}`, sig: "T(T)", ...compute, check: checkDerivativeGroup },
    { names: `${plain} ${controlled}`, sig: "T(T)", ...mesh, check: checkDerivativeGroup },
  ]);
}

function selects(interpolant: Expression, test: (part: Expression) => boolean): boolean {
  for (let part = interpolant; "base" in part; part = part.base) if (test(part)) return true;
  return false;
}

function isComponentSelection(part: Expression): boolean {
  return part.kind === "swizzle" || (part.kind === "index" && part.base.type.kind === "vector");
}

function isStructureMember(part: Expression): boolean {
  return part.kind === "member" && part.base.type.kind === "struct";
}

function checkInterpolant(site: CallSite): void {
  const { context, args } = site;
  const [interpolant] = args;
  if (rootStorage(interpolant) !== "input") {
    context.log.report(messages.notInterpolant, argumentSpan(site, 0), site.name);
  } else if ((context.es || context.version < 440) && selects(interpolant, isComponentSelection)) {
    reportArgument(site, 0, "a whole input or array element, without a choice of components");
  } else if (context.es && selects(interpolant, isStructureMember)) {
    reportArgument(site, 0, "a whole input or array element, not a member of a structure");
  }
}

function checkVertexInterpolant(site: CallSite): void {
  const explicit = (part: Expression): boolean =>
    (part.qualifier.flags & Flag.explicitInterpolation) !== 0;
  const [interpolant] = site.args;
  if (explicit(accessRoot(interpolant)) || selects(interpolant, explicit)) return;
  reportArgument(site, 0, "an input declared '__explicitInterpAMD'");
}

function interpolationRows(): Row[] {
  const since = promoted(400, [...GPU_SHADER5, "GL_OES_shader_multisample_interpolation"], 150);
  const columns = { ...since, es: 320, esFloor: 300, stages: FRAGMENT, check: checkInterpolant };
  return sharing({ ...columns, over: FLOATS, vectors: "short" }, [
    { names: "interpolateAtCentroid", sig: "T(T)" },
    { names: "interpolateAtSample", sig: "T(T, int)" },
    { names: "interpolateAtOffset", sig: "T(T, vec2)", over: ["float"] },
    { names: "interpolateAtOffset", sig: "T(T, dvec2)", over: ["double"] },
    { names: "interpolateAtOffset", sig: "T(T, f16vec2)", over: ["float16"] },
  ]);
}

export function fragmentRows(): Row[] {
  return [
    ...derivativeRows(),
    ...interpolationRows(),
    {
      names: "interpolateAtVertexAMD",
      sig: "T(T, literal uint)",
      over: ["float", "int", "uint", "float16"],
      vectors: "short",
      ...extension("GL_AMD_shader_explicit_vertex_parameter", 450),
      stages: FRAGMENT,
      check: checkVertexInterpolant,
    },
    {
      names: "helperInvocationEXT",
      sig: "bool()",
      extensions: ["GL_EXT_demote_to_helper_invocation"],
      stages: FRAGMENT,
    },
  ];
}
