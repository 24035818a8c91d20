export { glsl } from "@x/compiler/internal";
