/** GL_EXT_spirv_intrinsics: qualifiers and types that name SPIR-V by number. */
import type { Where } from "@x/diagnostics";
import {
  createType,
  ERROR,
  simpleType,
  type Expression,
  type SpirvInstruction,
  type SpirvOperand,
  type Type,
} from "@x/intermediate";
import type * as syntax from "../../syntax/index.js";
import { requireExtension } from "../availability.js";
import type { Context } from "../context.js";
import { checkExpression } from "../expressions/expression.js";
import { resolveType } from "../types/specifier.js";
import * as messages from "./messages.js";
import type { Draft } from "./read.js";

type Argument = syntax.TypeSpecifier | syntax.Expression;

function reportArgument(context: Context, where: Where, what: string, need: string): null {
  context.log.report(messages.invalidSpirvArgument, where, what, need);
  return null;
}

/** An opcode shares its word with the word count, and enumerants are given out in the same range. */
const LARGEST_NUMBER = 0xffff;

function numberArgument(context: Context, argument: Argument, what: string): number | null {
  const value = argument.kind === "type" ? null : checkExpression(context, argument);
  const number = value?.kind === "constant" && value.values.length === 1 ? value.values[0] : null;
  if (typeof number === "number" && number === (number & LARGEST_NUMBER)) return number;
  if (value?.type === ERROR) return null;
  return reportArgument(context, argument, what, `an integer from 0 to ${LARGEST_NUMBER}`);
}

function stringArgument(context: Context, argument: Argument, what: string): string | null {
  return argument.kind === "string"
    ? argument.value
    : reportArgument(context, argument, what, "a string");
}

function addOnce<Item>(list: Item[], item: Item | null): void {
  if (item !== null && !list.includes(item)) list.push(item);
}

/** Records the extensions and capabilities, and gives the instruction if there is an `id`. */
function readNamed(
  context: Context,
  named: readonly syntax.SpirvNamedArgument[],
): SpirvInstruction | null {
  const { unit } = context;
  let set = "";
  let id: number | null = null;
  for (const argument of named) {
    const { name, values } = argument;
    if (named.find((other) => other.name === name) !== argument)
      context.log.report(messages.repeatedQualifier, argument, name);
    for (const value of values) {
      if (name === "extensions")
        addOnce(unit.spirvExtensions, stringArgument(context, value, "an extension"));
      else if (name === "capabilities")
        addOnce(unit.spirvCapabilities, numberArgument(context, value, "a capability"));
      else if (name === "set") set = stringArgument(context, value, "'set'") ?? "";
      else if (name === "id") id = numberArgument(context, value, "'id'") ?? 0;
      else
        reportArgument(
          context,
          argument,
          `'${name}'`,
          "'extensions', 'capabilities', 'set' or 'id'",
        );
    }
  }
  return id === null ? null : { set, id };
}

function literalOperand(context: Context, value: Expression, where: Where): SpirvOperand | null {
  if (value.kind === "constant" && value.values.length === 1) {
    return { kind: "literal", type: value.type, value: value.values[0] };
  }
  return value.type === ERROR
    ? null
    : reportArgument(context, where, "this operand", "a constant scalar");
}

function typeOperand(context: Context, argument: Argument): SpirvOperand | null {
  if (argument.kind === "type") return { kind: "type", type: resolveType(context, argument) };
  const entry = argument.kind === "identifier" ? context.symbols.find(argument.name) : null;
  return entry?.kind === "type" ? { kind: "type", type: entry.type } : null;
}

type OperandForm = "literal" | "id" | "string" | "ofType";

function readOperand(context: Context, argument: Argument, form: OperandForm): SpirvOperand | null {
  if (form === "string" || argument.kind === "string") {
    const value = stringArgument(context, argument, "this operand");
    return value === null ? null : { kind: "literal", type: simpleType("string"), value };
  }
  const type = form === "ofType" && typeOperand(context, argument);
  if (type) return type;
  if (argument.kind === "type") return reportArgument(context, argument, "this operand", "a value");
  const expression = checkExpression(context, argument);
  if (
    form === "literal" ||
    (form === "ofType" && expression.kind === "constant" && expression.literal)
  ) {
    return literalOperand(context, expression, argument);
  }
  return { kind: "id", expression };
}

function readOperands(
  context: Context,
  list: readonly Argument[],
  form: OperandForm,
): SpirvOperand[] {
  return list.flatMap((argument) => readOperand(context, argument, form) ?? []);
}

function requireIntrinsics(context: Context, keyword: string, where: Where): void {
  requireExtension(context, ["GL_EXT_spirv_intrinsics"], `'${keyword}'`, where);
}

export function readSpirvQualifier(
  context: Context,
  draft: Draft,
  node: syntax.SpirvQualifier,
  isOnFunction: boolean,
): void {
  const { keyword } = node;
  requireIntrinsics(context, keyword, node);
  const instruction = readNamed(context, node.named);
  if (keyword === "spirv_instruction") {
    if (!isOnFunction) context.log.report(messages.qualifierNeeds, node, keyword, "on a function");
    if (draft.instruction) context.log.report(messages.repeatedQualifier, node, keyword);
    draft.instruction =
      instruction ?? reportArgument(context, node, "an instruction", "given an 'id'");
    return;
  }
  const [first, ...rest] = node.operands;
  const what = `the first operand of '${keyword}'`;
  const number = first
    ? numberArgument(context, first, what)
    : reportArgument(context, node, what, "an integer");
  if (number === null) return;
  const form = keyword.endsWith("_id") ? "id" : "literal";
  if (keyword === "spirv_storage_class") {
    draft.storage = "spirvStorageClass";
    draft.layout = { ...draft.layout, spirvStorageClass: number };
  } else if (keyword === "spirv_execution_mode" || keyword === "spirv_execution_mode_id") {
    context.unit.spirvExecutionModes.push({
      form,
      mode: number,
      operands: readOperands(context, rest, form),
    });
  } else {
    const decorationForm = keyword === "spirv_decorate_string" ? "string" : form;
    const operands = readOperands(context, rest, decorationForm);
    (draft.decorations ??= []).push({ form: decorationForm, decoration: number, operands });
  }
}

export function resolveSpirvType(context: Context, node: syntax.SpirvTypeSpecifier): Type {
  requireIntrinsics(context, "spirv_type", node);
  const instruction = readNamed(context, node.named);
  if (instruction)
    return createType({
      kind: "spirv",
      instruction,
      operands: readOperands(context, node.operands, "ofType"),
    });
  reportArgument(context, node, "a 'spirv_type'", "given an 'id'");
  return ERROR;
}
