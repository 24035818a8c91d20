/** What passes ask of built-in functions. */
import {
  samplingForm,
  type BuiltinCall,
  type BuiltinOperation,
  type Expression,
} from "@x/intermediate";

/** Whether the first operand is a place in memory, although it is only read. */
export function worksOnMemory({ op }: BuiltinCall): boolean {
  return op === "atomicLoad";
}

const WITH_OFFSETS: readonly BuiltinOperation[] = [
  "textureOffset",
  "textureProjOffset",
  "textureLodOffset",
  "textureProjLodOffset",
  "textureGradOffset",
  "textureProjGradOffset",
];

/** The operands that a target may need as constants. */
export function constantOperands({ op, args }: BuiltinCall): Expression[] {
  if (!WITH_OFFSETS.includes(op)) return [];
  const { lod, grad } = samplingForm(op);
  return [args[2 + Number(lod) + 2 * Number(grad)]];
}
