export { hlsl } from "@x/compiler/internal";
