/** Atomic operations and barriers. */
import type { BuiltinCall, BuiltinOperation } from "@x/intermediate";
import { append, braced, call, temporary } from "../code.js";
import { lacking, type Context } from "../context.js";
import { emitValue } from "../expressions/expression.js";
import { placeOf } from "../expressions/place.js";
import { typeText } from "../types.js";
import type { Emitter, Emitters } from "./emitter.js";

const CONTROL_BARRIERS: readonly BuiltinOperation[] = [
  "barrier",
  "controlBarrier",
  "allMemoryBarrierWithGroupSync",
  "deviceMemoryBarrierWithGroupSync",
  "workgroupMemoryBarrierWithGroupSync",
];

const MEMORY_BARRIERS: readonly BuiltinOperation[] = [
  "memoryBarrier",
  "memoryBarrierAtomicCounter",
  "memoryBarrierBuffer",
  "memoryBarrierShared",
  "memoryBarrierImage",
  "groupMemoryBarrier",
  "deviceMemoryBarrier",
  "workgroupMemoryBarrier",
];

export function isControlBarrier(op: BuiltinOperation): boolean {
  return CONTROL_BARRIERS.includes(op);
}

/** The pointer, then `count` operands. Scopes and semantics after them are dropped: all is relaxed. */
function atomicOperands(context: Context, { args }: BuiltinCall, count: number): string[] {
  const place = placeOf(context, args[0], "write-later");
  if (place.stored?.form !== "atomic")
    lacking(
      context,
      "atomic operations on anything but an integer in a buffer or in workgroup memory",
    );
  const type = typeText(context, place.type);
  const operands = args.slice(1, count + 1).map((argument) => {
    const code = emitValue(context, argument);
    return typeText(context, argument.type) === type ? code : `${type}(${code})`;
  });
  return [`&${place.text}`, ...operands];
}

function atomic(name: string, count = 1): Emitter {
  return (context, node) => {
    const code = call(name, atomicOperands(context, node, count));
    if (node.type.kind !== "void") return code;
    context.block.push(`${code};`);
    return "";
  };
}

/** WGSL's exchange may fail although the values are equal, and is then tried again. */
function emitCompareSwap(context: Context, node: BuiltinCall): string {
  const [pointer, ...operands] = atomicOperands(context, node, 2);
  const [expected, value] = operands.map((code) => temporary(context, code));
  const [original, attempt] = [temporary(context, expected, "var"), context.names.local("attempt")];
  append(
    context,
    braced("loop", [
      `let ${attempt} = ${call("atomicCompareExchangeWeak", [pointer, expected, value])};`,
      `${original} = ${attempt}.old_value;`,
      ...braced(`if ${attempt}.exchanged || ${original} != ${expected}`, ["break;"]),
    ]),
  );
  return original;
}

/** WGSL orders memory only at a barrier, so each barrier orders all that the stage writes. */
function emitControlBarrier(context: Context): string {
  if (context.unit.stage !== "compute") lacking(context, "barriers outside compute shaders");
  const storages = new Set([...context.usage.written].map(({ qualifier }) => qualifier.storage));
  context.block.push("workgroupBarrier();");
  if (storages.has("buffer")) context.block.push("storageBarrier();");
  if (storages.has("uniform")) context.block.push("textureBarrier();");
  return "";
}

export function synchronizationEmitters(): Emitters {
  return {
    atomicAdd: atomic("atomicAdd"),
    atomicSubtract: atomic("atomicSub"),
    atomicMin: atomic("atomicMin"),
    atomicMax: atomic("atomicMax"),
    atomicAnd: atomic("atomicAnd"),
    atomicOr: atomic("atomicOr"),
    atomicXor: atomic("atomicXor"),
    atomicExchange: atomic("atomicExchange"),
    atomicLoad: atomic("atomicLoad", 0),
    atomicStore: atomic("atomicStore"),
    atomicCompSwap: emitCompareSwap,
    ...Object.fromEntries(CONTROL_BARRIERS.map((op) => [op, emitControlBarrier])),
    ...Object.fromEntries(MEMORY_BARRIERS.map((op) => [op, () => ""])),
  };
}
