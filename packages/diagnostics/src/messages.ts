import { defineError } from "./definition.js";
import type { Limit } from "./limits.js";

export const limitExceeded = /* @__PURE__ */ defineError(
  "limit-exceeded",
  (limit: Limit) => `the limit of ${limit.max} ${limit.counts} is exceeded`,
);
