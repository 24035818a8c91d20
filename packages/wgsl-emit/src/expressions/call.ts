/** Calls of the source's functions. An `out` or `inout` parameter is a pointer. */
import {
  innermostElement,
  isOpaque,
  type Call,
  type Expression,
  type Variable,
} from "@x/intermediate";
import { isOutParameter, isThis, isWritable, mentionCount } from "../analysis/usage.js";
import { call, temporary } from "../code.js";
import { lacking, type Context } from "../context.js";
import { opaqueOf } from "../globals/opaque.js";
import { typeText } from "../types.js";
import { emitValue, keeping } from "./expression.js";
import { loadPlace, placeOf, storePlace } from "./place.js";

/** A local that no other argument mentions behaves the same by pointer as by copy. */
function isOwnLocal(node: Call, argument: Expression): boolean {
  if (argument.kind !== "symbol" || argument.variable.qualifier.storage !== "temporary")
    return false;
  return mentionCount(node, argument.variable) === 1;
}

function changesObject({ usage }: Context, { callee, args }: Call): boolean {
  const { parameters } = usage.functions.get(callee.mangledName)?.signature ?? callee;
  return isWritable(args[0]) && usage.written.has(parameters[0]);
}

function pointerArgument(
  context: Context,
  node: Call,
  argument: Expression,
  parameter: Variable,
  copiesOut: (() => void)[],
): string {
  if (isThis(parameter) && !changesObject(context, node))
    return `&${temporary(context, emitValue(context, argument), "var")}`;
  const place = placeOf(context, argument, "write-later");
  if (isOwnLocal(node, argument)) return `&${place.text}`;
  const [type, own] = [typeText(context, parameter.type), typeText(context, argument.type)];
  const converted = (code: string, to: string): string => (type === own ? code : `${to}(${code})`);
  const initial =
    parameter.qualifier.storage !== "out"
      ? converted(loadPlace(context, place), type)
      : `${type}()`;
  const copy = temporary(context, initial, "var");
  copiesOut.push(() => storePlace(context, place, converted(copy, own)));
  return `&${copy}`;
}

export function emitCall(context: Context, node: Call, isUsed: boolean): string {
  const { callee, args, type } = node;
  const name =
    context.functionNames.get(callee.mangledName) ?? lacking(context, "SPIR-V instructions");
  const copiesOut: (() => void)[] = [];
  const values: string[] = [];
  const handles = new Map<number, string>();
  args.forEach((argument, i) => {
    const parameter = callee.parameters[i];
    if (isOpaque(innermostElement(argument.type))) {
      const { texture, sampler } = opaqueOf(context, argument);
      handles.set(i, [texture, sampler].filter(Boolean).join(", "));
      return;
    }
    const emit = (): string =>
      isOutParameter(parameter)
        ? pointerArgument(context, node, argument, parameter, copiesOut)
        : emitValue(context, argument);
    const value = keeping(context, values, emit);
    values.push(value);
  });
  const code = call(
    name,
    args.map((_, i) => handles.get(i) ?? values.shift() ?? ""),
  );
  const hasValue = isUsed && type.kind !== "void";
  if (hasValue && copiesOut.length === 0) return code;
  const result = hasValue ? temporary(context, code) : "";
  if (!hasValue) context.block.push(`${code};`);
  for (const copyOut of copiesOut) copyOut();
  return result;
}
