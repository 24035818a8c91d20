/** The functions of the `vk` namespace. */
import {
  builtinNode,
  compoundNode,
  constructNode,
  convertNode,
  ERROR,
  integerValue,
  UINT,
  VOID,
  type Expression,
  type SpirvExecutionMode,
  type SpirvOperand,
  type Type,
} from "@x/intermediate";
import { wholeValue } from "../constants.js";
import { impliedMember } from "../expressions/access.js";
import { assign } from "../expressions/assignment.js";
import type { Invocation } from "../expressions/calls.js";
import { isData } from "../expressions/constructors.js";
import { checkExpression } from "../expressions/expression.js";
import { invalid, refuse, type Site } from "../expressions/site.js";
import { bufferPointerType } from "../types/buffers.js";
import { resolveTypeId } from "../types/resolve.js";
import { needsConstant, needsTypeArgument } from "./messages.js";
import { fixed, type IntrinsicTable, type Row } from "./rows.js";

const DEVICE_SCOPE = 1;
const SUBGROUP_SCOPE = 3;
const DEFAULT_ALIGNMENT = 4;

/** The first template argument, or `fallback` without one. The error type after a report. */
export function typeArgument(
  site: Site,
  { name, templateArguments }: Invocation,
  fallback: Type,
): Type {
  const argument = templateArguments?.[0];
  const type =
    argument?.kind === "typeId"
      ? resolveTypeId(site.context, argument).type
      : argument
        ? null
        : fallback;
  return type && (type === ERROR || isData(type))
    ? type
    : refuse(site, needsTypeArgument, name).type;
}

/** What is at an address. */
function atAddress(
  site: Site,
  call: Invocation,
  address: Expression,
  fallback: Type,
  alignment: Expression | undefined,
): Expression {
  const type = typeArgument(site, call, fallback);
  if (type === ERROR) return invalid(site.at);
  const bytes = alignment ? integerValue(alignment) : DEFAULT_ALIGNMENT;
  if (!bytes || bytes & (bytes - 1))
    return refuse(site, needsConstant, call.name, "its alignment, a power of two");
  const pointer = convertNode(bufferPointerType(site.context, type, bytes), address, site.at);
  return impliedMember(site.context, pointer, 0, site.at);
}

function castPointer(
  site: Site,
  [pointer]: Expression[],
  _: Type,
  call: Invocation,
): Expression | null {
  if (pointer.type.kind !== "reference" || !call.templateArguments) return null;
  const type = typeArgument(site, call, ERROR);
  if (type === ERROR) return invalid(site.at);
  const written = call.templateArguments.at(1);
  const alignment =
    written && written.kind !== "typeId"
      ? integerValue(checkExpression(site.context, written))
      : null;
  return constructNode(
    bufferPointerType(site.context, type, alignment ?? undefined),
    [pointer],
    site.at,
  );
}

function readClock(
  site: Site,
  [scope]: Expression[],
  type: Type,
  { name }: Invocation,
): Expression {
  const value = integerValue(scope);
  if (value === DEVICE_SCOPE || value === SUBGROUP_SCOPE) {
    return builtinNode(type, value === DEVICE_SCOPE ? "clockRealtimeEXT" : "clockARB", [], site.at);
  }
  return refuse(site, needsConstant, name, "its scope: vk::DeviceScope or vk::SubgroupScope");
}

/** Inline SPIR-V: a call asks for an execution mode, wherever it stands. */
function executionMode(form: SpirvExecutionMode["form"]): Row {
  return fixed("void(uint, ...)", (site, args, _, { name }) => {
    const [mode, ...values] = args.map(wholeValue);
    if (mode === null || !values.every((value) => value !== null))
      return refuse(site, needsConstant, name, "each argument");
    const operands = values.map((value, i): SpirvOperand =>
      form === "id"
        ? { kind: "id", expression: args[i + 1] }
        : { kind: "literal", type: UINT, value },
    );
    site.context.unit.spirvExecutionModes.push({ form, mode, operands });
    return compoundNode(VOID, "sequence", [], site.at);
  });
}

export function vulkanIntrinsics(): IntrinsicTable {
  return {
    "vk::RawBufferLoad": fixed("any(uint64, ...)", (site, [address, alignment, ...rest], _, call) =>
      rest.length > 0 ? null : atAddress(site, call, address, UINT, alignment),
    ),
    "vk::RawBufferStore": fixed(
      "void(uint64, any, ...)",
      (site, [address, value, alignment, ...rest], _, call) =>
        rest.length > 0
          ? null
          : assign(
              site.context,
              atAddress(site, call, address, value.type, alignment),
              value,
              site.where,
            ),
    ),
    "vk::static_pointer_cast": fixed("any(any)", castPointer),
    "vk::reinterpret_pointer_cast": fixed("any(any)", castPointer),
    "vk::ext_execution_mode": executionMode("literal"),
    "vk::ext_execution_mode_id": executionMode("id"),
    "vk::ReadClock": fixed("uint64(uint)", readClock),
  };
}
