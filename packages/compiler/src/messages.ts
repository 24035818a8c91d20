import { defineError } from "@x/diagnostics";

export const missingStage = /* @__PURE__ */ defineError(
  "missing-stage",
  () =>
    "the shader's stage is unknown: give the 'stage' option, or a 'file' with a suffix such as .frag",
);

export const notInEntry = /* @__PURE__ */ defineError(
  "not-in-entry",
  (what: string) => `this entry point leaves out ${what}; import from "@x/compiler" instead`,
);

export const optimizerFailed = /* @__PURE__ */ defineError(
  "optimizer-failed",
  (reason: string) => `the module could not be optimized: ${reason}`,
);

export const nothingToOptimize = /* @__PURE__ */ defineError(
  "nothing-to-optimize",
  (name: string) => `a module without its entry point '${name}' cannot be legalized or optimized`,
);

export const extensionNotAllowed = /* @__PURE__ */ defineError(
  "extension-not-allowed",
  (name: string) => `the shader needs ${name}, which is not among the allowed extensions`,
);

export const emptyLibrary = /* @__PURE__ */ defineError(
  "empty-library",
  () => `a library needs a function that is marked with [shader("...")] or with 'export'`,
);

export const notMerged = /* @__PURE__ */ defineError(
  "not-merged",
  (reason: string) => `the entry points cannot share a module: ${reason}`,
);
