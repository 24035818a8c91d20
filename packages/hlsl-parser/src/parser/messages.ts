import { defineError } from "@x/diagnostics/internal";

export const unexpectedToken = /* @__PURE__ */ defineError(
  "unexpected-token",
  (expected: string, found: string) => `expected ${expected}, but found ${found}`,
);
