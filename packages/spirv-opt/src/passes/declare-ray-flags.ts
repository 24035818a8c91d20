/** One of a ray's flags needs a capability, which shows only once the flags are a constant. */
import { Capability, encodeString, Op } from "@x/spirv/encoding";
import {
  create,
  hasCapability,
  operand,
  type Node,
  type Program,
  type Routine,
} from "../ir/program.js";
import { indexValue } from "../ir/types.js";

const FORCE_OPACITY_MICROMAP_2_STATE = 0x400;

function flagsPosition({ opcode }: Node): number {
  switch (opcode) {
    case Op.TraceRayKHR:
    case Op.TraceRayMotionNV:
      return 1;
    case Op.RayQueryInitializeKHR:
    case Op.HitObjectTraceRayNV:
    case Op.HitObjectTraceRayMotionNV:
    case Op.HitObjectTraceRayEXT:
    case Op.HitObjectTraceRayMotionEXT:
    case Op.HitObjectTraceReorderExecuteEXT:
    case Op.HitObjectTraceMotionReorderExecuteEXT:
      return 2;
    default:
      return 0;
  }
}

export function declareRayFlags(program: Program, { blocks }: Routine): void {
  const has = (capability: number) => hasCapability(program, capability);
  if (!has(Capability.RayTracingKHR) && !has(Capability.RayQueryKHR)) return;
  const needsMicromaps = (node: Node): boolean => {
    const position = flagsPosition(node);
    const flags = position > 0 ? indexValue(operand(program, node, position)) : 0;
    return ((flags ?? 0) & FORCE_OPACITY_MICROMAP_2_STATE) !== 0;
  };
  const capability = Capability.RayTracingOpacityMicromapEXT;
  if (has(capability) || !blocks.some(({ body }) => body.some(needsMicromaps))) return;
  const { preamble } = program;
  preamble.splice(
    preamble.findLastIndex(({ opcode }) => opcode === Op.Capability) + 1,
    0,
    create(program, Op.Capability, 0, [capability]),
    create(program, Op.Extension, 0, encodeString("SPV_EXT_opacity_micromap")),
  );
}
