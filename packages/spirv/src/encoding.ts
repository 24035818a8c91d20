/** `@x/spirv/encoding`: opcodes, enumerations and operand layouts, for code that works on words. */
export * from "./generated/enums.js";
export { grammarOf } from "./grammar.js";
export { idPositions } from "./operands.js";
export { MAGIC_NUMBER, MAX_INSTRUCTION_WORDS, decodeString, encodeString } from "./words.js";
