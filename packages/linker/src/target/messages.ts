import { defineError, defineWarning } from "@x/diagnostics";

export const notOnTarget = /* @__PURE__ */ defineError(
  "not-on-target",
  (what: string, api: string, remedy: string) => `${api} has no ${what}${remedy && `; ${remedy}`}`,
);

export const overlappingMembers = /* @__PURE__ */ defineError(
  "overlapping-members",
  (name: string, other: string) =>
    `at the offsets that this target gives them, '${name}' overlaps '${other}'`,
);

export const needsDeviceFeature = /* @__PURE__ */ defineWarning(
  "needs-device-feature",
  (what: string, feature: string) => `${what} needs a device with the feature ${feature}`,
);
