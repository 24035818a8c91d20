import { defineError } from "@x/diagnostics";

export const badAtomicTarget = /* @__PURE__ */ defineError(
  "bad-atomic-target",
  (name: string) => `'${name}' works on an integer in a writable resource or in groupshared memory`,
);
export const needsTypeArgument = /* @__PURE__ */ defineError(
  "needs-type-argument",
  (name: string) => `'${name}' takes a type of numbers between its angle brackets`,
);
export const needsConstant = /* @__PURE__ */ defineError(
  "intrinsic-needs-constant",
  (name: string, what: string) => `'${name}' needs a constant for ${what}`,
);
export const wrongStage = /* @__PURE__ */ defineError(
  "intrinsic-in-wrong-stage",
  (what: string, stage: string) => `${what} is not available in the ${stage} stage`,
);
export const noDerivatives = /* @__PURE__ */ defineError(
  "group-without-derivatives",
  () =>
    "derivatives, and sampling without a level, need a group whose threads are a multiple of four",
);
export const privateAtomicArgument = /* @__PURE__ */ defineError(
  "private-atomic-argument",
  (callee: string, parameter: string) =>
    `'${callee}' changes '${parameter}' atomically, so it needs an integer of that type in a buffer or in groupshared memory`,
);
