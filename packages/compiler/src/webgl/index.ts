import { convertClipSpace, linkWebGl } from "@x/linker";
import type { WebGlSupport } from "../toolchain.js";
import { webglFrontEnd } from "./front-end.js";
import { layoutOf } from "./layout.js";

export const webgl: WebGlSupport = {
  frontEnd: webglFrontEnd,
  link: linkWebGl,
  convertClipSpace,
  layoutOf,
};
