import { defineError } from "@x/diagnostics";

export const invalidIntermediate = /* @__PURE__ */ defineError(
  "invalid-intermediate",
  (problem: string) => `the intermediate tree is ill-formed: ${problem}`,
);
