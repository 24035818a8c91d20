import { defineError } from "@x/diagnostics";

export const unexpectedToken = /* @__PURE__ */ defineError(
  "unexpected-token",
  (expected: string, found: string) => `expected ${expected}, but found ${found}`,
);
export const missingSemicolon = /* @__PURE__ */ defineError(
  "missing-semicolon",
  () => "a ';' is missing here",
);
