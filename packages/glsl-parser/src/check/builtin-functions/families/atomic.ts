/** Atomic counter and atomic memory functions (8.10, 8.11). */
import { isIntegerKind, UINT, type Expression, type NumericType, type Type } from "@x/intermediate";
import { buildBinary, scalarConstant } from "@x/semantics";
import type { Extension } from "../../../extensions.js";
import { requireExtension } from "../../availability.js";
import { extension, promoted } from "../columns.js";
import { requireSharedMemory } from "../operands.js";
import { type CallSite, type Row, sharing } from "../row.js";
import { checkAtomicSemantics } from "./memory-semantics.js";

export function isHalfVectorAtomic(word: string): boolean {
  return ["Add", "Min", "Max", "Exchange"].includes(word);
}

export function isFloatAtomic(word: string): boolean {
  return isHalfVectorAtomic(word) || word === "Load" || word === "Store";
}

function dataCount(word: string): number {
  return word === "Load" ? 0 : word === "CompSwap" ? 2 : 1;
}

/** What follows the memory: the data, then a scope and pairs of storage classes and semantics. */
export function atomicParameters(word: string, data: string, scopes: boolean): string[] {
  const parameters = Array<string>(dataCount(word)).fill(data);
  if (!scopes) return parameters;
  const scope = word === "Load" || word === "Store" ? "literal int" : "literal int?";
  return [...parameters, scope, ...Array<string>(word === "CompSwap" ? 4 : 2).fill("literal int")];
}

/** The extensions that allow an atomic operation on this type; none for 32-bit integers. */
function extensionsFor(word: string, { kind, scalar }: NumericType, image: boolean): Extension[] {
  if (kind === "vector") return ["GL_NV_shader_atomic_fp16_vector"];
  if (scalar === "int" || scalar === "uint") return [];
  if (scalar === "int64" || scalar === "uint64") {
    return image ? [] : ["GL_EXT_shader_atomic_int64", "GL_NV_shader_atomic_int64"];
  }
  if (image && word === "Exchange") return [];
  const second = word === "Min" || word === "Max" || (scalar === "float16" && !image);
  return [second ? "GL_EXT_shader_atomic_float2" : "GL_EXT_shader_atomic_float"];
}

/** `first` is the index of the argument after the memory and its coordinates. */
export function checkAtomicOperands(site: CallSite, type: Type, first: number): void {
  const { context, name, span } = site;
  const word = site.op.replace(/^(imageA|a)tomic/, "");
  const extensions = extensionsFor(word, type as NumericType, first > 1);
  const scope = first + dataCount(word);
  const scoped = site.args.length > scope;
  // GL_KHR_memory_scope_semantics has its own forms for 64-bit integers.
  if (extensions.length > 0 && !(scoped && isIntegerKind((type as NumericType).scalar)))
    requireExtension(context, extensions, `'${name}' on this type`, span);
  if (!scoped) return;
  if (word !== "Load" && word !== "Store") {
    requireExtension(context, ["GL_KHR_memory_scope_semantics"], `'${name}' with a scope`, span);
  }
  checkAtomicSemantics(site, word, scope + 1);
}

function checkMemoryAtomic(site: CallSite): void {
  requireSharedMemory(site, 0);
  checkAtomicOperands(site, site.args[0].type, 1);
}

function memoryRows(word: string): Row[] {
  const names = `atomic${word}`;
  const memory = word === "Load" ? "" : word === "Store" ? "out " : "inout ";
  const signature = (data: string, scopes: boolean): string =>
    `${word === "Store" ? "void" : data}(${[memory + data, ...atomicParameters(word, data, scopes)].join(", ")})`;
  const rows: Row[] = [
    { names, sig: signature("S", true), over: ["uint", "int", "uint64", "int64"] },
  ];
  if (isFloatAtomic(word)) {
    rows.push({ names, sig: signature("S", true), over: ["float16", "float", "double"] });
  }
  for (const data of isHalfVectorAtomic(word) ? ["f16vec2", "f16vec4"] : []) {
    rows.push({ names, sig: signature(data, false), over: ["float16"] });
  }
  return rows;
}

const COUNTER_OPERATIONS = [
  "Add",
  "Subtract",
  "Min",
  "Max",
  "And",
  "Or",
  "Xor",
  "Exchange",
  "CompSwap",
] as const;

function counterRows(): Row[] {
  return [
    {
      names: "atomicCounter atomicCounterIncrement atomicCounterDecrement",
      sig: "uint(highp atomic_uint)",
      ...promoted(420, ["GL_ARB_shader_atomic_counters"], 140),
      es: 310,
    },
    ...COUNTER_OPERATIONS.flatMap((word): Row[] => {
      const op = `atomicCounter${word}` as const;
      const sig = `uint(highp atomic_uint, ${atomicParameters(word, "uint", false).join(", ")})`;
      return [
        { names: op, sig, desktop: 460 },
        { names: `${op}ARB`, sig, op, ...extension("GL_ARB_shader_atomic_counter_ops", 140) },
      ];
    }),
  ];
}

/** Under relaxed Vulkan rules a counter is a `uint` in a buffer, and its functions are rewritten. */
function relaxedCounterRows(): Row[] {
  const add = (site: CallSite, amount: number): Expression =>
    site.build("atomicAdd", UINT, [site.args[0], scalarConstant("uint", amount, site.span.at)]);
  const decrement = (site: CallSite): Expression => {
    const { at } = site.span;
    return buildBinary(UINT, "subtract", add(site, -1), scalarConstant("uint", 1, at), at);
  };
  const sig = "uint(inout uint)";
  return sharing({ relaxed: true, check: (site) => requireSharedMemory(site, 0) }, [
    { names: "atomicCounter", sig, lower: ({ args }) => args[0] },
    { names: "atomicCounterIncrement", sig, lower: (site) => add(site, 1) },
    { names: "atomicCounterDecrement", sig, lower: decrement },
    ...COUNTER_OPERATIONS.map((word): Row => ({
      names: `atomicCounter${word} atomicCounter${word}ARB`,
      sig: `uint(inout uint, ${atomicParameters(word, "uint", false).join(", ")})`,
      op: `atomic${word}`,
    })),
  ]);
}

export function atomicRows(): Row[] {
  const core = promoted(430, ["GL_ARB_shader_storage_buffer_object", "GL_ARB_compute_shader"], 110);
  const scoped = extension("GL_KHR_memory_scope_semantics", 430, 310);
  return [
    ...sharing(
      { ...core, es: 310, check: checkMemoryAtomic },
      "Add Min Max And Or Xor Exchange CompSwap".split(" ").flatMap(memoryRows),
    ),
    ...sharing({ ...scoped, check: checkMemoryAtomic }, ["Load", "Store"].flatMap(memoryRows)),
    ...sharing({ api: "notVulkan" }, counterRows()),
    ...relaxedCounterRows(),
  ];
}
