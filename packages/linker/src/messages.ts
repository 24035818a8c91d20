import { defineError, defineWarning } from "@x/diagnostics";

export const otherDeclaration = /* @__PURE__ */ defineWarning(
  "other-declaration",
  () => "the other declaration",
);

export const mixedUnits = /* @__PURE__ */ defineError(
  "mixed-units",
  (what: string, first: string) =>
    `this shader cannot be linked with '${first}': they differ in ${what}`,
);

export const severalEsUnits = /* @__PURE__ */ defineError(
  "several-es-units",
  (first: string) => `an ESSL program has one shader a stage, and '${first}' is this stage's`,
);

export const conflictingMode = /* @__PURE__ */ defineError(
  "conflicting-mode",
  (mode: string, value: string, other: string, file: string) =>
    `${mode} is ${value} here, but ${other} in '${file}'`,
);

export const duplicateBody = /* @__PURE__ */ defineError(
  "duplicate-body",
  (name: string) => `function '${name}' has a body in two shaders`,
);

export const conflictingReturnType = /* @__PURE__ */ defineError(
  "conflicting-return-type",
  (name: string, type: string, other: string) =>
    `function '${name}' is declared to return ${type}, but its definition returns ${other}`,
);

export const mismatchedDeclaration = /* @__PURE__ */ defineError(
  "mismatched-declaration",
  (name: string, difference: string) => `the declarations of '${name}' differ: ${difference}`,
);

export const nameClash = /* @__PURE__ */ defineError(
  "global-name-clash",
  (name: string, block: string) =>
    `'${name}' is a member of the nameless block '${block}', and another global has that name`,
);

export const locationClash = /* @__PURE__ */ defineError(
  "location-clash",
  (name: string, other: string) => `'${name}' takes a location that '${other}' has`,
);

export const missingEntryPoint = /* @__PURE__ */ defineError(
  "missing-entry-point",
  (name: string) => `there is no entry point: no shader of this stage defines '${name}'`,
);

export const missingHlslEntryPoint = /* @__PURE__ */ defineWarning(
  "missing-hlsl-entry-point",
  (name: string) =>
    `there is no function '${name}', so the module does nothing; name another entry point`,
);

export const missingBody = /* @__PURE__ */ defineError(
  "missing-body",
  (name: string) => `function '${name}' is called, but no shader of this stage gives it a body`,
);

export const recursion = /* @__PURE__ */ defineError(
  "recursion",
  (caller: string, callee: string) =>
    caller === callee
      ? `'${caller}' calls itself, and shaders cannot recurse`
      : `'${caller}' calls '${callee}', which leads back to it, and shaders cannot recurse`,
);

export const missingMode = /* @__PURE__ */ defineError(
  "missing-mode",
  (example: string) => `no shader of this stage has a declaration such as '${example}'`,
);

export const exclusiveUse = /* @__PURE__ */ defineError(
  "exclusive-use",
  (one: string, other: string) => `a stage cannot use both ${one} and ${other}`,
);

export const onlyOneAllowed = /* @__PURE__ */ defineError(
  "only-one-allowed",
  (what: string) => `a stage can have only one ${what}`,
);

export const unlocatedOutput = /* @__PURE__ */ defineError(
  "unlocated-output",
  (name: string) =>
    `output '${name}' needs a location, because the shader has more than one output`,
);

export const coverageNeedsEarlyTests = /* @__PURE__ */ defineError(
  "coverage-needs-early-tests",
  () => "post_depth_coverage needs 'layout(early_fragment_tests) in;' too",
);

export const badFeedbackStride = /* @__PURE__ */ defineError(
  "bad-feedback-stride",
  (buffer: number, stride: number, rule: string) =>
    `transform feedback buffer ${buffer} has a stride of ${stride}, which must be ${rule}`,
);

export const unmatchedInput = /* @__PURE__ */ defineError(
  "unmatched-input",
  (name: string, previous: string) =>
    `input '${name}' is read, but the ${previous} stage has no output for it`,
);

export const mappingOutOfRange = /* @__PURE__ */ defineError(
  "mapping-out-of-range",
  (name: string, what: string, value: number) =>
    `'${name}' would get ${what} ${value}, which is out of range`,
);

export const wrongVertexCount = /* @__PURE__ */ defineError(
  "wrong-vertex-count",
  (name: string, size: number, count: number) =>
    `'${name}' has ${size} elements, but the stage's layout gives ${count} vertices`,
);
