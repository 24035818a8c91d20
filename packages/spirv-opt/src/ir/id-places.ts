/** Where an instruction has its ids. For nearly all, the opcode and the number of operands tell. */
import { categoryOf, grammarOf, Op } from "@x/spirv/encoding";
import { range } from "./lists.js";

export const NO_IDS: readonly number[] = [];

/** An enumerant may bring operands of its own, and the length of a string or a case varies. */
const FIXED_KINDS = ["id", "integer", "constant", "extended-opcode"];

/** These have enumerants or strings, but no id among them or after them. */
const ENDS_WITHOUT_IDS = [
  Op.Name,
  Op.MemberName,
  Op.Decorate,
  Op.MemberDecorate,
  Op.Capability,
  Op.Extension,
  Op.ExtInstImport,
  Op.MemoryModel,
  Op.ExecutionMode,
  Op.TypeFloat,
  Op.TypeImage,
  Op.SelectionMerge,
  Op.LoopMerge,
];

/** These have one enumerant, which is a single word, and may have ids after it. */
const hasOneEnumerant = (opcode: number): boolean =>
  opcode === Op.TypePointer ||
  opcode === Op.Variable ||
  opcode === Op.Function ||
  categoryOf(opcode) === "Image";

function findPlaces(opcode: number, length: number): readonly number[] | null {
  const rules = grammarOf(opcode)?.rules;
  if (!rules || rules.slice(length).some(({ optional }) => !optional)) return null;
  const isImage = categoryOf(opcode) === "Image";
  const ruleAt = (at: number) => rules[at] ?? (rules.at(-1)?.repeated ? rules.at(-1) : undefined);
  const kinds = range(length, (at) => ruleAt(at)?.kinds ?? [isImage ? "id" : "integer"]);
  const isFixed =
    ENDS_WITHOUT_IDS.includes(opcode) ||
    hasOneEnumerant(opcode) ||
    kinds.every((each) => each.length === 1 && FIXED_KINDS.includes(each[0]));
  if (!isFixed && (opcode !== Op.Phi || length % 2 > 0)) return null;
  const ids: number[] = [];
  for (let at = 0; at < length; at++) if (kinds[at][0] === "id") ids.push(at);
  return ids;
}

const [CORE_OPCODES, FEW_OPERANDS] = [256, 16];

/** By opcode and length, the answers so far. */
const known = /* @__PURE__ */ Array<readonly number[] | null | undefined>(
  CORE_OPCODES * FEW_OPERANDS,
).fill(undefined);

/** Null where the words matter too, or the instruction is a rare one. */
export function fixedIds(opcode: number, length: number): readonly number[] | null {
  if (opcode >= CORE_OPCODES || length >= FEW_OPERANDS) return null;
  const key = opcode * FEW_OPERANDS + length;
  const ids = known[key];
  return ids === undefined ? (known[key] = findPlaces(opcode, length)) : ids;
}
