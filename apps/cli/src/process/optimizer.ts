export { mergeModules, optimize } from "@x/spirv-opt";
