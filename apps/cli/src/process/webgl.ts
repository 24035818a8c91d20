export { webgl } from "@x/compiler/internal";
