import { assignWebGlInterface, convertClipSpace } from "@x/lower";
import type { WebGlSupport } from "../toolchain.js";
import { webglFrontEnd } from "./front-end.js";
import { layoutOf } from "./layout.js";

export const webgl: WebGlSupport = {
  frontEnd: webglFrontEnd,
  assign: assignWebGlInterface,
  convertClipSpace,
  layoutOf,
};
