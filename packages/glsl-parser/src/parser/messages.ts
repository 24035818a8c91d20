import { defineError } from "@x/diagnostics";

export const unexpectedToken = /* @__PURE__ */ defineError(
  "syntax",
  (expected: string, found: string) => `expected ${expected}, but found ${found}`,
);
export const missingSemicolon = /* @__PURE__ */ defineError(
  "missing-semicolon",
  (last: string) => `a ';' is missing after '${last}'`,
);
export const keywordAsName = /* @__PURE__ */ defineError(
  "keyword-as-name",
  (word: string) => `'${word}' is a keyword in this version, and cannot be a name`,
);
export const nestedFunction = /* @__PURE__ */ defineError(
  "nested-function",
  (name: string) => `the function '${name}' cannot be defined inside another function`,
);
