import { parse, preprocess } from "@x/glsl-parser";
import { check, listBuiltinFunctions } from "@x/glsl-parser/check";
import { checkPermutation, checkUnder, parseExpanded } from "@x/glsl-parser/internal";
import type { SharingOptions } from "@x/preprocessor/internal";
import type { CompileOptions } from "../options.js";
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
  check(source, options: CompileOptions & SharingOptions) {
    const parsed = parseExpanded(source, options);
    const { shared, keepUncalled, noLink, exports } = options;
    const result =
      shared && !keepUncalled && !noLink && !exports
        ? checkPermutation(parsed.tree, options, shared)
        : check(parsed.tree, options);
    return checked(parsed, result);
  },
  preprocess,
  listBuiltins: (source, options) => listBuiltinFunctions(parse(source, options).tree, options),
};
