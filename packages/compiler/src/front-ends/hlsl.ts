import { preprocess } from "@x/hlsl-parser";
import { check, listEntryPoints, listExports } from "@x/hlsl-parser/check";
import { parseExpanded } from "@x/hlsl-parser/internal";
import type { FrontEnd } from "../toolchain.js";
import { checked } from "./front-end.js";

export const hlsl: FrontEnd = {
  preprocess,
  listEntryPoints: (source, options) =>
    listEntryPoints(parseExpanded(source, { ...options, stage: "compute" }).tree),
  listExports: (source, options) =>
    listExports(parseExpanded(source, { ...options, stage: "compute" }).tree),
  check(source, options) {
    const parsed = parseExpanded(source, options);
    return checked(parsed, check(parsed.tree, options));
  },
};
