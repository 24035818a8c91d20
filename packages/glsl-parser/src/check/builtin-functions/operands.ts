/** Questions about the arguments of a call. */
import {
  isNumeric,
  Memory,
  type Expression,
  type ParameterizedType,
  type Storage,
} from "@x/intermediate";
import { requireExtension } from "../availability.js";
import { isWideOffset } from "./generic-types.js";
import * as messages from "./messages.js";
import { argumentSpan, type CallSite } from "./row.js";

/** What an element, member or swizzle is part of. It stops where a reference is followed. */
export function accessRoot(expression: Expression): Expression {
  let root = expression;
  while (root.kind === "index" || root.kind === "member" || root.kind === "swizzle") {
    if (root.kind === "member" && root.base.type.kind === "reference") break;
    root = root.base;
  }
  return root;
}

/** Where the variable that the expression is part of lives. */
export function rootStorage(expression: Expression): Storage {
  const root = accessRoot(expression);
  if (root.kind === "member") return "buffer";
  return root.kind === "symbol" ? root.variable.qualifier.storage : "temporary";
}

/** The type of an argument that was passed for a generic parameter of such a family. */
export function parameterized(argument: Expression): ParameterizedType {
  return argument.type as ParameterizedType;
}

/** `wanted` ends the sentence "the argument must be ...". */
export function reportArgument(site: CallSite, index: number, wanted: string): void {
  const { context, name } = site;
  context.log.report(messages.wrongArgument, argumentSpan(site, index), name, index + 1, wanted);
}

/** The argument after an array is an offset into it. */
export function checkWideOffsets({ context, name, args, span }: CallSite): void {
  if (args.some(({ type }, i) => isWideOffset(type) && args[i - 1]?.type.kind === "array")) {
    requireExtension(
      context,
      ["GL_EXT_shader_64bit_indexing"],
      `'${name}' with a 64-bit offset`,
      span,
    );
  }
}

/** Reports an argument that is not part of a buffer or of a shared variable. */
export function requireSharedMemory(site: CallSite, index: number): void {
  const storage = rootStorage(site.args[index]);
  if (storage === "buffer" || storage === "shared" || storage === "taskPayloadShared") return;
  site.context.log.report(messages.notSharedMemory, argumentSpan(site, index), site.name);
}

/** The buffer of a cooperative load or store is an array of plain numbers. */
export function checkBuffer(site: CallSite, index: number): void {
  const { type } = site.args[index];
  requireSharedMemory(site, index);
  if (type.kind !== "array" || !isNumeric(type.element) || type.element.kind === "matrix")
    reportArgument(site, index, "an array of scalars or vectors");
}

/** Holds the first argument, an image or a tensor, to its memory qualifiers. */
export function checkAccess(site: CallSite, reads: boolean, writes: boolean): void {
  const { context, name } = site;
  const { memory } = site.args[0].qualifier;
  if (reads && memory & Memory.writeonly) {
    context.log.report(messages.imageAccess, argumentSpan(site, 0), name, "reads", "writeonly");
  } else if (writes && memory & Memory.readonly) {
    context.log.report(messages.imageAccess, argumentSpan(site, 0), name, "writes", "readonly");
  }
}
