/** System-value semantics. Where a stage has no such built-in, one is an ordinary semantic. */
import {
  arrayType,
  BOOL,
  FLOAT,
  Flag,
  innermostElement,
  INT,
  isNumeric,
  scalarOrVectorType,
  UINT,
  vectorType,
  type BuiltIn,
  type Modes,
  type Stage,
  type Type,
} from "@x/intermediate";
import type { Context } from "../context.js";
import type { Direction } from "./state.js";

/** The letters of Direct3D's shader profiles. */
const STAGE_LETTERS: Partial<Record<Stage, string>> = {
  vertex: "v",
  "tessellation-control": "h",
  "tessellation-evaluation": "d",
  geometry: "g",
  fragment: "p",
  compute: "c",
  task: "a",
  mesh: "m",
};

/** A semantic, its built-in, the stages that read it, and the stages that write it. */
const SYSTEM_VALUES: readonly (readonly [string, BuiltIn, string, string])[] = [
  ["SV_POSITION", "FragCoord", "p", ""],
  ["SV_POSITION", "Position", "hdg", "vhdgm"],
  ["SV_CLIPDISTANCE", "ClipDistance", "hdgp", "vhdgm"],
  ["SV_CULLDISTANCE", "CullDistance", "hdgp", "vhdgm"],
  ["SV_VERTEXID", "VertexIndex", "v", ""],
  ["SV_INSTANCEID", "InstanceIndex", "v", ""],
  ["SV_STARTVERTEXLOCATION", "BaseVertex", "v", ""],
  ["SV_STARTINSTANCELOCATION", "BaseInstance", "v", ""],
  ["SV_VIEWID", "ViewIndex", "vhdgpam", ""],
  ["SV_PRIMITIVEID", "PrimitiveId", "hdgp", "gm"],
  ["SV_RENDERTARGETARRAYINDEX", "Layer", "p", "vdgm"],
  ["SV_VIEWPORTARRAYINDEX", "ViewportIndex", "p", "vdgm"],
  ["SV_OUTPUTCONTROLPOINTID", "InvocationId", "h", ""],
  ["SV_GSINSTANCEID", "InvocationId", "g", ""],
  ["SV_TESSFACTOR", "TessLevelOuter", "d", "h"],
  ["SV_INSIDETESSFACTOR", "TessLevelInner", "d", "h"],
  ["SV_DOMAINLOCATION", "TessCoord", "d", ""],
  ["SV_ISFRONTFACE", "FrontFacing", "p", ""],
  ["SV_SAMPLEINDEX", "SampleId", "p", ""],
  ["SV_COVERAGE", "SampleMask", "p", "p"],
  ["SV_INNERCOVERAGE", "FullyCoveredEXT", "p", ""],
  ["SV_BARYCENTRICS", "BaryCoordKHR", "p", ""],
  ["SV_DEPTH", "FragDepth", "", "p"],
  ["SV_DEPTHGREATEREQUAL", "FragDepth", "", "p"],
  ["SV_DEPTHLESSEQUAL", "FragDepth", "", "p"],
  ["SV_STENCILREF", "FragStencilRefEXT", "", "p"],
  ["SV_SHADINGRATE", "ShadingRateKHR", "p", ""],
  ["SV_SHADINGRATE", "PrimitiveShadingRateKHR", "", "vgm"],
  ["SV_CULLPRIMITIVE", "CullPrimitiveEXT", "", "m"],
  ["SV_DISPATCHTHREADID", "GlobalInvocationId", "cam", ""],
  ["SV_GROUPTHREADID", "LocalInvocationId", "cam", ""],
  ["SV_GROUPID", "WorkgroupId", "cam", ""],
  ["SV_GROUPINDEX", "LocalInvocationIndex", "cam", ""],
  // The arguments of `vk::builtin`.
  ["PointSize", "PointSize", "hdg", "vhdgm"],
  ["HelperInvocation", "HelperInvocation", "p", ""],
  ["BaseVertex", "BaseVertex", "v", ""],
  ["BaseInstance", "BaseInstance", "v", ""],
  ["DrawIndex", "DrawIndex", "vam", ""],
  ["DeviceIndex", "DeviceIndex", "vhdgpcam", ""],
];

const DIRECT3D_9: Readonly<Record<string, string>> = {
  "vertex output POSITION": "SV_POSITION",
  "vertex output PSIZE": "PointSize",
  "fragment input VPOS": "SV_POSITION",
  "fragment input VFACE": "SV_ISFRONTFACE",
  "fragment output COLOR": "SV_TARGET",
  "fragment output DEPTH": "SV_DEPTH",
};

/** The name under which the tables here know a semantic. */
export function systemName(
  { stage, dialect, options }: Context,
  direction: Direction,
  text: string,
): string {
  const { stem, index } = splitSemantic(text.toUpperCase());
  const isLegacy = (dialect.dx9 || options.backwardCompatible) && (index === 0 || stem === "COLOR");
  return (isLegacy && DIRECT3D_9[`${stage} ${direction} ${stem}`]) || stem;
}

export const DEPTH_MODES: Readonly<Record<string, Modes["depth"]>> = {
  SV_DEPTH: "depth_any",
  SV_DEPTHGREATEREQUAL: "depth_greater",
  SV_DEPTHLESSEQUAL: "depth_less",
};

export interface Semantic {
  /** As written, without its index. */
  readonly stem: string;
  readonly index: number;
}

const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;

export function splitSemantic(text: string): Semantic {
  let end = text.length;
  while (end > 0 && isDigit(text.charCodeAt(end - 1))) end--;
  if (end === text.length) return { stem: text, index: 0 };
  return { stem: text.slice(0, end), index: Number(text.slice(end, end + 6)) };
}

export function builtInOf(
  name: string,
  stage: Stage,
  direction: Direction,
  flags: number,
): BuiltIn | null {
  if (!systemValueNames().has(name)) return null;
  const letter = STAGE_LETTERS[stage] ?? "?";
  const row = SYSTEM_VALUES.find(
    (row) => row[0] === name && row[direction === "input" ? 2 : 3].includes(letter),
  );
  if (row?.[1] === "BaryCoordKHR" && flags & Flag.noperspective) return "BaryCoordNoPerspKHR";
  return row?.[1] ?? null;
}

/** The type that Vulkan gives a built-in. An integer keeps the signedness that it is declared with. */
export function builtInType(builtIn: BuiltIn, declared: Type): Type {
  const element = innermostElement(declared);
  const integer = isNumeric(element) && element.scalar === "int" ? INT : UINT;
  switch (builtIn) {
    case "Position":
    case "FragCoord":
      return vectorType("float", 4);
    case "TessCoord":
    case "BaryCoordKHR":
    case "BaryCoordNoPerspKHR":
      return vectorType("float", 3);
    case "PointSize":
    case "FragDepth":
      return FLOAT;
    case "TessLevelOuter":
      return arrayType(FLOAT, 4);
    case "TessLevelInner":
      return arrayType(FLOAT, 2);
    case "SampleMask":
      return arrayType(integer, 1);
    case "FrontFacing":
    case "HelperInvocation":
    case "FullyCoveredEXT":
    case "CullPrimitiveEXT":
      return BOOL;
    case "GlobalInvocationId":
    case "LocalInvocationId":
    case "WorkgroupId":
      return scalarOrVectorType(integer.scalar, 3);
    default:
      return integer;
  }
}

let names: ReadonlySet<string> | undefined;

export function systemValueNames(): ReadonlySet<string> {
  return (names ??= new Set(["SV_TARGET", ...SYSTEM_VALUES.map(([name]) => name)]));
}
