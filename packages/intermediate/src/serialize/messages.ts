import { defineError } from "@x/diagnostics";

export const damagedIntermediate = /* @__PURE__ */ defineError(
  "damaged-intermediate",
  (file: string, reason: string) => `'${file}' is not a whole intermediate file: ${reason}`,
);

export const newerIntermediate = /* @__PURE__ */ defineError(
  "newer-intermediate",
  (file: string, version: number, known: number) =>
    `'${file}' has format version ${version}, and this release reads up to version ${known}; upgrade xshade`,
);
