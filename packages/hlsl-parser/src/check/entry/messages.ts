import { defineError, defineWarning } from "@x/diagnostics";

export const missingEntryAttribute = /* @__PURE__ */ defineError(
  "missing-entry-attribute",
  (name: string) => `this entry point needs the attribute '${name}'`,
);
export const badInterfaceType = /* @__PURE__ */ defineError(
  "bad-interface-type",
  (name: string, type: string) => `'${name}' cannot enter or leave a shader as '${type}'`,
);
export const badEntryParameter = /* @__PURE__ */ defineError(
  "bad-entry-parameter",
  (name: string, expected: string) => `the parameter '${name}' must be ${expected}`,
);
export const missingStream = /* @__PURE__ */ defineError(
  "missing-stream",
  (type: string) => `the entry point must have exactly one stream of '${type}' to append to here`,
);
export const conflictingPrimitives = /* @__PURE__ */ defineError(
  "conflicting-primitives",
  (first: string, second: string) => `the primitives are '${first}' already, not '${second}'`,
);
export const badVertexAttribute = /* @__PURE__ */ defineError(
  "bad-vertex-attribute",
  () =>
    "'GetAttributeAtVertex' needs a value that always comes from the same nointerpolation input",
);
export const sharedLocation = /* @__PURE__ */ defineError(
  "shared-location",
  (name: string, location: number) =>
    `'${name}' needs location ${location}, which is already taken`,
);

export const unknownSystemValue = /* @__PURE__ */ defineWarning(
  "unknown-system-value",
  (semantic: string) => `'${semantic}' is no system value, so it is an ordinary semantic`,
);

export const stageMismatch = /* @__PURE__ */ defineError(
  "stage-mismatch",
  (written: string, stage: string) =>
    `the entry point says that it is a '${written}' shader, but is compiled for the ${stage} stage`,
);
