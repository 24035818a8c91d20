/** Inline SPIR-V: the `vk::ext_*` attributes, `vk::SpirvType` and `vk::SpirvOpaqueType`. */
import {
  createType,
  ERROR,
  Flag,
  simpleType,
  UINT,
  type SpirvDecoration,
  type SpirvOperand,
  type Type,
} from "@x/intermediate";
import { evaluateConstant } from "@x/semantics";
import type * as syntax from "../../syntax/index.js";
import { integerIn, textOf } from "../constants.js";
import type { Context } from "../context.js";
import { checkExpression } from "../expressions/index.js";
import { integerRequired, outOfRange, unsupportedFeature } from "../messages.js";
import { internObject } from "../types/builtin.js";
import { badTypeArguments } from "../types/messages.js";
import { resolveTypeId, unqualified } from "../types/resolve.js";
import { typeKey } from "../types/spell.js";
import { integerArguments, stringArgument } from "./attributes.js";
import { badAttribute } from "./messages.js";
import { addKeyword, type Traits } from "./traits.js";

const MAX_OPCODE = 0xffff;
const BUILT_IN_DECORATION = 11;

function operandOf(
  context: Context,
  node: syntax.Expression,
  form: SpirvDecoration["form"],
): SpirvOperand {
  if (form === "string")
    return { kind: "literal", type: simpleType("string"), value: textOf(node) ?? "" };
  const expression = checkExpression(context, node);
  const constant = evaluateConstant(expression);
  if (form === "id" && expression.qualifier.storage === "const") return { kind: "id", expression };
  if (constant?.type.kind === "scalar")
    return { kind: "literal", type: constant.type, value: constant.values[0] };
  if (expression.type !== ERROR)
    context.log.report(integerRequired, node, "an operand of inline SPIR-V");
  return { kind: "literal", type: UINT, value: 0 };
}

/** The first argument, which names an instruction or a decoration, and the others. */
function splitArguments(
  context: Context,
  node: syntax.Attribute,
  high?: number,
): [number, syntax.Expression[]] {
  const [first, ...rest] = node.arguments ?? [];
  if (!first) context.log.report(badAttribute, node, node.name, "a number");
  return [
    (first && integerIn(context, first, `the first argument of '${node.name}'`, 0, high)) ?? 0,
    rest,
  ];
}

function addDecoration(
  context: Context,
  traits: Traits,
  node: syntax.Attribute,
  form: SpirvDecoration["form"],
): void {
  const [decoration, rest] = splitArguments(context, node);
  const operands = rest.map((operand) => operandOf(context, operand, form));
  traits.decorations = [...traits.decorations, { form, decoration, operands }];
}

type Handler = (context: Context, traits: Traits, node: syntax.Attribute) => void;

function builtInVariable(direction: "input" | "output"): Handler {
  return (context, traits, node) => {
    const [value] = integerArguments(context, node, 1);
    addKeyword(traits, direction);
    const operands: SpirvOperand[] = [{ kind: "literal", type: UINT, value }];
    traits.decorations = [
      ...traits.decorations,
      { form: "literal", decoration: BUILT_IN_DECORATION, operands },
    ];
  };
}

function addRequirement(traits: Traits, declare: () => void): void {
  traits.requirements = [...traits.requirements, declare];
}

const HANDLERS: Readonly<Record<string, Handler>> = {
  ext_capability(context, traits, node) {
    const capabilities = integerArguments(context, node, 1);
    addRequirement(traits, () => context.unit.spirvCapabilities.push(...capabilities));
  },
  ext_extension(context, traits, node) {
    const name = stringArgument(context, node) ?? "";
    addRequirement(traits, () => context.unit.spirvExtensions.push(name));
  },
  spvexecutionmode: (context, traits, node) =>
    (traits.executionModes = [...traits.executionModes, ...integerArguments(context, node, 1)]),
  ext_decorate: (context, traits, node) => addDecoration(context, traits, node, "literal"),
  ext_decorate_id: (context, traits, node) => addDecoration(context, traits, node, "id"),
  ext_decorate_string: (context, traits, node) => addDecoration(context, traits, node, "string"),
  ext_reference: (_, traits) => (traits.flags |= Flag.spirvByReference),
  ext_literal: (_, traits) => (traits.flags |= Flag.spirvLiteral),
  ext_builtin_input: /* @__PURE__ */ builtInVariable("input"),
  ext_builtin_output: /* @__PURE__ */ builtInVariable("output"),
  ext_storage_class: (context, traits, node) =>
    ([traits.layout.spirvStorageClass] = integerArguments(context, node, 1)),
  ext_type_def(context, traits, node) {
    const [number, opcode] = integerArguments(context, node, 2);
    if (opcode > MAX_OPCODE) context.log.report(outOfRange, node, "an opcode", 0, MAX_OPCODE);
    traits.typeDefinition = [number, opcode];
  },
  ext_instruction(context, traits, node) {
    const [id, [set]] = splitArguments(context, node, MAX_OPCODE);
    traits.instruction = { id, set: textOf(set) ?? "" };
  },
};

/** `name` is without its `vk::`. */
export function applyInlineSpirv(
  context: Context,
  traits: Traits,
  node: syntax.Attribute,
  name: string,
): void {
  if (Object.hasOwn(HANDLERS, name)) HANDLERS[name](context, traits, node);
  else context.log.report(unsupportedFeature, node, `the attribute 'vk::${name}'`);
}

function vulkanArguments(
  { specifier }: syntax.TypeId,
  name: string,
): syntax.TemplateArgument[] | null {
  return specifier.kind === "typeName" && specifier.name === name
    ? specifier.templateArguments
    : null;
}

/** A type, `vk::integral_constant<T, v>` for a constant, or that in `vk::Literal<...>`. */
function typeOperand(context: Context, node: syntax.TypeId, form: "id" | "literal"): SpirvOperand {
  const [inner] = vulkanArguments(node, "Literal") ?? [];
  if (inner?.kind === "typeId") return typeOperand(context, inner, "literal");
  const [, value] = vulkanArguments(node, "integral_constant") ?? [];
  if (value && value.kind !== "typeId") return operandOf(context, value, form);
  return { kind: "type", type: resolveTypeId(context, node).type };
}

export function operandKey(context: Context, operand: SpirvOperand): string {
  if (operand.kind === "type") return typeKey(context, operand.type);
  return operand.kind === "literal"
    ? String(operand.value)
    : `%${evaluateConstant(operand.expression)?.values[0]}`;
}

export function spirvType(context: Context, name: syntax.TypeName): Type {
  const [opcode, ...rest] = name.templateArguments ?? [];
  // `SpirvType` also gives a size and an alignment, which only a buffer would need.
  const nodes = name.name === "SpirvType" ? rest.slice(2) : rest;
  if (!opcode || opcode.kind === "typeId" || !nodes.every((node) => node.kind === "typeId")) {
    context.log.report(badTypeArguments, name, name.name, "an opcode and types");
    return ERROR;
  }
  const id = integerIn(context, opcode, "an opcode", 0, MAX_OPCODE) ?? 0;
  const operands = nodes.map((node) => typeOperand(context, node, "id"));
  const key = `SpirvType${id},${operands.map((operand) => operandKey(context, operand)).join()}`;
  return internObject(context, key, () =>
    unqualified(createType({ kind: "spirv", instruction: { set: "", id }, operands })),
  ).type;
}
