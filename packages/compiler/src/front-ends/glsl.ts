import { parse, preprocess } from "@x/glsl-parser";
import { check, listBuiltinFunctions } from "@x/glsl-parser/check";
import { checkPermutation, parseAndCheck, parseExpanded } from "@x/glsl-parser/internal";
import type { SharingOptions } from "@x/preprocessor/internal";
import type { CompileOptions } from "../options.js";
import type { FrontEnd } from "../toolchain.js";
import { checked } from "./front-end.js";

/** All that compiling needs, where there is no WebGL. */
export const glslChecker: FrontEnd = {
  check(source, options) {
    const { parsed, result } = parseAndCheck(source, options);
    return checked(parsed, result);
  },
};

export const glsl: FrontEnd = {
  check(source, options: CompileOptions & SharingOptions) {
    const { shared, webgl, keepUncalled, noLink, exports } = options;
    const spares = shared && !keepUncalled && !noLink && !exports;
    if (!spares && !webgl) return glslChecker.check(source, options);
    const parsed = parseExpanded(source, options);
    const { tree } = parsed;
    return checked(parsed, spares ? checkPermutation(tree, options, shared) : check(tree, options));
  },
  preprocess,
  listBuiltins: (source, options) => listBuiltinFunctions(parse(source, options).tree, options),
};
