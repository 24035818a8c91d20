export { optimizeModule } from "@x/compiler/internal";
export { mergeModules } from "@x/spirv-opt";
