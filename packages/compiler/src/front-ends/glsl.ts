import { parse, preprocess } from "@x/glsl-parser";
import { check } from "@x/glsl-parser/check";
import type { FrontEnd } from "../toolchain.js";
import { checked } from "./front-end.js";

export const glsl: FrontEnd = {
  preprocess,
  check(source, options) {
    const parsed = parse(source, options);
    return checked(parsed, check(parsed.tree, options));
  },
};
