import { defineError } from "@x/diagnostics";

export const notInWebGpu = /* @__PURE__ */ defineError(
  "not-in-webgpu",
  (what: string) => `WebGPU has no ${what}`,
);
