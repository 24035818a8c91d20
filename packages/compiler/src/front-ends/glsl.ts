import { parse, preprocess } from "@x/glsl-parser";
import { check, listBuiltinFunctions } from "@x/glsl-parser/check";
import { parseExpanded } from "@x/glsl-parser/internal";
import type { FrontEnd } from "../toolchain.js";
import { checked } from "./front-end.js";

/** All that compiling needs. */
export const glslChecker: FrontEnd = {
  check(source, options) {
    const parsed = parseExpanded(source, options);
    return checked(parsed, check(parsed.tree, options));
  },
};

export const glsl: FrontEnd = {
  check: (source, options) => glslChecker.check(source, options),
  preprocess,
  listBuiltins: (source, options) => listBuiltinFunctions(parse(source, options).tree, options),
};
