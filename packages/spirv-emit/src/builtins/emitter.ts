/**
 * The parts that the tables of built-in functions are made of. Ids are handed out as they are first
 * needed, so the order here is part of the output: arguments, then constants, then the result's type.
 */
import type { Position } from "@x/diagnostics";
import {
  scalarKindOf,
  scalarInfo,
  VOID,
  type BuiltinCall,
  type BuiltinOperation,
  type Expression,
  type Precision,
  type Type,
} from "@x/intermediate";
import { type Context, markPosition } from "../context.js";
import { decorateResult } from "../decorations/results.js";
import { emitPlace, emitValue } from "../expressions/expression.js";
import { loadPlace, pointerTo } from "../expressions/place.js";
import {
  addCapability,
  addExtension,
  emit,
  emitEffect,
  emitExtended,
  type Id,
  type SpvType,
} from "../module/index.js";
import { lowerType } from "../types/lower.js";

export type Emitter = (context: Context, node: BuiltinCall) => Id;

/** A table leaves its return type to be inferred, so that index.ts knows which operations it has. */
export type Emitters<Op extends BuiltinOperation> = Record<Op, Emitter>;

/** Gives the operands of an instruction. */
export type Operands = (context: Context, node: BuiltinCall) => number[];

/** Capabilities and the names of extensions. */
export type Needs = readonly (number | string)[];

/** An opcode, or one for each category of the first argument's components. */
export type Opcode =
  | number
  | readonly [float: number, signed: number, unsigned: number, bool?: number];

export const GLSL_STD_450 = "GLSL.std.450";

const CATEGORY_INDEX = { float: 0, signed: 1, unsigned: 2, bool: 3 } as const;

export function selectOpcode(opcode: Opcode, type: Type): number {
  if (typeof opcode === "number") return opcode;
  return opcode[CATEGORY_INDEX[scalarInfo(scalarKindOf(type) ?? "uint").category]] ?? opcode[2];
}

export function declare(context: Context, needs: Needs): void {
  for (const need of needs) {
    if (typeof need === "string") addExtension(context, need);
    else addCapability(context, need);
  }
}

export function emitPointer(context: Context, argument: Expression): Id {
  return pointerTo(context, emitPlace(context, argument));
}

/** In debug information, loading one of several arguments counts as part of the call. */
export function argumentValue(context: Context, argument: Expression, at: Position): Id {
  if (argument.type.kind === "string") return emitValue(context, argument);
  const place = emitPlace(context, argument);
  markPosition(context, at);
  return loadPlace(context, place, argument);
}

export function values(context: Context, node: BuiltinCall): Id[] {
  if (node.args.length === 1) return [emitValue(context, node.args[0])];
  const ids: Id[] = [];
  for (const argument of node.args) ids.push(argumentValue(context, argument, node.at));
  return ids;
}

/** The arguments of a function that is an operator by another name. */
export function operatorValues(context: Context, node: BuiltinCall): Id[] {
  const ids = node.args.map((argument) => emitValue(context, argument));
  markPosition(context, node.at);
  return ids;
}

export function precisionOf(node: BuiltinCall): Precision {
  return node.operationPrecision === "none" ? node.precision : node.operationPrecision;
}

export function resultType(context: Context, node: BuiltinCall): SpvType {
  return lowerType(context, node.type);
}

/** Decorates the value of a call. */
export function finish(context: Context, node: BuiltinCall, id: Id): Id {
  decorateResult(context, id, node, precisionOf(node));
  return id;
}

/** The instruction that a call stands for, with a result unless the function has none. */
export function emitCall(
  context: Context,
  node: BuiltinCall,
  opcode: number,
  operands: readonly number[],
): Id {
  if (node.type !== VOID) {
    return finish(context, node, emit(context, opcode, resultType(context, node), operands));
  }
  emitEffect(context, opcode, operands);
  return 0;
}

export function instruction(opcode: Opcode, operands: Operands = values): Emitter {
  return (context, node) => {
    const selected = selectOpcode(opcode, node.args[0]?.type ?? VOID);
    return emitCall(context, node, selected, operands(context, node));
  };
}

/** An instruction whose result keeps its full precision, whatever that of the arguments is. */
export function exact(opcode: number, operands: Operands = values): Emitter {
  return (context, node) => {
    const ids = operands(context, node);
    return emit(context, opcode, resultType(context, node), ids);
  };
}

/** An instruction of an extended set. */
export function extended(set: string, number: Opcode, operands: Operands = values): Emitter {
  return (context, node) => {
    const ids = operands(context, node);
    const selected = selectOpcode(number, node.args[0]?.type ?? VOID);
    return finish(
      context,
      node,
      emitExtended(context, set, selected, resultType(context, node), ids),
    );
  };
}

export function glsl(number: Opcode, operands?: Operands): Emitter {
  return extended(GLSL_STD_450, number, operands);
}

export function needing(needs: Needs, emitter: Emitter): Emitter {
  return (context, node) => {
    declare(context, needs);
    return emitter(context, node);
  };
}

export function allNeeding<Op extends BuiltinOperation>(
  needs: Needs,
  emitters: Emitters<Op>,
): Emitters<Op> {
  return mapRows(emitters, (emitter: Emitter) => needing(needs, emitter));
}

export function tabulate<Op extends BuiltinOperation>(
  entries: readonly (readonly [Op, Emitter])[],
): Emitters<Op> {
  return Object.fromEntries(entries) as Emitters<Op>;
}

/** Makes emitters of a table of plain rows. */
export function mapRows<Op extends BuiltinOperation, Row>(
  rows: Record<Op, NoInfer<Row>>,
  make: (row: Row) => Emitter,
): Emitters<Op> {
  return tabulate((Object.keys(rows) as Op[]).map((op) => [op, make(rows[op])]));
}

/** Operations that share an emitter, which tells them apart by their names. */
export function sharedBy<Op extends BuiltinOperation>(
  ops: readonly Op[],
  emitter: Emitter,
): Emitters<Op> {
  return tabulate(ops.map((op) => [op, emitter]));
}
