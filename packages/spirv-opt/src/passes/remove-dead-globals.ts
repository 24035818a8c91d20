/**
 * Lays the module out with only the types, constants, variables, names and decorations that its code
 * needs. Unused inputs and resources leave the interface; outputs stay, since the next stage may
 * declare them.
 */
import { BuiltIn, DebugInfo, Decoration, Op, StorageClass } from "@x/spirv/encoding";
import { createDebug, debugOpcode } from "../ir/debug-info.js";
import { isLocalVariable } from "../ir/effects.js";
import { flattenRoutines } from "../ir/flatten.js";
import {
  definition,
  findDecoration,
  refresh,
  rewrite,
  type Node,
  type Program,
} from "../ir/program.js";

/** Where DebugGlobalVariable has its variable. */
const DEBUG_VARIABLE_OPERAND = 9;

export function layOutModule(
  program: Program,
  preserveBindings: boolean,
  preserveInterface = false,
): Node[] {
  const code = flattenRoutines(program);
  const { definitions, decorations } = program;
  const mark = ++program.mark;
  const isLive = (id: number) => {
    const node = definitions[id];
    return node?.result === id && node.mark === mark;
  };
  const pending: Node[] = [];
  const markNode = (node: Node) => {
    if (node.mark !== mark) pending.push(node);
    node.mark = mark;
  };
  const markUses = () => {
    for (let node; (node = pending.pop());) {
      refresh(program, node);
      const { type, result, operands } = node;
      if (type) markNode(definition(program, type));
      const positions = strongPositions(program, node);
      for (let i = 0; i < positions.length; i++)
        markNode(definitions[operands[positions[i]]] as Node);
      decorations[result]?.forEach(markNode);
    }
  };
  code.forEach(markNode);
  for (const node of program.preamble) if (!isOptional(node)) markNode(node);
  for (const node of program.globals) {
    const isPreserved =
      preserveBindings && findDecoration(program, node.result, Decoration.Binding);
    const isInput = node.opcode === Op.Variable && node.operands[0] === StorageClass.Input;
    if (isPreserved || (preserveInterface && isInput) || isNeededUnused(program, node))
      markNode(node);
  }
  markUses();
  const placeholder = forgetDeadVariables(program, isLive);
  if (placeholder) markNode(placeholder);
  markUses();

  const isKept = (node: Node) =>
    node.mark === mark || (node.result === 0 && node.ids.every((at) => isLive(node.operands[at])));
  for (const node of program.preamble)
    if (node.opcode === Op.EntryPoint) trimInterface(program, node, isLive);
  const nodes = program.preamble.filter(isKept);
  for (let id = 0; id < decorations.length; id++) {
    const list = decorations[id];
    if (list) for (const node of list) if (isKept(node)) nodes.push(node);
  }
  return nodes.concat(program.globals.filter(isKept), code);
}

/** Instructions that stay only if what they define or name is used. */
const isOptional = ({ opcode }: Node): boolean =>
  opcode === Op.Name || opcode === Op.MemberName || opcode === Op.ExtInstImport;

/** The operands that keep their definitions alive. */
function strongPositions(program: Program, node: Node): readonly number[] {
  if (node.opcode === Op.EntryPoint) return node.ids.slice(0, 1);
  const isDebugVariable =
    program.debugSet !== 0 && debugOpcode(program, node) === DebugInfo.DebugGlobalVariable;
  return isDebugVariable ? node.ids.filter((at) => at !== DEBUG_VARIABLE_OPERAND) : node.ids;
}

function isNeededUnused(program: Program, { opcode, result, operands }: Node): boolean {
  if (opcode === Op.ExtInst || opcode === Op.ExtInstWithForwardRefsKHR) return true;
  if (opcode !== Op.Variable && !program.decorations[result]) return false;
  const has = (decoration: number) => findDecoration(program, result, decoration);
  const builtIn = has(Decoration.BuiltIn)?.operands[2];
  if (builtIn === BuiltIn.WorkgroupSize || has(Decoration.LinkageAttributes)) return true;
  if (opcode !== Op.Variable) return false;
  switch (operands[0]) {
    case StorageClass.Output:
    // NVIDIA's ray tracing instructions name these by location.
    case StorageClass.RayPayloadKHR:
    case StorageClass.CallableDataKHR:
      return true;
    case StorageClass.Input:
      // These ask for shading each sample, or are copied out, just by being there.
      if (builtIn === BuiltIn.SampleId || builtIn === BuiltIn.SamplePosition) return true;
      return Boolean(has(Decoration.Sample) ?? has(Decoration.PassthroughNV));
    default:
      return false;
  }
}

/** Points debug information about variables that are gone at a DebugInfoNone, and gives that. */
function forgetDeadVariables(program: Program, isLive: (id: number) => boolean): Node | undefined {
  if (!program.debugSet) return undefined;
  const isGlobal = (id: number) => isLive(id) && !isLocalVariable(definition(program, id));
  const orphans = program.globals.filter(
    (node) =>
      debugOpcode(program, node) === DebugInfo.DebugGlobalVariable &&
      !isGlobal(node.operands[DEBUG_VARIABLE_OPERAND]),
  );
  if (orphans.length === 0) return undefined;
  const none = createDebug(program, DebugInfo.DebugInfoNone, []);
  program.globals.splice(program.globals.indexOf(orphans[0]), 0, none);
  for (const { operands } of orphans) operands[DEBUG_VARIABLE_OPERAND] = none.result;
  return none;
}

function trimInterface(program: Program, entryPoint: Node, isLive: (id: number) => boolean): void {
  const { ids, operands } = entryPoint;
  const start = ids[1] ?? operands.length;
  // A variable that stood for another may have been replaced by it.
  const variables = [...new Set(operands.slice(start))].filter(
    (id) => isLive(id) && !isLocalVariable(definition(program, id)),
  );
  rewrite(program, entryPoint, Op.EntryPoint, [...operands.slice(0, start), ...variables]);
}
