import { defineError } from "@x/diagnostics";

export const notWebGl = /* @__PURE__ */ defineError(
  "not-webgl",
  (version: number) => `WebGL has '#version 100' and '#version 300 es', but no version ${version}`,
);

export const forbiddenInWebGl = /* @__PURE__ */ defineError(
  "forbidden-in-webgl",
  (what: string) => `WebGL does not allow ${what}`,
);
