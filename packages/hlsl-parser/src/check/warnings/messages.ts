import { defineWarning } from "@x/diagnostics";

export const missingReturn = /* @__PURE__ */ defineWarning(
  "missing-return",
  (name: string) => `'${name}' can reach its end without returning a value`,
);

export const unwrittenOutput = /* @__PURE__ */ defineWarning(
  "unwritten-output",
  (name: string) => `the 'out' parameter '${name}' is never written`,
);

export const readBeforeWrite = /* @__PURE__ */ defineWarning(
  "read-before-write",
  (name: string) => `'${name}' is read before anything is written to it`,
);
