import { defineError, defineWarning } from "@x/diagnostics";

export const webGlMismatch = /* @__PURE__ */ defineError(
  "webgl-mismatch",
  (name: string, what: string) =>
    `WebGL does not link stages in which '${name}' differs in ${what}`,
);

export const webGlVersions = /* @__PURE__ */ defineError(
  "webgl-versions",
  () => "WebGL does not link a stage of version 100 with one of version 300",
);

export const provokingVertex = /* @__PURE__ */ defineWarning(
  "provoking-vertex",
  (name: string) =>
    `the flat varying '${name}' takes its value from a triangle's last vertex in WebGL, but from its first here; give all three the same value, or reorder them`,
);
