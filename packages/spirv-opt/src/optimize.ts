import { writeModule, type Module } from "@x/spirv";
import {
  Capability,
  Op,
  completeFeatures,
  lineAt,
  surveyModule,
  type Features,
  type InlineInstruction,
} from "@x/spirv/encoding";
import { loadProgram, readNodes, type Nodes } from "./ir/load.js";
import { OptimizeError } from "./ir/program.js";
import { checkLegality } from "./passes/check-legality.js";
import { compactIds } from "./passes/compact-ids.js";
import { layOutModule } from "./passes/remove-dead-globals.js";
import { usedFeatures } from "./passes/trim-features.js";
import { runPasses, type Level } from "./pipeline.js";

export interface OptimizeOptions {
  /** Every level legalizes. The default is "performance". */
  level?: Level;
  /** Keeps the resources that the code does not use. */
  preserveBindings?: boolean;
  /** Keeps the inputs and outputs that the code does not use. */
  preserveInterface?: boolean;
  /** Fails where a texel offset stays variable, which only gathers may have in core Vulkan. */
  requireConstantOffsets?: boolean;
  /** Capabilities and extensions that stay although nothing in the module is known to use them. */
  keep?: Features;
  /** Describes the instructions that the grammar lacks. With any other, the module is refused. */
  inlineInstructions?: readonly InlineInstruction[];
}

export interface OptimizeResult {
  /** With an error, this is the input. */
  spirv: Uint32Array;
  error?: string;
  /** The line that OpLine gives for the instruction at fault. */
  line?: number;
}

/** The specification's limit for a module's ids. */
const MAX_BOUND = 0x3fffff;

/** Never throws, and never changes `words`. */
export function optimize(words: Uint32Array, options: OptimizeOptions = {}): OptimizeResult {
  const { module, error } = readNodes(words);
  if (!module) return { spirv: words, error };
  if (module.bound > MAX_BOUND)
    return { spirv: words, error: `the module has over ${MAX_BOUND} ids` };
  if (!isUnderstood(module)) return { spirv: words };
  try {
    return finish(optimizeModule(module, options), words, options);
  } catch (thrown) {
    // The passes rely on the rules of types and structure, which reading does not check.
    if (!(thrown instanceof OptimizeError))
      return {
        spirv: words,
        error: `the module is invalid, or the optimizer has a fault (${String(thrown)})`,
      };
    return { spirv: words, error: thrown.message, line: thrown.line || undefined };
  }
}

/** The passes know no groups of decorations, and rely on the structured control flow of shaders. */
function isUnderstood({ instructions }: Nodes): boolean {
  return !instructions.some(
    ({ opcode, operands }) =>
      opcode === Op.DecorationGroup ||
      (opcode === Op.Capability && operands[0] === Capability.Kernel),
  );
}

function optimizeModule(module: Nodes, options: OptimizeOptions): Module {
  const { level = "performance", inlineInstructions = [] } = options;
  const { preserveBindings = false, preserveInterface = false } = options;
  const program = loadProgram(module, inlineInstructions);
  runPasses(program, level);
  const nodes = layOutModule(program, {
    bindings: preserveBindings,
    inputs: preserveInterface,
    outputs: preserveInterface || level === "legalize",
  });
  checkLegality(program, nodes, options.requireConstantOffsets ?? false);
  return compactIds(program, nodes);
}

const NO_FEATURES: Features = { capabilities: [], extensions: [] };

/** Checks the result against the grammar, and leaves it the features that it uses. */
function finish(module: Module, input: Uint32Array, options: OptimizeOptions): OptimizeResult {
  const survey = surveyModule(writeModule(module));
  const { words, fault } = completeFeatures(
    survey,
    usedFeatures(survey, module.instructions, options.keep ?? NO_FEATURES),
  );
  // Inline SPIR-V may go beyond the grammar.
  if (!fault || options.inlineInstructions?.length) return { spirv: words };
  return { spirv: input, error: fault.message, line: lineAt(words, fault.at) || undefined };
}
