/** Calls of built-in functions. Each family is a table from operations to what emits them. */
import type { BuiltinCall } from "@x/intermediate";
import { Op } from "@x/spirv/encoding";
import { type Context, markPosition } from "../context.js";
import { noSpirvForm } from "../messages.js";
import { emit, type Id } from "../module/index.js";
import { atomicEmitters } from "./atomic.js";
import { barrierEmitters } from "./barrier.js";
import { cooperativeMatrixEmitters } from "./cooperative-matrix.js";
import { cooperativeVectorEmitters } from "./cooperative-vector.js";
import { resultType, sharedBy, type Emitter } from "./emitter.js";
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

function refuse(context: Context, node: BuiltinCall): Id {
  context.log.report(noSpirvForm, node.at, `'${node.op}'`);
  return emit(context, Op.Undef, resultType(context, node), []);
}

/** What only OpenGL's compatibility profile has. */
function refusals() {
  return sharedBy(["noise", "ftransform"], refuse);
}

/** The most used come first, because a family is built only when the earlier ones lack an operation. */
const FAMILIES = [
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
  refusals,
] as const;

type OperationsOf<Family> = Family extends () => infer Table ? keyof Table : never;

/** The operations that some family has. */
type Covered = OperationsOf<(typeof FAMILIES)[number]>;

const emitters = new Map<string, Emitter>();
let familiesBuilt = 0;

function emitterOf(op: Covered): Emitter {
  const known = emitters.get(op);
  if (known) return known;
  for (const [name, emitter] of Object.entries(FAMILIES[familiesBuilt++]()))
    emitters.set(name, emitter);
  return emitterOf(op);
}

/** The result is 0 for a function without one. */
export function emitBuiltin(context: Context, node: BuiltinCall): Id {
  markPosition(context, node.at);
  // A type error here names an operation that is neither emitted nor refused.
  return emitterOf(node.op)(context, node);
}
