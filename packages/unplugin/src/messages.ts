import { defineError, defineWarning, type Definition, type Diagnostic } from "@x/diagnostics";

export const includeMissing = /* @__PURE__ */ defineError(
  "include-not-found",
  (name: string) => `the file '${name}' cannot be found`,
);

export const includeCycle = /* @__PURE__ */ defineError(
  "include-cycle",
  (name: string) => `'${name}' includes itself; give it '#pragma once'`,
);

export const includeRepeated = /* @__PURE__ */ defineWarning(
  "include-repeated",
  (name: string) => `'${name}' is included more than once`,
);

export const noVertexShader = /* @__PURE__ */ defineError(
  "no-vertex-shader",
  (name: string) =>
    `the program's vertex shader '${name}' cannot be found; a comment '// @vertex PATH' names another`,
);

export const compiledApart = /* @__PURE__ */ defineWarning(
  "compiled-apart",
  (reason: string) =>
    `this stage is numbered alone, since ${reason}, so its varyings and bindings may not fit another's; import the pair as a program`,
);

export const badProjectFile = /* @__PURE__ */ defineError(
  "bad-project-file",
  (problem: string) => problem,
);

export function unplaced<Args extends unknown[]>(
  { severity, code, format }: Definition<Args>,
  ...args: Args
): Diagnostic {
  const nowhere = { offset: 0, line: 0, column: 0 };
  const place = { file: "", start: nowhere, end: nowhere };
  return { severity, code, message: format(...args), ...place, anchor: null, notes: [] };
}
