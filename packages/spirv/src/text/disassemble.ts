/** The standard assembly form, which Khronos's assembler reads back. */
import { Op } from "../generated/enums.js";
import type { Instruction } from "../module.js";
import { bitsOf, splitOperands, type Definitions, type Operand } from "../operands.js";
import { definitionsOf, splitInstructions } from "../read.js";
import { decodeString } from "../words.js";
import { nameIds, type IdNames } from "./id-names.js";
import { enumerantName, extendedInstructionName, opcodeName } from "./names.js";
import { floatText, numberText } from "./numbers.js";

const OPCODE_COLUMN = 15;

/** The registered tools whose modules are most often met. */
const GENERATORS: Readonly<Record<number, string>> = {
  0: "Khronos",
  7: "Khronos SPIR-V Tools Assembler",
  8: "Khronos Glslang Reference Front End",
  13: "Google Shaderc over Glslang",
  14: "Google spiregg",
};

interface Disassembler {
  readonly definitions: Definitions;
  readonly nameOf: IdNames;
}

/** A damaged module gives one comment line that says what is wrong. */
export function disassemble(words: Uint32Array): string {
  const { module, error } = splitInstructions(words);
  if (!module) return `; Error: ${error}\n`;
  const definitions = definitionsOf(module);
  const context = { definitions, nameOf: nameIds(module, definitions) };
  const tool = module.generator >>> 16;
  let text =
    `; SPIR-V\n; Version: ${(module.version >> 16) & 0xff}.${(module.version >> 8) & 0xff}\n` +
    `; Generator: ${GENERATORS[tool] ?? `Unknown(${tool})`}; ${module.generator & 0xffff}\n` +
    `; Bound: ${module.bound}\n; Schema: 0\n`;
  for (const instruction of module.instructions) text += `${line(context, instruction)}\n`;
  return text;
}

function line(context: Disassembler, instruction: Instruction): string {
  const { opcode, type, result } = instruction;
  const name = opcodeName(opcode);
  const operands = splitOperands(instruction, context.definitions);
  if (!name || !operands) return " ".repeat(OPCODE_COLUMN) + rawWords(instruction);
  let text = (result ? `%${context.nameOf(result)} = ` : "").padStart(OPCODE_COLUMN) + `Op${name}`;
  if (type) text += ` %${context.nameOf(type)}`;
  for (const operand of operands) text += ` ${operandText(context, instruction, operand)}`;
  return text;
}

/** The assembler's escape for what its grammar lacks: `!` before each word. */
function rawWords({ opcode, type, result, operands }: Instruction): string {
  const words = [type, result].filter((id) => id !== 0).concat(operands);
  return [(words.length + 1) * 0x10000 + opcode, ...words].map((word) => `!${word}`).join(" ");
}

function operandText(context: Disassembler, instruction: Instruction, operand: Operand): string {
  const { definitions, nameOf } = context;
  const { kind, enumeration, start, end } = operand;
  const words = instruction.operands;
  const value = words[start];
  switch (kind) {
    case "id":
      return `%${nameOf(value)}`;
    case "integer":
      return `${value}`;
    case "float":
      return floatText(BigInt(value), 32);
    case "string":
      return `"${decodeString(words, start).replace(/["\\]/g, "\\$&")}"`;
    case "constant":
      return numberText(words.slice(start, end), definitions(instruction.type));
    case "case":
      return numberText(words.slice(start, end), definitions(definitions(words[0])?.type ?? 0));
    case "extended-opcode": {
      const set = definitions(words[0]);
      const setName = set?.opcode === Op.ExtInstImport ? decodeString(set.operands) : "";
      return extendedInstructionName(setName, value) ?? `${value}`;
    }
    case "opcode":
      return opcodeName(value) ?? `!${value}`;
    case "enumerant":
      return enumerantName(enumeration, value) ?? `!${value}`;
    case "mask": {
      const names = (value ? bitsOf(value) : [0]).map((bit) => enumerantName(enumeration, bit));
      return names.includes(undefined) ? `!${value}` : names.join("|");
    }
  }
}
