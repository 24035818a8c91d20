/** GL_EXT_spirv_intrinsics: types and operands that the source spells in SPIR-V's own terms. */
import type { Scalar, SpirvOperand, SpirvType, Type } from "@x/intermediate";
import { encodeString } from "@x/spirv/encoding";
import type { Context } from "../context.js";
import { specConstantValue } from "../expressions/expression.js";
import { singleBits } from "../module/floats.js";
import { internType, type SpvType } from "../module/index.js";
import { variableId } from "../variables/variable.js";
import { lowerType } from "./lower.js";

export function appendLiteral(words: number[], type: Type, value: Scalar): void {
  if (type.kind === "scalar" && type.scalar === "float") words.push(singleBits(value));
  else if (typeof value === "string") encodeString(value, words);
  else words.push(Number(value));
}

/** Such a module is the author's to keep valid. */
export function hasInlineSpirv({ spellsSpirv, unit }: Context): boolean {
  return spellsSpirv || unit.spirvCapabilities.length > 0 || unit.spirvExtensions.length > 0;
}

/** `isId` gets an element for each word. */
export function spirvOperandWords(
  context: Context,
  operands: readonly SpirvOperand[],
  isId: boolean[] = [],
): number[] {
  const words: number[] = [];
  context.spellsSpirv = true;
  for (const operand of operands) {
    if (operand.kind === "literal") appendLiteral(words, operand.type, operand.value);
    else if (operand.kind === "type") words.push(lowerType(context, operand.type).id);
    else if (operand.expression.kind === "symbol")
      words.push(variableId(context, operand.expression.variable));
    else words.push(specConstantValue(context, operand.expression));
    while (isId.length < words.length) isId.push(operand.kind !== "literal");
  }
  return words;
}

export function lowerSpirvType(context: Context, type: SpirvType): SpvType {
  const opcode = type.instruction.id;
  const isId: boolean[] = [];
  const words = spirvOperandWords(context, type.operands, isId);
  context.inlineInstructions.push({ opcode, hasType: false, hasResult: true, isId });
  return internType(context, opcode, words);
}
