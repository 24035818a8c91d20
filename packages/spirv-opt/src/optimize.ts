import { readModule, writeModule, type Instruction, type Module } from "@x/spirv";
import { Capability, Op, grammarOf } from "@x/spirv/encoding";
import { loadProgram } from "./ir/load.js";
import { OptimizeError } from "./ir/program.js";
import { findIllegalHandle } from "./passes/check-legality.js";
import { compactIds } from "./passes/compact-ids.js";
import { hasVariableOffset } from "./passes/constant-operands.js";
import { layOutModule } from "./passes/remove-dead-globals.js";
import { runPasses, type Level } from "./pipeline.js";

export interface OptimizeOptions {
  /** Every level legalizes. The default is "performance". */
  level?: Level;
  /** Keeps the resources that the code does not use. */
  preserveBindings?: boolean;
  /** Keeps the inputs that the code does not use. */
  preserveInterface?: boolean;
  /** Fails where a texel offset stays variable, which only gathers may have in core Vulkan. */
  requireConstantOffsets?: boolean;
}

export interface OptimizeResult {
  /** With an error, this is the input. */
  spirv: Uint32Array;
  error?: string;
}

/** The specification's limit for a module's ids. */
const MAX_BOUND = 0x3fffff;

/** Never throws, and never changes `words`. */
export function optimize(words: Uint32Array, options: OptimizeOptions = {}): OptimizeResult {
  const { module, error } = readModule(words);
  if (!module) return { spirv: words, error };
  if (module.bound > MAX_BOUND)
    return { spirv: words, error: `the module has over ${MAX_BOUND} ids` };
  if (!isUnderstood(module)) return { spirv: words };
  try {
    return { spirv: writeModule(optimizeModule(module, options)) };
  } catch (thrown) {
    // The passes rely on the rules of types and structure, which reading does not check.
    const reason =
      thrown instanceof OptimizeError
        ? thrown.message
        : `the module breaks SPIR-V's rules (${String(thrown)})`;
    return { spirv: words, error: reason };
  }
}

/** The passes must know which words are ids, and rely on the structured control flow of shaders. */
function isUnderstood({ instructions }: Module): boolean {
  const isKernel = ({ opcode, operands }: Instruction) =>
    opcode === Op.Capability && operands[0] === Capability.Kernel;
  return instructions.every(
    (each) => grammarOf(each.opcode) && each.opcode !== Op.DecorationGroup && !isKernel(each),
  );
}

function optimizeModule(module: Module, options: OptimizeOptions): Module {
  const { level = "performance", preserveBindings = false } = options;
  const program = loadProgram(module);
  runPasses(program, level);
  const nodes = layOutModule(program, preserveBindings, options.preserveInterface);
  const problem = findIllegalHandle(program, nodes);
  if (problem) throw new OptimizeError(problem);
  if (options.requireConstantOffsets && nodes.some(hasVariableOffset)) {
    throw new OptimizeError(
      "a texel offset is not constant, and only a gather may have such an offset",
    );
  }
  return compactIds(program, nodes);
}
