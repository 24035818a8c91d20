import { defineError } from "@x/diagnostics";

export const noSuchName = /* @__PURE__ */ defineError(
  "edit-no-such-name",
  (name: string) => `the text does not declare '${name}'`,
);

export const badName = /* @__PURE__ */ defineError(
  "edit-bad-name",
  (name: string) => `'${name}' is not a name`,
);

export const nameTaken = /* @__PURE__ */ defineError(
  "edit-name-taken",
  (name: string) => `the name '${name}' would break the shader, or change its meaning`,
);

export const unsureUse = /* @__PURE__ */ defineError(
  "edit-unsure-use",
  (name: string, reason: string) => `'${name}' cannot be renamed safely: ${reason}`,
);

export const noEntryPoint = /* @__PURE__ */ defineError(
  "edit-no-entry-point",
  () => "the text has no entry point: list what must stay in the 'keep' option",
);

export const noPlace = /* @__PURE__ */ defineError(
  "edit-no-place",
  (reason: string) => `the code cannot be inserted: ${reason}`,
);
