/** Diagnostics about names, versions and extensions. */
import { defineError, defineWarning } from "@x/diagnostics/internal";

export const unavailableFeature = /* @__PURE__ */ defineError(
  "unavailable-feature",
  (what: string, language: string) => `${what} is not available in ${language}`,
);
export const removedFeature = /* @__PURE__ */ defineError(
  "removed-feature",
  (what: string, language: string) => `${what} was removed in ${language}`,
);
export const extensionNeeded = /* @__PURE__ */ defineError(
  "extension-needed",
  (what: string, extensions: readonly string[]) =>
    `${what} needs an extension that is off: ${extensions.join(" or ")}`,
);
export const extensionUsed = /* @__PURE__ */ defineWarning(
  "extension-used",
  (what: string, extension: string) => `${what} uses the extension ${extension}`,
);
export const wrongStage = /* @__PURE__ */ defineError(
  "wrong-stage",
  (what: string, stage: string, stages: readonly string[]) =>
    `${what} is not available in the ${stage} stage, only in: ${stages.join(", ")}`,
);
export const wrongTarget = /* @__PURE__ */ defineError(
  "wrong-target",
  (what: string, condition: string) => `${what} is only available ${condition}`,
);
export const redefinition = /* @__PURE__ */ defineError(
  "redefinition",
  (name: string) => `'${name}' is already declared in this scope`,
);
