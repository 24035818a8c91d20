/** `@x/spirv/encoding`: opcodes, enumerations and operand layouts, for code that works on words. */
export * from "./generated/enums.js";
export {
  completeExtensions,
  completeFeatures,
  lineAt,
  type Completed,
  type Features,
} from "./check/features.js";
export { addWithImplied, capabilityRequirement, isDemanded } from "./check/requirements.js";
export { surveyModule, type Fault, type Survey } from "./check/survey.js";
export { categoryOf, grammarOf, shaderGrammarOf, type InlineInstruction } from "./grammar.js";
export { idPositions } from "./operands.js";
export { splitInstructions, splitInto, type MakeInstruction } from "./read.js";
export { MAGIC_NUMBER, MAX_INSTRUCTION_WORDS, decodeString, encodeString } from "./words.js";
export { layoutFeatures } from "./reflect/block-layouts.js";
