/** A WebGL shader is checked as a browser would check it, and is then made a unit for Vulkan. */
import { resolveTarget } from "@x/intermediate";
import { retarget } from "@x/lower";
import { glsl } from "../front-ends/glsl.js";
import type { FrontEnd } from "../toolchain.js";

export const webglFrontEnd: FrontEnd = {
  ...glsl,
  check(source, options) {
    // The passes find the locals that must start at zero by their declarations.
    const { unit, diagnostics, sources } = glsl.check(source, { ...options, declarations: true });
    return {
      unit: unit && retarget(unit, resolveTarget(options.target ?? "vulkan1.0"), true),
      diagnostics,
      sources,
    };
  },
};
