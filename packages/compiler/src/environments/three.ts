/** What three.js puts around a material's shaders. */
import type { Environment, Surroundings } from "./environment.js";
import { readThreeModule, type ThreeTexts } from "./three-module.js";

const CAMERA = "uniform mat4 viewMatrix; uniform vec3 cameraPosition; uniform bool isOrthographic;";

/** For a project without a copy of three.js: what its manual promises to a ShaderMaterial. */
const DOCUMENTED = {
  vertex: `#define attribute in
#define varying out
#define texture2D texture
${CAMERA}
uniform mat4 modelMatrix, modelViewMatrix, projectionMatrix;
uniform mat3 normalMatrix;
in vec3 position, normal;
in vec2 uv;
#ifdef USE_MORE_ATTRIBUTES
in mat4 instanceMatrix; in vec3 instanceColor; in vec3 color; in vec4 tangent;
in vec2 uv1; in vec2 uv2; in vec2 uv3; in vec4 skinIndex; in vec4 skinWeight;
#endif`,
  fragment: `#define varying in
#define texture2D texture
#define textureCube texture
#define texture2DProj textureProj
#define texture2DLodEXT textureLod
#define textureCubeLodEXT textureLod
#define texture2DGradEXT textureGrad
#define gl_FragDepthEXT gl_FragDepth
${CAMERA}
vec4 linearToOutputTexel(vec4 color) { return color; }
#ifdef TONE_MAPPING
vec4 sRGBTransferOETF(vec4 color) { return color; }
vec3 toneMapping(vec3 color) { return color; }
float luminance(vec3 color) { return color.g; }
#endif`,
};

/** A material may ask for these. */
const VERTEX_EXTENSIONS = `#extension GL_ANGLE_clip_cull_distance : enable
#extension GL_ANGLE_multi_draw : enable
`;

/** Not there under `glslVersion: GLSL3`. */
const FRAG_COLOR = `layout(location = 0) out highp vec4 pc_fragColor;
#define gl_FragColor pc_fragColor
`;

function precisions(): string {
  const samplers = ["2D", "3D", "Cube", "2DArray"].flatMap((kind) =>
    ["", "i", "u"].map((prefix) => `${prefix}sampler${kind}`),
  );
  const shadows = ["2D", "Cube", "2DArray"].map((kind) => `sampler${kind}Shadow`);
  const lines = ["float", "int", ...samplers, ...shadows].map((type) => `precision highp ${type};`);
  return `${lines.join("\n")}\n#define HIGH_PRECISION\n`;
}

/** A ShaderMaterial and a RawShaderMaterial, each with and without GLSL3. */
function variantsOf({ vertex, fragment }: typeof DOCUMENTED): Surroundings[] {
  const material = (output: string): Surroundings => ({
    version: "300es",
    prelude: {
      vertex: VERTEX_EXTENSIONS + precisions() + vertex,
      fragment: precisions() + output + fragment,
    },
  });
  // An output of the shader's own clashes with three.js's only in the linker, so GLSL3 is first.
  return [material(""), material(FRAG_COLOR), { version: 100 }, { version: "300es" }];
}

/** `moduleText` is the text of a copy's build/three.module.js, which is read and not run. */
export function threeEnvironment(moduleText = ""): Environment {
  const { prelude = DOCUMENTED, chunks, counts }: ThreeTexts = readThreeModule(moduleText);
  const allAt = (count: number) => Object.fromEntries(counts.map((name) => [name, count]));
  return {
    open: true,
    unrollsLoops: true,
    chunks,
    defines: allAt(0),
    // With one light of each kind, the chunks declare all that a shader may use.
    checkDefines: { ...allAt(1), UNROLLED_LOOP_INDEX: 0 },
    variants: variantsOf(prelude),
  };
}
