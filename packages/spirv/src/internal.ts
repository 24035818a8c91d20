export * from "./generated/enums.js";
export { MAGIC_NUMBER, decodeString, encodeString } from "./words.js";
