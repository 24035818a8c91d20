import type { Unit } from "@x/intermediate";
import { linkAndAssign, type LinkOptions, type LinkResult } from "@x/linker";
import { assignWebGlInterface, convertClipSpace } from "@x/lower";
import type { WebGlSupport } from "../toolchain.js";
import { webglFrontEnd } from "./front-end.js";
import { layoutOf } from "./layout.js";

/** Stages meet by name, and their locations and bindings hold for the whole program. */
function linkWebGl(units: readonly Unit[], options: LinkOptions): LinkResult {
  return linkAndAssign(units, { ...options, validateInterfaces: true }, (stages) =>
    assignWebGlInterface(stages, typeof options.defaultSet === "number" ? options.defaultSet : 0),
  );
}

export const webgl: WebGlSupport = {
  frontEnd: webglFrontEnd,
  link: linkWebGl,
  convertClipSpace,
  layoutOf,
};
