import { defineError } from "@x/diagnostics";
import type { Limit } from "./module/index.js";

export const limitExceeded = /* @__PURE__ */ defineError(
  "spirv-limit",
  ({ most, what }: Limit) => `SPIR-V allows at most ${most} ${what}`,
);

export const noSpirvTarget = /* @__PURE__ */ defineError(
  "no-spirv-target",
  () => "this shader was not checked for Vulkan or OpenGL SPIR-V, so it cannot be written as such",
);

export const undefinedFunction = /* @__PURE__ */ defineError(
  "undefined-function",
  (name: string) => `'${name}' is called, but has no body`,
);

export const noSpirvForm = /* @__PURE__ */ defineError(
  "no-spirv-form",
  (what: string) => `${what} cannot be written in SPIR-V`,
);

export const invalidModule = /* @__PURE__ */ defineError(
  "invalid-module",
  (reason: string) => `the module would not be valid for its target: ${reason}`,
);
