/** Calls of built-in functions. Each family is a table from operations to what emits them. */
import type { BuiltinCall, BuiltinOperation } from "@x/intermediate";
import { Op } from "@x/spirv/encoding";
import { type Context, markPosition } from "../context.js";
import { noSpirvForm } from "../messages.js";
import { emit, type Id } from "../module/index.js";
import { atomicEmitters } from "./atomic.js";
import { barrierEmitters } from "./barrier.js";
import { cooperativeMatrixEmitters } from "./cooperative-matrix.js";
import { cooperativeVectorEmitters } from "./cooperative-vector.js";
import { type Emitter, type Emitters, resultType } from "./emitter.js";
import { hlslEmitters } from "./hlsl.js";
import { imageEmitters } from "./image.js";
import { integerEmitters } from "./integer.js";
import { mathEmitters } from "./math.js";
import { rayTracingEmitters } from "./ray-tracing.js";
import { samplingEmitters } from "./sampling.js";
import { stageEmitters } from "./stage.js";
import { subgroupEmitters } from "./subgroup.js";
import { textureExtensionEmitters } from "./texture-extensions.js";
import { utilityEmitters } from "./utility.js";

/** The most used come first, because a family is built only when the earlier ones lack an operation. */
const FAMILIES: readonly (() => Emitters)[] = [
  mathEmitters,
  samplingEmitters,
  stageEmitters,
  integerEmitters,
  imageEmitters,
  atomicEmitters,
  barrierEmitters,
  subgroupEmitters,
  rayTracingEmitters,
  utilityEmitters,
  hlslEmitters,
  textureExtensionEmitters,
  cooperativeMatrixEmitters,
  cooperativeVectorEmitters,
];

const emitters = new Map<string, Emitter>();
let familiesBuilt = 0;

export function findEmitter(op: BuiltinOperation): Emitter | undefined {
  const known = emitters.get(op);
  if (known) return known;
  while (!emitters.has(op) && familiesBuilt < FAMILIES.length) {
    for (const [name, emitter] of Object.entries(FAMILIES[familiesBuilt++]()))
      emitters.set(name, emitter);
  }
  return emitters.get(op);
}

/** The result is 0 for a function without one. */
export function emitBuiltin(context: Context, node: BuiltinCall): Id {
  markPosition(context, node.at);
  const emitter = findEmitter(node.op);
  if (emitter) return emitter(context, node);
  context.log.report(noSpirvForm, node.at, `'${node.op}'`);
  return emit(context, Op.Undef, resultType(context, node), []);
}
