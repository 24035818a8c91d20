/** Builds the passes' view of a module from its flat list of instructions. */
import {
  DebugInfo,
  ExecutionMode,
  Op,
  encodeString,
  splitInto,
  categoryOf,
  grammarOf,
  type InlineInstruction,
  type MakeInstruction,
} from "@x/spirv/encoding";
import { debugOpcode } from "./debug-info.js";
import { applyDescription } from "./inline-instructions.js";
import { endsBlock, interpolates } from "./effects.js";
import {
  OptimizeError,
  addDecoration,
  createBlock,
  bareNode,
  findIds,
  type Block,
  type Location,
  type Node,
  type Program,
  type Routine,
} from "./program.js";

interface Loader {
  readonly program: Program;
  routine: Routine | undefined;
  block: Block | undefined;
  location: Location | undefined;
}

const OPTIONAL_GROWTH = 200_000;

const NOWHERE: Location = { line: undefined, debugLine: undefined, debugScope: undefined };

/** A literal takes no more room than it needs. */
function operandsOf(words: Uint32Array, at: number, end: number): number[] {
  switch (end - at) {
    case 1:
      return [words[at] | 0];
    case 2:
      return [words[at] | 0, words[at + 1] | 0];
    case 3:
      return [words[at] | 0, words[at + 1] | 0, words[at + 2] | 0];
    case 4:
      return [words[at] | 0, words[at + 1] | 0, words[at + 2] | 0, words[at + 3] | 0];
  }
  const operands: number[] = [];
  while (at < end) operands.push(words[at++] | 0);
  return operands;
}

const readNode: MakeInstruction<Node> = (opcode, type, result, words, start, end) =>
  bareNode(opcode, type, result, operandsOf(words, start, end));

export const readNodes = (words: Uint32Array) => splitInto(words, readNode);

export type Nodes = NonNullable<ReturnType<typeof readNodes>["module"]>;

export function loadProgram(
  { version, generator, bound, instructions: nodes }: Nodes,
  inlineInstructions: readonly InlineInstruction[],
): Program {
  const program: Program = {
    version,
    generator,
    definitions: Array<Node | undefined>(bound),
    preamble: [],
    // With holes, V8 would make a hash table of it when it grows.
    decorations: Array<Node[] | undefined>(bound).fill(undefined),
    globals: [],
    routines: [],
    interned: new Map(),
    handleTypes: new Map(),
    glslSet: 0,
    debugSet: 0,
    interpolates: false,
    roundsTowardZero: false,
    inlineInstructions,
    room: OPTIONAL_GROWTH,
    mark: 0,
  };
  const loader: Loader = { program, routine: undefined, block: undefined, location: undefined };
  const { definitions } = program;
  for (let index = 0; index < nodes.length; index++) define(program, nodes[index]);
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index];
    const { opcode, type, operands } = node;
    const ids = (node.ids = findIds(program, node));
    if (type && !definitions[type]) throw undefinedId(type);
    for (let i = 0; i < ids.length; i++)
      if (!definitions[operands[ids[i]]]) throw undefinedId(operands[ids[i]]);
    if (opcode === Op.ExtInst) program.interpolates ||= interpolates(program, node);
    if (mayLocate(program, opcode) && noteLocation(loader, node)) continue;
    node.location = loader.location;
    if (loader.block) addToBlock(loader, loader.block, node);
    else if (loader.routine) addToRoutine(loader, loader.routine, node);
    else addToModule(loader, node);
  }
  if (loader.routine) throw new OptimizeError("the module ends inside a function");
  return program;
}

function define({ definitions, inlineInstructions }: Program, node: Node): void {
  // Reading gives a result only to what the grammar has.
  if (node.result === 0 && !grammarOf(node.opcode)) applyDescription(node, inlineInstructions);
  const { result } = node;
  if (result === 0) return;
  if (result >= definitions.length || definitions[result])
    throw new OptimizeError(`id ${result} is beyond the bound, or is defined twice`);
  definitions[result] = node;
}

const undefinedId = (id: number): OptimizeError => new OptimizeError(`nothing defines id ${id}`);

const mayLocate = (program: Program, opcode: number): boolean =>
  opcode === Op.Line || opcode === Op.NoLine || program.debugSet !== 0;

function locationChange(program: Program, node: Node): Partial<Location> | undefined {
  if (node.opcode === Op.Line) return { line: node };
  if (node.opcode === Op.NoLine) return { line: undefined };
  switch (debugOpcode(program, node)) {
    case DebugInfo.DebugLine:
      return { debugLine: node };
    case DebugInfo.DebugNoLine:
      return { debugLine: undefined };
    case DebugInfo.DebugScope:
      return { debugScope: node };
    case DebugInfo.DebugNoScope:
      return { debugScope: undefined };
    default:
      return undefined;
  }
}

function noteLocation(loader: Loader, node: Node): boolean {
  const change = locationChange(loader.program, node);
  if (change) loader.location = { ...(loader.location ?? NOWHERE), ...change };
  return change !== undefined;
}

const GLSL_SET = /* @__PURE__ */ encodeString("GLSL.std.450");
/** Without the word that ends it, since a version follows. */
const DEBUG_SET = /* @__PURE__ */ encodeString("NonSemantic.Shader.DebugInfo").slice(0, -1);

const startsWith = ({ operands }: Node, words: readonly number[]): boolean =>
  words.every((word, at) => word === operands[at]);

function addToModule(loader: Loader, node: Node): void {
  const { program } = loader;
  if (node.opcode === Op.Function) {
    loader.routine = { header: node, parameters: [], variables: [], blocks: [] };
    program.routines.push(loader.routine);
    return;
  }
  if (node.opcode === Op.ExtInstImport) {
    if (startsWith(node, GLSL_SET)) program.glslSet = node.result;
    if (startsWith(node, DEBUG_SET)) program.debugSet = node.result;
  }
  if (node.opcode === Op.ExecutionMode && node.operands[1] === ExecutionMode.RoundingModeRTZ) {
    program.roundsTowardZero = true;
  }
  const category = categoryOf(node.opcode);
  if (category === "Annotation") addDecoration(program, node);
  else if (category === "Debug" || category === "Mode-Setting") program.preamble.push(node);
  else if (category === "Extension" && !node.type) program.preamble.push(node);
  else program.globals.push(node);
}

function addToRoutine(loader: Loader, routine: Routine, node: Node): void {
  if (node.opcode === Op.FunctionParameter) {
    routine.parameters.push(node);
  } else if (node.opcode === Op.Label) {
    loader.block = createBlock(loader.program, node, node.result);
    routine.blocks.push(loader.block);
  } else if (node.opcode === Op.FunctionEnd) {
    loader.routine = undefined;
  } else {
    throw new OptimizeError(`an instruction (opcode ${node.opcode}) stands outside any block`);
  }
}

function addToBlock(loader: Loader, block: Block, node: Node): void {
  const { opcode } = node;
  if (opcode === Op.Label || opcode === Op.Function || opcode === Op.FunctionEnd) {
    throw new OptimizeError(`block ${block.id} has no last instruction`);
  }
  if (opcode === Op.Variable) {
    loader.routine?.variables.push(node);
    return;
  }
  if (opcode === Op.Nop) return;
  node.block = block;
  if (opcode === Op.Phi) block.phis.push(node);
  else if (opcode === Op.SelectionMerge || opcode === Op.LoopMerge) block.merge = node;
  else if (node.result || !endsBlock(opcode)) block.body.push(node);
  else {
    block.exit = node;
    loader.block = undefined;
    loader.location = undefined;
  }
}
