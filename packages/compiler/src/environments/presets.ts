/** The built-in environments, and how another is laid over one. */
import type { Stage } from "@x/intermediate";
import type { Environment, EnvironmentName, StageText } from "./environment.js";
import { threeEnvironment } from "./three.js";

const CHANNELS = [0, 1, 2, 3];

function shadertoy(): Environment {
  const channels = CHANNELS.map((n) => `uniform highp iChannel${n}Type iChannel${n};\n`);
  const fragment = `precision highp float;
precision highp int;
precision highp sampler3D;
uniform vec3 iResolution;
uniform float iTime;
uniform vec4 iMouse;
uniform vec4 iDate;
uniform float iTimeDelta;
uniform float iFrameRate;
uniform int iFrame;
uniform float iSampleRate;
uniform float iChannelTime[4];
uniform vec3 iChannelResolution[4];
${channels.join("")}`;
  return {
    version: "300es",
    stage: "fragment",
    defines: {
      HW_PERFORMANCE: 1,
      ...Object.fromEntries(CHANNELS.map((n) => [`iChannel${n}Type`, "sampler2D"])),
    },
    prelude: { fragment },
    epilogue: {
      fragment: `out vec4 shadertoyColor;
void main() { mainImage(shadertoyColor, gl_FragCoord.xy); }`,
    },
  };
}

function glTransitions(): Environment {
  const fragment = `precision highp float;
varying vec2 _uv;
uniform sampler2D from, to;
uniform float progress, ratio;
vec4 getFromColor(vec2 uv) { return texture2D(from, uv); }
vec4 getToColor(vec2 uv) { return texture2D(to, uv); }`;
  return {
    stage: "fragment",
    prelude: { fragment },
    epilogue: { fragment: "void main() { gl_FragColor = transition(_uv); }" },
  };
}

const PRESETS: Record<EnvironmentName, () => Environment> = {
  webgl: () => ({}),
  three: () => threeEnvironment(),
  shadertoy,
  "gl-transitions": glTransitions,
};

export function textFor(text: StageText | undefined, stage: Stage): string {
  const own = typeof text === "string" ? text : text?.[stage];
  return own ? `${own}\n` : "";
}

function joinTexts(first: StageText | undefined, second: StageText | undefined): StageText {
  const stages: Stage[] = ["vertex", "fragment"];
  return Object.fromEntries(
    stages.map((stage) => [stage, textFor(first, stage) + textFor(second, stage)]),
  );
}

/** `own` laid over a built-in environment. The result extends nothing. */
export function extendEnvironment(base: Environment, own: Environment): Environment {
  return {
    ...base,
    ...own,
    extends: undefined,
    prelude: joinTexts(base.prelude, own.prelude),
    epilogue: joinTexts(base.epilogue, own.epilogue),
    defines: { ...base.defines, ...own.defines },
    checkDefines: { ...base.checkDefines, ...own.checkDefines },
    chunks: { ...base.chunks, ...own.chunks },
  };
}

/** The whole of what a name, or an environment that extends one, stands for. */
export function resolveEnvironment(given: EnvironmentName | Environment): Environment {
  if (typeof given === "string") return PRESETS[given]();
  return given.extends ? extendEnvironment(PRESETS[given.extends](), given) : given;
}
