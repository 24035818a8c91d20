/**
 * Lays the module out with only the types, constants, variables, names and decorations that its code
 * needs.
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
import { isNeededInput, isNeededOutput } from "./unused-interface.js";

/** Where DebugGlobalVariable has its variable. */
const DEBUG_VARIABLE_OPERAND = 9;

/** The nodes with the mark stay. Those that are pending have yet to mark what they use. */
interface Marker {
  readonly program: Program;
  readonly mark: number;
  readonly pending: Node[];
}

function markNode({ mark, pending }: Marker, node: Node): void {
  if (node.mark !== mark) pending.push(node);
  node.mark = mark;
}

function markUses(marker: Marker, node: Node): void {
  const { program } = marker;
  refresh(program, node);
  const { type, result, operands } = node;
  if (type) markNode(marker, definition(program, type));
  const positions = strongPositions(program, node);
  for (let i = 0; i < positions.length; i++)
    markNode(marker, program.definitions[operands[positions[i]]] as Node);
  const decorations = program.decorations[result];
  if (decorations) for (let i = 0; i < decorations.length; i++) markNode(marker, decorations[i]);
}

function markPending(marker: Marker): void {
  for (let node; (node = marker.pending.pop());) markUses(marker, node);
}

function isLive({ program, mark }: Marker, id: number): boolean {
  const node = program.definitions[id];
  return node?.result === id && node.mark === mark;
}

/** An instruction without a result, such as a name, stays if all that it speaks of does. */
function addKept(marker: Marker, candidates: readonly Node[], nodes: Node[]): void {
  for (let index = 0; index < candidates.length; index++) {
    const node = candidates[index];
    const { ids, operands } = node;
    let isKept = node.mark === marker.mark;
    if (!isKept && node.result === 0) {
      isKept = true;
      for (let i = 0; i < ids.length; i++) isKept &&= isLive(marker, operands[ids[i]]);
    }
    if (isKept) nodes.push(node);
  }
}

/** What stays even if the code does not use it. */
export interface Preserved {
  readonly bindings: boolean;
  readonly inputs: boolean;
  readonly outputs: boolean;
}

export function layOutModule(program: Program, preserved: Preserved): Node[] {
  const code = flattenRoutines(program);
  const { preamble, decorations, globals } = program;
  const marker: Marker = { program, mark: ++program.mark, pending: [] };
  for (let i = 0; i < code.length; i++) code[i].mark = marker.mark;
  for (let i = 0; i < code.length; i++) markUses(marker, code[i]);
  for (let i = 0; i < preamble.length; i++)
    if (!isOptional(preamble[i])) markNode(marker, preamble[i]);
  for (let i = 0; i < globals.length; i++) {
    if (globals[i].mark !== marker.mark && isNeededUnused(program, globals[i], preserved))
      markNode(marker, globals[i]);
  }
  markPending(marker);
  if (program.debugSet) forgetDeadVariables(marker);

  for (let i = 0; i < preamble.length; i++)
    if (preamble[i].opcode === Op.EntryPoint) trimInterface(marker, preamble[i]);
  const nodes: Node[] = [];
  addKept(marker, preamble, nodes);
  for (let id = 0; id < decorations.length; id++) {
    const list = decorations[id];
    if (list) addKept(marker, list, nodes);
  }
  addKept(marker, globals, nodes);
  for (let i = 0; i < code.length; i++) nodes.push(code[i]);
  return nodes;
}

/** Instructions that stay only if what they define or name is used. */
const isOptional = ({ opcode }: Node): boolean =>
  opcode === Op.Name || opcode === Op.MemberName || opcode === Op.ExtInstImport;

const isNotTheVariable = (at: number): boolean => at !== DEBUG_VARIABLE_OPERAND;

/** The operands that keep their definitions alive. */
function strongPositions(program: Program, node: Node): readonly number[] {
  if (node.opcode === Op.EntryPoint) return node.ids.slice(0, 1);
  const isDebugVariable =
    program.debugSet !== 0 && debugOpcode(program, node) === DebugInfo.DebugGlobalVariable;
  return isDebugVariable ? node.ids.filter(isNotTheVariable) : node.ids;
}

function isNeededUnused(program: Program, node: Node, preserved: Preserved): boolean {
  const { opcode, result, operands } = node;
  if (opcode === Op.ExtInst || opcode === Op.ExtInstWithForwardRefsKHR) return true;
  if (opcode !== Op.Variable && !program.decorations[result]) return false;
  const builtIn = findDecoration(program, result, Decoration.BuiltIn)?.operands[2];
  if (builtIn === BuiltIn.WorkgroupSize) return true;
  if (findDecoration(program, result, Decoration.LinkageAttributes)) return true;
  if (preserved.bindings && findDecoration(program, result, Decoration.Binding)) return true;
  if (opcode !== Op.Variable) return false;
  switch (operands[0]) {
    case StorageClass.Output:
      return preserved.outputs || isNeededOutput(program, node);
    // NVIDIA's ray tracing instructions name these by location.
    case StorageClass.RayPayloadKHR:
    case StorageClass.CallableDataKHR:
      return true;
    case StorageClass.Input:
      return preserved.inputs || isNeededInput(program, node);
    default:
      return false;
  }
}

const isLiveGlobal = (marker: Marker, id: number): boolean =>
  isLive(marker, id) && !isLocalVariable(definition(marker.program, id));

/** Points debug information about variables that are gone at a DebugInfoNone. */
function forgetDeadVariables(marker: Marker): void {
  const { program } = marker;
  const orphans = program.globals.filter(
    (node) =>
      debugOpcode(program, node) === DebugInfo.DebugGlobalVariable &&
      !isLiveGlobal(marker, node.operands[DEBUG_VARIABLE_OPERAND]),
  );
  if (orphans.length === 0) return;
  const none = createDebug(program, DebugInfo.DebugInfoNone, []);
  program.globals.splice(program.globals.indexOf(orphans[0]), 0, none);
  for (const { operands } of orphans) operands[DEBUG_VARIABLE_OPERAND] = none.result;
  markNode(marker, none);
  markPending(marker);
}

function trimInterface(marker: Marker, entryPoint: Node): void {
  const { ids, operands } = entryPoint;
  if (ids.length < 2) return;
  // A variable that stood for another may have been replaced by it, so one may be listed twice.
  const listed = new Set<number>();
  let count = ids[1];
  for (let at = count; at < operands.length; at++) {
    const id = operands[at];
    if (!isLiveGlobal(marker, id) || listed.has(id)) continue;
    listed.add(id);
    operands[count++] = id;
  }
  if (count < operands.length)
    rewrite(marker.program, entryPoint, Op.EntryPoint, operands.slice(0, count));
}
