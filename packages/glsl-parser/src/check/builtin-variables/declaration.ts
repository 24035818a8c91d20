/** Turns the declaration text of a row into a type, a qualifier and a precision. */
import { NO_POSITION } from "@x/diagnostics";
import {
  arrayType,
  changeQualifier,
  createMember,
  ERROR,
  Flag,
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
} from "@x/intermediate";
import { isReachable } from "../availability.js";
import type { Context } from "../context.js";
import { builtinType } from "../types/keywords.js";
import { STRUCTS } from "./uniforms.js";

export interface Declared {
  readonly type: Type;
  readonly qualifier: Qualifier;
  readonly precision: Precision;
}

/** A declaration's text, taken apart. It holds nothing that depends on the shader. */
interface Parts {
  readonly words: ReadonlySet<string>;
  readonly storage: Storage;
  readonly flags: number;
  readonly precision: Precision;
  readonly precisionIsForEs: boolean;
  readonly typeName: string;
  /** Outermost first: a number, 0 for none, or the name of a limit. */
  readonly sizes: readonly (number | keyof ResourceLimits)[];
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

function takeApart(declaration: string): Parts {
  const words = declaration.split(" ");
  const [typeName, ...dimensions] = (words.pop() ?? "").replaceAll("]", "").split("[");
  const precision = words.find((word) => /p!?$/.test(word)) ?? "none";
  return {
    words: new Set(words),
    storage: words.map((word) => STORAGE_WORDS[word]).find(Boolean) ?? "global",
    flags: words.reduce((flags, word) => flags | (FLAG_WORDS[word] ?? 0), 0),
    precision: precision.replace("!", "") as Precision,
    precisionIsForEs: !precision.endsWith("!"),
    typeName,
    sizes: dimensions.map((size) =>
      size.startsWith("Max") ? (size as keyof ResourceLimits) : Number(size),
    ),
  };
}

const knownParts = new Map<string, Parts>();

function partsOf(declaration: string): Parts {
  let parts = knownParts.get(declaration);
  if (!parts) knownParts.set(declaration, (parts = takeApart(declaration)));
  return parts;
}

export function builtInStruct(context: Context, name: string): Type | null {
  if (!Object.hasOwn(STRUCTS, name) || !isReachable(context, STRUCTS[name][1])) return null;
  const { builtIns } = context.declarations;
  const known = builtIns.get(name);
  if (known?.kind === "type") return known.type;
  const members = STRUCTS[name][0].split(", ").map((text) => {
    const end = text.lastIndexOf(" ");
    const { type, qualifier, precision } = parseDeclaration(context, text.slice(0, end), null);
    return createMember(text.slice(end + 1), type, qualifier, precision, NO_POSITION);
  });
  const type = structType("struct", name, members, NO_POSITION);
  builtIns.set(name, { kind: "type", type, at: NO_POSITION });
  return type;
}

function qualifierOf(
  { stage }: Context,
  { words, storage, flags }: Parts,
  builtIn: BuiltIn | null,
): Qualifier {
  const isVolatile =
    words.has("volatile") || (words.has("roaming") && SUSPENDED_STAGES.includes(stage));
  const isStreamed = storage === "output" && stage === "geometry";
  const layout = isStreamed ? { stream: 0 } : words.has("first") ? { location: 0 } : undefined;
  return changeQualifier(TEMPORARY, {
    storage,
    flags,
    builtIn,
    layout,
    memory: isVolatile ? Memory.volatile : 0,
  });
}

/** `block` stands for the type where the declaration names none. */
export function parseDeclaration(
  context: Context,
  declaration: string,
  builtIn: BuiltIn | null,
  block?: Type,
): Declared {
  const parts = partsOf(declaration);
  let type =
    block ?? builtinType(parts.typeName) ?? builtInStruct(context, parts.typeName) ?? ERROR;
  for (let i = parts.sizes.length - 1; i >= 0; i--) {
    const size = parts.sizes[i];
    type = arrayType(type, typeof size === "number" ? size : context.limits[size]);
  }
  const hasPrecision = parts.precisionIsForEs ? context.es : context.usesPrecision;
  return {
    type,
    qualifier: qualifierOf(context, parts, builtIn),
    precision: hasPrecision ? parts.precision : "none",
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
