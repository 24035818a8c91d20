import { parse, preprocess } from "@x/glsl-parser";
import { check, listBuiltinFunctions } from "@x/glsl-parser/check";
import { checkUnder, parseExpanded } from "@x/glsl-parser/internal";
import type { FrontEnd } from "../toolchain.js";
import { checked } from "./front-end.js";

/** All that compiling needs, where there is no WebGL. */
export const glslChecker: FrontEnd = {
  check(source, options) {
    const parsed = parseExpanded(source, options);
    return checked(parsed, checkUnder(null, parsed.tree, options, null));
  },
};

export const glsl: FrontEnd = {
  check(source, options) {
    const parsed = parseExpanded(source, options);
    return checked(parsed, check(parsed.tree, options));
  },
  preprocess,
  listBuiltins: (source, options) => listBuiltinFunctions(parse(source, options).tree, options),
};
