import { mergeModules } from "@x/spirv-opt";
import { emitWgsl } from "@x/wgsl-emit";
import { surround } from "./environments/check.js";
import { glsl } from "./front-ends/glsl.js";
import { hlsl } from "./front-ends/hlsl.js";
import { optimizeModule } from "./optimize.js";
import type { Toolchain } from "./toolchain.js";
import { webgl } from "./webgl/index.js";

export const FULL_TOOLCHAIN: Toolchain = {
  glsl,
  hlsl,
  webgl,
  surround,
  optimizer: optimizeModule,
  mergeModules,
  wgsl: emitWgsl,
};
