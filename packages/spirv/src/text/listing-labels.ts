/** The word in parentheses after an id in the listing: its OpName, or a summary of its type. */
import { Op } from "../generated/enums.js";
import type { Instruction } from "../module.js";
import { decodeString } from "../words.js";
import { floatEncoding } from "./float-encodings.js";

export type Labels = Map<number, string>;

const floatLabel = ([width, encoding]: readonly number[]): string =>
  floatEncoding(encoding)?.label ?? (width === 32 ? "float" : `float${width}_t`);

const LABELLED_SIZES = [2, 3, 4, 8, 16, 32];

/** Two of "float16_t" are "f16vec2", and of "bfloat16_t", "bf16vec2". */
function vectorLabel(component: string, size: number): string {
  const letters = component.startsWith("bf") ? "bf" : component.slice(0, 1);
  const width = /8|16|64/.exec(component)?.[0] ?? "";
  return `${letters}${width}vec${LABELLED_SIZES.includes(size) ? size : ""}`;
}

function typeLabel({ opcode, operands }: Instruction, labels: Labels): string | undefined {
  switch (opcode) {
    case Op.TypeBool:
      return "bool";
    case Op.TypeInt:
      return operands[0] === 32 ? "int" : `int${operands[0]}_t`;
    case Op.TypeFloat:
      return floatLabel(operands);
    case Op.TypeVector:
      return vectorLabel(labels.get(operands[0]) ?? "", operands[1]);
    case Op.TypeStruct:
      return "struct";
    case Op.TypePointer:
    case Op.TypeUntypedPointerKHR:
      return "ptr";
    default:
      return undefined;
  }
}

/** Records the label that an instruction gives; the listing shows it from the next line on. */
export function noteLabel(instruction: Instruction, labels: Labels): void {
  const { opcode, result, operands } = instruction;
  if (opcode === Op.Name) labels.set(operands[0], decodeString(operands, 1));
  else if (opcode === Op.ExtInstImport) labels.set(result, decodeString(operands));
  else if (!labels.get(result)) {
    const label = typeLabel(instruction, labels);
    if (label) labels.set(result, label);
  }
}
