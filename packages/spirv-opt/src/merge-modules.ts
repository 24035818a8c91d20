/**
 * Puts the entry points of several modules into one. Each keeps its own functions, inputs, outputs
 * and private variables. Types, constants and resources that are declared alike become one.
 */
import { readModule, writeModule, type Instruction, type Module } from "@x/spirv";
import { BuiltIn, Decoration, idPositions, Op, StorageClass } from "@x/spirv/encoding";
import type { OptimizeResult } from "./optimize.js";

/** The sections before the types, in the order that a module must have them. */
const SECTIONS: readonly (readonly number[])[] = [
  [Op.Capability],
  [Op.Extension],
  [Op.ExtInstImport],
  [Op.MemoryModel],
  [Op.EntryPoint],
  [Op.ExecutionMode, Op.ExecutionModeId],
  [Op.String, Op.SourceExtension, Op.Source, Op.SourceContinued],
  [Op.Name, Op.MemberName],
  [Op.ModuleProcessed],
  [Op.Decorate, Op.MemberDecorate, Op.DecorateId, Op.DecorateString, Op.MemberDecorateString],
];
const [MEMORY_MODEL, NAMES, DECORATIONS, GLOBALS, FUNCTIONS] = [3, 7, 9, 10, 11];

const SHARED_CLASSES: readonly number[] = [
  StorageClass.UniformConstant,
  StorageClass.Uniform,
  StorageClass.StorageBuffer,
  StorageClass.PushConstant,
  StorageClass.ShaderRecordBufferKHR,
];

interface Merged {
  readonly sections: Instruction[][];
  /** By their words and annotations: the ids of the declarations, and 0 for what has none. */
  readonly known: Map<string, number>;
  bound: number;
}

const sectionOf = (opcode: number): number =>
  SECTIONS.findIndex((opcodes) => opcodes.includes(opcode));

const isAnnotation = (section: number): boolean => section === NAMES || section === DECORATIONS;

function isShared({ opcode, operands }: Instruction): boolean {
  if (opcode === Op.Variable) return SHARED_CLASSES.includes(operands[0]);
  return opcode !== Op.ExtInst && opcode !== Op.Line && opcode !== Op.NoLine;
}

/** For each id, its names and decorations as text. */
function annotationsOf({ instructions }: Module): Map<number, string> {
  const texts = new Map<number, string>();
  for (const {
    opcode,
    operands: [target, ...rest],
  } of instructions) {
    // The ids of two modules cannot be compared.
    if (!isAnnotation(sectionOf(opcode)) || opcode === Op.DecorateId) continue;
    texts.set(target, `${texts.get(target) ?? ""};${opcode},${rest.join()}`);
  }
  return texts;
}

function addModule(merged: Merged, module: Module): void {
  const { sections, known } = merged;
  const definitions = new Map(
    module.instructions.map((instruction) => [instruction.result, instruction]),
  );
  const annotations = annotationsOf(module);
  const ids = new Map<number, number>([[0, 0]]);
  const idOf = (id: number) => ids.get(id) ?? ids.set(id, merged.bound++).get(id)!;
  const renamed = (instruction: Instruction, result: number): Instruction => {
    const operands = [...instruction.operands];
    for (const at of idPositions(instruction, (id) => definitions.get(id)) ?? [])
      operands[at] = idOf(operands[at]);
    return { opcode: instruction.opcode, type: idOf(instruction.type), result, operands };
  };
  const keyOf = (instruction: Instruction) => {
    const { opcode, type, operands } = renamed(instruction, 0);
    return `${opcode},${type},${operands.join()}${annotations.get(instruction.result) ?? ""}`;
  };

  const firstFunction = module.instructions.findIndex(({ opcode }) => opcode === Op.Function);
  const header = module.instructions.slice(0, firstFunction);
  // Declarations come first here, since what names them comes before them in a module.
  const repeated = new Set<number>();
  const added = new Map<string, number>();
  for (const instruction of header) {
    const { result } = instruction;
    if (!result || !isShared(instruction) || ids.has(result)) continue;
    const key = keyOf(instruction);
    if (known.has(key)) repeated.add(result);
    ids.set(result, known.get(key) ?? merged.bound++);
    // Two declarations of one module stay two, however alike they are.
    if (!added.has(key)) added.set(key, idOf(result));
  }
  let repeatsSource = false;
  for (const instruction of header) {
    const { opcode, result, operands } = instruction;
    const section = sectionOf(opcode);
    if (repeated.has(result) || (isAnnotation(section) && repeated.has(operands[0]))) continue;
    if (!result && section >= 0) {
      const key = keyOf(instruction);
      if (opcode === Op.Source) repeatsSource = known.has(key);
      if (opcode === Op.SourceContinued ? repeatsSource : known.has(key)) continue;
      added.set(key, 0);
    }
    sections[section < 0 ? GLOBALS : section].push(renamed(instruction, idOf(result)));
  }
  for (const [key, id] of added) known.set(key, id);
  for (const instruction of module.instructions.slice(firstFunction))
    sections[FUNCTIONS].push(renamed(instruction, idOf(instruction.result)));
}

function findConflict({ sections }: Merged): string | undefined {
  const models = sections[MEMORY_MODEL];
  if (models.some(({ operands }) => operands[1] !== models[0].operands[1]))
    return "they have different memory models";
  const isGroupSize = ({ opcode, operands }: Instruction) =>
    opcode === Op.Decorate &&
    operands[1] === Decoration.BuiltIn &&
    operands[2] === BuiltIn.WorkgroupSize;
  return sections[DECORATIONS].some(isGroupSize)
    ? "a group size that is computed, or specialized before SPIR-V 1.6, holds for all"
    : undefined;
}

/** The modules are for one version of SPIR-V, and each has an entry point. Never changes them. */
export function mergeModules(inputs: readonly Uint32Array[]): OptimizeResult {
  const merged: Merged = {
    sections: Array.from({ length: FUNCTIONS + 1 }, () => []),
    known: new Map(),
    bound: 1,
  };
  let [version, generator] = [0, 0];
  for (const words of inputs) {
    const { module, error } = readModule(words);
    if (!module) return { spirv: words, error };
    ({ version, generator } = module);
    addModule(merged, module);
  }
  const error = findConflict(merged);
  if (error) return { spirv: inputs[0], error };
  // Physical addressing allows all that logical addressing does.
  merged.sections[MEMORY_MODEL].sort((a, b) => b.operands[0] - a.operands[0]).length = 1;
  return {
    spirv: writeModule({
      version,
      generator,
      bound: merged.bound,
      instructions: merged.sections.flat(),
    }),
  };
}
