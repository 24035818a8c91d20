/** Finds a type or a constant by its words, and declares it if the module lacks it. */
import { Op } from "@x/spirv/encoding";
import { bareNode, findIds, newId, type Node, type Program } from "./program.js";

function hashOf({ opcode, type, operands }: Node): number {
  let hash = Math.imul(opcode, 0x9e3779b1) ^ type;
  for (let i = 0; i < operands.length; i++)
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) ^ operands[i];
  return (hash ^ (hash >>> 16)) & 0x1fffffff;
}

function isSame(a: Node, b: Node): boolean {
  if (a.opcode !== b.opcode || a.type !== b.type || a.operands.length !== b.operands.length)
    return false;
  for (let i = 0; i < a.operands.length; i++) if (a.operands[i] !== b.operands[i]) return false;
  return true;
}

/** Gives the node that has the same words, which is `node` itself if it is the first. */
function enter({ interned }: Program, node: Node): Node {
  // Each collision moves on to the next key.
  let key = hashOf(node);
  for (let known; (known = interned.get(key)); key++) if (isSame(known, node)) return known;
  interned.set(key, node);
  return node;
}

function isInterned(opcode: number): boolean {
  if (opcode >= Op.TypeVoid && opcode <= Op.TypeVector) return true;
  if (opcode >= Op.ConstantTrue && opcode <= Op.ConstantNull) return true;
  return opcode === Op.TypePointer || opcode === Op.TypeFunction || opcode === Op.Undef;
}

function indexGlobals(program: Program): void {
  const { globals, decorations } = program;
  for (let i = 0; i < globals.length; i++) {
    // A decorated constant, such as the workgroup size, is more than its value.
    if (isInterned(globals[i].opcode) && !decorations[globals[i].result])
      enter(program, globals[i]);
  }
}

export function intern(program: Program, opcode: number, type: number, operands: number[]): number {
  if (program.interned.size === 0) indexGlobals(program);
  const node = enter(program, bareNode(opcode, type, 0, operands));
  if (node.result !== 0) return node.result;
  node.result = newId(program);
  node.ids = findIds(program, node);
  program.definitions[node.result] = node;
  program.globals.push(node);
  return node.result;
}

export const undefinedOf = (program: Program, type: number): number =>
  intern(program, Op.Undef, type, []);

export const pointerTo = (program: Program, storageClass: number, type: number): number =>
  intern(program, Op.TypePointer, 0, [storageClass, type]);

export const booleanType = (program: Program): number => intern(program, Op.TypeBool, 0, []);

export const booleanConstant = (program: Program, value: boolean): number =>
  intern(program, value ? Op.ConstantTrue : Op.ConstantFalse, booleanType(program), []);

export const unsignedType = (program: Program): number => intern(program, Op.TypeInt, 0, [32, 0]);

export const unsignedConstant = (program: Program, value: number): number =>
  intern(program, Op.Constant, unsignedType(program), [value | 0]);
