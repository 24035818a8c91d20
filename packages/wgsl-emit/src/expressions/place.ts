/** A place is something that can be read in parts, and perhaps assigned to. */
import {
  hasMembers,
  type Expression,
  type Index,
  type MemberAccess,
  type Type,
} from "@x/intermediate";
import { append, isLiteral, primary, swizzled, temporary } from "../code.js";
import { lacking, type Context } from "../context.js";
import { builtInPlace } from "../entry-point/built-ins.js";
import { resourceAt } from "../globals/bindings.js";
import { bufferPlace, variablePlace } from "../globals/variables.js";
import { loadStored } from "../memory/load.js";
import { splitComponents } from "../memory/parts.js";
import { storeStored } from "../memory/store.js";
import type { Stored } from "../memory/stored.js";
import { componentsOf, fieldNames, typeText } from "../types.js";
import { emitValue } from "./expression.js";

export interface Place {
  readonly text: string;
  readonly type: Type;
  /** How it is held, where that may differ from its type. */
  readonly stored: Stored | null;
  /** Where it is several components, which WGSL cannot assign to at once: a reference to each. */
  readonly components?: readonly string[];
  /** Where it is part of a copy: puts the copy back after a store. */
  readonly writeBack?: () => void;
}

/** A place that is written is often read too, or must outlast the effects of other operands. */
export type Access = "read" | "write" | "write-later";

export function plainPlace(text: string, type: Type): Place {
  return { text, type, stored: null };
}

export function isPlain({ stored, components, writeBack }: Place): boolean {
  return (!stored || stored.form === "plain") && !components && !writeBack;
}

export function loadPlace(context: Context, { text, stored }: Place): string {
  return stored ? loadStored(context, stored, text) : text;
}

export function storePlace(context: Context, place: Place, value: string): void {
  const { text, stored, components } = place;
  if (components) {
    const whole = temporary(context, value);
    append(
      context,
      components.map((component, i) => `${component} = ${swizzled(whole, [i])};`),
    );
  } else if (stored) {
    storeStored(context, stored, text, value);
  } else {
    context.block.push(`${text} = ${value};`);
  }
  place.writeBack?.();
}

/** Something whose parts are values of their own types: the place itself, or a converted copy. */
function opened(context: Context, place: Place, access: Access): Place {
  const { stored, type, components } = place;
  if ((!stored || stored.form === "plain") && (!components || access === "read"))
    return { ...place, stored: null };
  if (access === "read") return plainPlace(loadPlace(context, place), type);
  const copy = temporary(context, loadPlace(context, place), "var");
  return { ...plainPlace(copy, type), writeBack: () => storePlace(context, place, copy) };
}

/** A literal index is an `i32`. No buffer has that many elements. */
const MAX_INDEX = 2 ** 31 - 1;

/** WGSL refuses a constant index that is out of range, where the source only leaves it undefined. */
function indexText(context: Context, { base, index }: Index, access: Access): string {
  if (index.kind !== "constant") {
    const code = emitValue(context, index);
    return access === "write-later" && !isLiteral(code) ? temporary(context, code) : code;
  }
  const { type } = base;
  const count =
    type.kind === "array"
      ? type.size || Infinity
      : type.kind === "matrix"
        ? type.columns
        : componentsOf(type);
  return String(Math.max(0, Math.min(Number(index.values[0]), count - 1, MAX_INDEX)));
}

function indexPlace(context: Context, node: Index, access: Access): Place {
  const base = placeOf(context, node.base, access);
  const index = indexText(context, node, access);
  const { stored } = base;
  if (stored?.form === "array") {
    return {
      text: `${base.text}[${index}]${stored.padded ? ".value" : ""}`,
      type: node.type,
      stored: stored.element,
    };
  }
  if (stored?.form === "flat" && base.type.kind === "vector")
    return plainPlace(`${base.text}[${index}]`, node.type);
  const isConstant = node.index.kind === "constant";
  const components =
    stored?.form === "split" ? splitComponents(stored, base.text) : base.components;
  if (components && isConstant)
    return { ...plainPlace(components[Number(index)], node.type), writeBack: base.writeBack };
  const { text, writeBack } = opened(context, base, access);
  const isVector = base.type.kind === "vector" || base.type.kind === "scalar";
  if (isVector && componentsOf(base.type) === 1)
    return { text, type: node.type, stored: null, writeBack };
  const part =
    isVector && isConstant ? swizzled(text, [Number(index)]) : `${primary(text)}[${index}]`;
  return { text: part, type: node.type, stored: null, writeBack };
}

function memberPlace(context: Context, node: MemberAccess, access: Access): Place {
  const { type } = node.base;
  if (!hasMembers(type)) return lacking(context, "buffer references");
  const member = type.members[node.member];
  const { storage } = node.base.qualifier;
  if (member.qualifier.builtIn && (storage === "input" || storage === "output")) {
    return builtInPlace(context, { ...member, qualifier: { ...member.qualifier, storage } });
  }
  const base = placeOf(context, node.base, access);
  const stored = base.stored?.form === "struct" ? base.stored.members[node.member] : null;
  return {
    text: `${primary(base.text)}.${fieldNames(type)[node.member]}`,
    type: node.type,
    stored,
    writeBack: base.writeBack,
  };
}

function swizzlePlace(
  context: Context,
  node: Expression & { kind: "swizzle" },
  access: Access,
): Place {
  const { type, components: selected } = node;
  const { text, writeBack } = opened(
    context,
    placeOf(context, node.base, access === "read" ? access : "write-later"),
    access,
  );
  const isScalar = componentsOf(node.base.type) === 1;
  if (isScalar)
    return {
      text: selected.length === 1 ? text : `${typeText(context, type)}(${text})`,
      type,
      stored: null,
      writeBack,
    };
  const components =
    access !== "read" && selected.length > 1
      ? selected.map((component) => swizzled(text, [component]))
      : undefined;
  return { text: swizzled(text, selected), type, stored: null, components, writeBack };
}

export function placeOf(context: Context, node: Expression, access: Access): Place {
  if (node.at >= 0) context.at = node.at;
  if (node.type.kind === "block") {
    const resource = resourceAt(context, node);
    if (resource) return bufferPlace(context, resource);
  }
  switch (node.kind) {
    case "symbol":
      return variablePlace(context, node.variable);
    case "index":
      return indexPlace(context, node, access);
    case "member":
      return memberPlace(context, node, access);
    case "swizzle":
      return swizzlePlace(context, node, access);
    default:
      return plainPlace(emitValue(context, node), node.type);
  }
}
