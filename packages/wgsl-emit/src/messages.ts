import { defineError, defineWarning } from "@x/diagnostics";

export const notInWebGpu = /* @__PURE__ */ defineError(
  "not-in-webgpu",
  (what: string) => `WebGPU has no ${what}`,
);

export const overWgslLimit = /* @__PURE__ */ defineError(
  "wgsl-limit",
  (message: string) => message,
);

export const overDeviceLimit = /* @__PURE__ */ defineError(
  "webgpu-device-limit",
  (name: string, needed: number, allowed: number) =>
    `this needs a WebGPU device whose ${name} is ${needed}, not ${allowed}; if yours has that, say so in the option 'deviceLimits' or with --device-limit`,
);

export const fixedConstant = /* @__PURE__ */ defineWarning(
  "fixed-specialization-constant",
  (name: string) =>
    `'${name}' sizes an array, which WGSL allows only in workgroup memory, so it keeps its default value and cannot be overridden`,
);

export const ignoredPointSize = /* @__PURE__ */ defineWarning(
  "ignored-point-size",
  () =>
    "WebGPU's points are one pixel wide; to draw points of this size, set the option 'points' or --points to quads",
);

export const unfedInput = /* @__PURE__ */ defineError(
  "unfed-input",
  (input: string, output?: string) =>
    `the input '${input}' does not link: ${output ? `the vertex stage's '${output}' has other or fewer components` : "the vertex stage has no output for it"}`,
);
