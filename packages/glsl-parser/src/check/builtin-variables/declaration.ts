/** Turns the declaration text of a row into a type, a qualifier and a precision. */
import { NO_POSITION } from "@x/diagnostics/internal";
import {
  arrayType,
  changeQualifier,
  createMember,
  ERROR,
  Flag,
  GLOBAL,
  isIntegerKind,
  Memory,
  scalarKindOf,
  structType,
  TEMPORARY,
  type BuiltIn,
  type Precision,
  type Qualifier,
  type ResourceLimits,
  type Stage,
  type Storage,
  type Type,
} from "@x/intermediate/internal";
import { isReachable } from "../availability.js";
import type { Context } from "../context.js";
import { builtinType } from "../types/keywords.js";
import { STRUCTS } from "./uniforms.js";

export interface Declared {
  readonly type: Type;
  readonly qualifier: Qualifier;
  readonly precision: Precision;
}

const STORAGE_WORDS: Readonly<Record<string, Storage>> = {
  in: "input",
  out: "output",
  uniform: "uniform",
  const: "const",
};

const FLAG_WORDS: Readonly<Record<string, number>> = {
  special: Flag.specialStorage,
  patch: Flag.patch,
  perprimitiveEXT: Flag.perPrimitive,
  perviewNV: Flag.perView,
};

const SUSPENDED_STAGES: readonly Stage[] = [
  "ray-generation",
  "intersection",
  "closest-hit",
  "miss",
  "callable",
];

function precisionOf(context: Context, words: readonly string[]): Precision {
  const word = words.find((candidate) => /p!?$/.test(candidate));
  if (!word || !context.usesPrecision) return "none";
  if (word.endsWith("!")) return word.slice(0, -1) as Precision;
  return context.es ? (word as Precision) : "none";
}

export function builtInStruct(context: Context, name: string): Type | null {
  if (!Object.hasOwn(STRUCTS, name) || !isReachable(context, STRUCTS[name][1])) return null;
  const { builtIns } = context.declarations;
  const known = builtIns.get(name);
  if (known?.kind === "type") return known.type;
  const members = STRUCTS[name][0].split(", ").map((text) => {
    const words = text.split(" ");
    const [typeName, memberName] = words.slice(-2);
    const precision = precisionOf(context, words.slice(0, -2));
    return createMember(memberName, builtinType(typeName) ?? ERROR, GLOBAL, precision, NO_POSITION);
  });
  const type = structType("struct", name, members, NO_POSITION);
  builtIns.set(name, { kind: "type", type, at: NO_POSITION });
  return type;
}

/** `text` is what follows a type: nothing, or dimensions such as `[4][]`. */
export function withDimensions(context: Context, element: Type, text: string): Type {
  if (!text.endsWith("]")) return element;
  const sizes = [...text.matchAll(/\[(\w*)\]/g)].map(([, size]) =>
    size.startsWith("Max") ? context.limits[size as keyof ResourceLimits] : Number(size),
  );
  return sizes.reduceRight<Type>((inner, size) => arrayType(inner, size), element);
}

export function qualifierOf(
  context: Context,
  words: readonly string[],
  builtIn: BuiltIn | null,
): Qualifier {
  let storage: Storage = "global";
  let flags = 0;
  for (const word of words) {
    storage = STORAGE_WORDS[word] ?? storage;
    flags |= FLAG_WORDS[word] ?? 0;
  }
  const isVolatile =
    words.includes("volatile") ||
    (words.includes("roaming") && SUSPENDED_STAGES.includes(context.stage));
  const isStreamed = storage === "output" && context.stage === "geometry";
  const layout = isStreamed ? { stream: 0 } : words.includes("first") ? { location: 0 } : undefined;
  return changeQualifier(TEMPORARY, {
    storage,
    flags,
    builtIn,
    layout,
    memory: isVolatile ? Memory.volatile : 0,
  });
}

export function parseDeclaration(
  context: Context,
  declaration: string,
  builtIn: BuiltIn | null,
): Declared {
  const words = declaration.split(" ");
  const typeText = words.pop() ?? "";
  const [name] = typeText.split("[");
  const element = builtinType(name) ?? builtInStruct(context, name) ?? ERROR;
  return {
    type: withDimensions(context, element, typeText),
    qualifier: qualifierOf(context, words, builtIn),
    precision: precisionOf(context, words),
  };
}

/** The interpolation of a built-in variable that stands outside a block. */
export function interpolationOf(
  context: Context,
  declaration: string,
  { type, qualifier }: Declared,
): number {
  if (qualifier.flags & Flag.specialStorage || declaration.startsWith("plain")) return 0;
  if (context.stage === "vertex" && qualifier.storage === "output") return Flag.smooth;
  if (context.stage !== "fragment" || qualifier.storage !== "input") return 0;
  return isIntegerKind(scalarKindOf(type) ?? "float") ? Flag.flat : Flag.smooth;
}
