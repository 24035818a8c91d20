import { parse, preprocess } from "@x/glsl-parser";
import { check, listBuiltinFunctions } from "@x/glsl-parser/check";
import type { FrontEnd } from "../toolchain.js";
import { checked } from "./front-end.js";

export const glsl: FrontEnd = {
  preprocess,
  listBuiltins: (source, options) => listBuiltinFunctions(parse(source, options).tree, options),
  check(source, options) {
    const parsed = parse(source, options);
    return checked(parsed, check(parsed.tree, options));
  },
};
