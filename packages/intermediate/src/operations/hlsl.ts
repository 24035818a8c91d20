/** The operations that only HLSL has. */
import { collective, pure, writing } from "./operation.js";
import { named } from "./spelling.js";

export function hlslActions() {
  return {
    // `frexp` with an exponent that is a float.
    ...pure("=(float, out float)", { floatFrexp: "frexp" }),
    // They change a `uint`, but compare its bits as an `int`.
    ...writing("=(inout int, =)", {
      atomicSignedMin: "AtomicSignedMin",
      atomicSignedMax: "AtomicSignedMax",
    }),
    ...writing("void()", {
      allMemoryBarrierWithGroupSync: "AllMemoryBarrierWithGroupSync",
      deviceMemoryBarrier: "DeviceMemoryBarrier",
      deviceMemoryBarrierWithGroupSync: "DeviceMemoryBarrierWithGroupSync",
      workgroupMemoryBarrier: "WorkgroupMemoryBarrier",
      workgroupMemoryBarrierWithGroupSync: "WorkgroupMemoryBarrierWithGroupSync",
      debugBreak: "DebugBreak",
    }),
    // Unlike GLSL's, these take their payload itself as the last argument, not its location.
    ...writing(
      "void(accelerationStructure, int, int, int, int, int, float, float, float, float, inout any)",
      { traceRay: "TraceRay" },
    ),
    ...writing("void(int, inout any)", { callShader: "CallShader" }),
  };
}

export function hlslOperations() {
  return {
    ...hlslActions(),
    // C's `%`, whose result has the sign of its left operand.
    ...pure("=(number, =)", named(["remainder"])),
    // The dot product of integers, or of scalars.
    ...pure("number(number, =)", { sumOfProducts: "dot-product" }),
    // A fetch of one to four components. It has a level or a sample even where it needs none.
    ...pure("value(image, int, int)", { texelAt: "textureFetch" }),
    // `textureQueryLod`, whose pair of levels glslang's tree types as one float.
    ...collective("float(image, float)", { levelsOfDetail: "textureQueryLod" }),
  };
}
