import { defineError } from "@x/diagnostics";

export const needsComparisonSampler = /* @__PURE__ */ defineError(
  "needs-comparison-sampler",
  (name: string) => `'${name}' takes a SamplerComparisonState`,
);
export const noMipLevels = /* @__PURE__ */ defineError(
  "no-mip-levels",
  (type: string) => `'${type}' has no mip levels`,
);
export const noCounter = /* @__PURE__ */ defineError(
  "no-counter",
  (name: string) => `'${name}' needs the buffer's counter, which cannot be found from here`,
);
export const needsPlainSampler = /* @__PURE__ */ defineError(
  "needs-plain-sampler",
  (name: string) => `'${name}' compares nothing, so it takes a SamplerState`,
);
