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
  if (typeof value === "string") encodeString(value, words);
  else if (type.kind === "scalar" && type.scalar === "float") words.push(singleBits(Number(value)));
  else words.push(Number(value));
}

export function spirvOperandWords(context: Context, operands: readonly SpirvOperand[]): number[] {
  const words: number[] = [];
  for (const operand of operands) {
    if (operand.kind === "literal") appendLiteral(words, operand.type, operand.value);
    else if (operand.kind === "type") words.push(lowerType(context, operand.type).id);
    else if (operand.expression.kind === "symbol")
      words.push(variableId(context, operand.expression.variable));
    else words.push(specConstantValue(context, operand.expression));
  }
  return words;
}

export function lowerSpirvType(context: Context, type: SpirvType): SpvType {
  return internType(context, type.instruction.id, spirvOperandWords(context, type.operands));
}
