export { emitWgsl } from "@x/wgsl-emit";
