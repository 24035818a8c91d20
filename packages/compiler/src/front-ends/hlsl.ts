import { preprocess } from "@x/hlsl-parser";
import { listEntryPoints, listExports } from "@x/hlsl-parser/check";
import { parseAndCheck, parseExpanded } from "@x/hlsl-parser/internal";
import type { FrontEnd } from "../toolchain.js";
import { checked } from "./front-end.js";

export const hlsl: FrontEnd = {
  preprocess,
  listEntryPoints: (source, options) =>
    listEntryPoints(parseExpanded(source, { ...options, stage: "compute" }).tree),
  listExports: (source, options) =>
    listExports(parseExpanded(source, { ...options, stage: "compute" }).tree),
  check(source, options) {
    const { parsed, result } = parseAndCheck(source, options);
    return checked(parsed, result);
  },
};
