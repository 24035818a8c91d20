/** The built-in uniform state of OpenGL, and the built-in structures. */
import type { Availability } from "../../availability.js";
import { COMPATIBILITY, type VariableRow } from "./rows.js";

/** Members are written as the declarations of rows are, each followed by its name. */
export type StructRow = readonly [members: string, availability: Availability];

const NOT_SPIRV: Availability = { api: "notSpirv" };
const FOOTPRINT: Availability = { desktop: 450, es: 320 };
const COLORS = "vec4 ambient, vec4 diffuse, vec4 specular";
const ATTENUATION =
  "float constantAttenuation, float linearAttenuation, float quadraticAttenuation";

export const STRUCTS: Readonly<Record<string, StructRow>> = {
  gl_DepthRangeParameters: ["highp float near, highp float far, highp float diff", NOT_SPIRV],
  gl_PointParameters: [
    "float size, float sizeMin, float sizeMax, float fadeThresholdSize, float distanceConstantAttenuation, " +
      "float distanceLinearAttenuation, float distanceQuadraticAttenuation",
    COMPATIBILITY,
  ],
  gl_MaterialParameters: [`vec4 emission, ${COLORS}, float shininess`, COMPATIBILITY],
  gl_LightSourceParameters: [
    `${COLORS}, vec4 position, vec4 halfVector, vec3 spotDirection, float spotExponent, ` +
      `float spotCutoff, float spotCosCutoff, ${ATTENUATION}`,
    COMPATIBILITY,
  ],
  gl_LightModelParameters: ["vec4 ambient", COMPATIBILITY],
  gl_LightModelProducts: ["vec4 sceneColor", COMPATIBILITY],
  gl_LightProducts: [COLORS, COMPATIBILITY],
  gl_FogParameters: [
    "vec4 color, float density, float start, float end, float scale",
    COMPATIBILITY,
  ],
  gl_TextureFootprint2DNV: [
    "uvec2 anchor, uvec2 offset, uvec2 mask, uint lod, uint granularity",
    FOOTPRINT,
  ],
  gl_TextureFootprint3DNV: [
    "uvec3 anchor, uvec3 offset, uvec2 mask, uint lod, uint granularity",
    FOOTPRINT,
  ],
};

export function uniformRows(): VariableRow[] {
  const state = (name: string, type: string): VariableRow => [
    `gl_${name}`,
    `uniform ${type}`,
    null,
    COMPATIBILITY,
  ];
  return [
    ["gl_DepthRange", "uniform gl_DepthRangeParameters", null, NOT_SPIRV],
    ...["", "Inverse", "Transpose", "InverseTranspose"].flatMap((form) => [
      state(`ModelViewMatrix${form}`, "mat4"),
      state(`ProjectionMatrix${form}`, "mat4"),
      state(`ModelViewProjectionMatrix${form}`, "mat4"),
      state(`TextureMatrix${form}`, "mat4[MaxTextureCoords]"),
    ]),
    ...["S", "T", "R", "Q"].flatMap((axis) => [
      state(`EyePlane${axis}`, "vec4[MaxTextureCoords]"),
      state(`ObjectPlane${axis}`, "vec4[MaxTextureCoords]"),
    ]),
    ...["Front", "Back"].flatMap((face) => [
      state(`${face}Material`, "gl_MaterialParameters"),
      state(`${face}LightModelProduct`, "gl_LightModelProducts"),
      state(`${face}LightProduct`, "gl_LightProducts[MaxLights]"),
    ]),
    state("NormalMatrix", "mat3"),
    state("NormalScale", "float"),
    state("ClipPlane", "vec4[MaxClipPlanes]"),
    state("Point", "gl_PointParameters"),
    state("LightSource", "gl_LightSourceParameters[MaxLights]"),
    state("LightModel", "gl_LightModelParameters"),
    state("TextureEnvColor", "vec4[MaxTextureImageUnits]"),
    state("Fog", "gl_FogParameters"),
  ];
}
