/** The operations that only HLSL has. */
export const HLSL_OPERATIONS = {
  /** C's `%`, whose result has the sign of its left operand. */
  remainder: "remainder",
  /** The dot product of integers, or of scalars. */
  sumOfProducts: "dot-product",
  /** `frexp` with an exponent that is a float. */
  floatFrexp: "frexp",
  /** A fetch of one to four components. It has a level or a sample even where it needs none. */
  texelAt: "textureFetch",
  /** `textureQueryLod`, whose pair of levels glslang's tree types as one float. */
  levelsOfDetail: "textureQueryLod",
  atomicSubtract: "AtomicSubtract",
  allMemoryBarrierWithGroupSync: "AllMemoryBarrierWithGroupSync",
  deviceMemoryBarrier: "DeviceMemoryBarrier",
  deviceMemoryBarrierWithGroupSync: "DeviceMemoryBarrierWithGroupSync",
  workgroupMemoryBarrier: "WorkgroupMemoryBarrier",
  workgroupMemoryBarrierWithGroupSync: "WorkgroupMemoryBarrierWithGroupSync",
  // Unlike GLSL's, these take their payload itself as the last argument, not its location.
  traceRay: "TraceRay",
  callShader: "CallShader",
  debugBreak: "DebugBreak",
} as const;
