export { optimize } from "@x/spirv-opt";
