/**
 * `vk::ext_type<N>`. A function with `[[vk::ext_type_def(N, opcode)]]` defines that type when it is
 * called, with its arguments as the operands. The type may be named before that.
 */
import type { Where } from "@x/diagnostics";
import {
  compoundNode,
  containsType,
  createType,
  Flag,
  VOID,
  walkTree,
  type Expression,
  type SpirvOperand,
  type Type,
  type Variable,
} from "@x/intermediate";
import { evaluateConstant } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { integerIn } from "../constants.js";
import type { Context } from "../context.js";
import { positionOf } from "../expressions/site.js";
import { integerRequired, redefinition } from "../messages.js";
import type { QualifiedType, UserFunction } from "../symbols.js";
import { internObject } from "../types/builtin.js";
import { badTypeArguments } from "../types/messages.js";
import { INVALID_TYPE, unqualified } from "../types/resolve.js";
import { operandKey } from "./inline-spirv.js";
import { undefinedType } from "./messages.js";

type SpirvType = Extract<Type, { kind: "spirv" }>;

const PREFIX = "vk::ext_type";
const UNDEFINED = -1;

const isUndefined = (type: Type): boolean =>
  type.kind === "spirv" && type.instruction.id === UNDEFINED;

function typeNumbered(context: Context, number: number): QualifiedType {
  context.hasNumberedTypes = true;
  return internObject(context, `${PREFIX}<${number}>`, () =>
    unqualified(
      createType({ kind: "spirv", instruction: { set: "", id: UNDEFINED }, operands: [] }),
    ),
  );
}

export function numberedType(context: Context, name: syntax.TypeName): QualifiedType {
  const [node, extra] = name.templateArguments ?? [];
  if (!node || extra || node.kind === "typeId") {
    context.log.report(badTypeArguments, name, name.name, "a number");
    return INVALID_TYPE;
  }
  const number = integerIn(context, node, "the number of a type");
  return number === null ? INVALID_TYPE : typeNumbered(context, number);
}

function operandOf(argument: Expression, { qualifier: { flags } }: Variable): SpirvOperand | null {
  const isType = flags & Flag.spirvByReference || argument.type.kind === "spirv";
  if (isType) return { kind: "type", type: argument.type };
  const constant = evaluateConstant(argument);
  if (constant?.type.kind !== "scalar") return null;
  return flags & Flag.spirvLiteral
    ? { kind: "literal", type: constant.type, value: constant.values[0] }
    : { kind: "id", expression: constant };
}

/** Stands for the call, which does nothing when the shader runs. */
export function defineNumberedType(
  context: Context,
  [number, id]: readonly number[],
  { parameters }: UserFunction,
  args: readonly Expression[],
  where: Where,
): Expression {
  const { log } = context;
  const type = typeNumbered(context, number).type as SpirvType;
  const operands = args
    .map((argument, i) => operandOf(argument, parameters[i]))
    .filter((each) => !!each);
  const keyOf = (list: readonly SpirvOperand[]) =>
    list.map((each) => operandKey(context, each)).join();
  // This also keeps a type from holding itself.
  const lacksPart = operands.some(
    (each) => each.kind === "type" && containsType(each.type, isUndefined),
  );
  if (operands.length < args.length)
    log.report(integerRequired, where, "an operand of inline SPIR-V");
  else if (lacksPart) log.report(undefinedType, where);
  else if (isUndefined(type)) Object.assign(type, { instruction: { set: "", id }, operands });
  else if (type.instruction.id !== id || keyOf(type.operands) !== keyOf(operands))
    log.report(redefinition, where, `${PREFIX}<${number}>`);
  return compoundNode(VOID, "sequence", [], positionOf(where));
}

export function reportUndefinedTypes({ hasNumberedTypes, unit, log }: Context): void {
  if (!hasNumberedTypes || log.errorCount > 0) return;
  const variables = new Set(unit.globals);
  for (const item of unit.items) {
    if (item.kind === "function") for (const each of item.signature.parameters) variables.add(each);
    walkTree(item, (node) => {
      if (node.kind === "symbol" || node.kind === "declaration") variables.add(node.variable);
      else if (node.kind === "call" && containsType(node.type, isUndefined))
        log.report(undefinedType, node.at);
    });
  }
  for (const { type, at } of variables)
    if (containsType(type, isUndefined)) log.report(undefinedType, at);
}
