export { surround } from "@x/compiler/internal";
