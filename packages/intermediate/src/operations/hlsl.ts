/** The operations that only HLSL has. */
import { collective, pure, writing } from "./operation.js";

export function hlslActions() {
  return {
    // `frexp` with an exponent that is a float.
    ...pure("=(float, out float)", ["floatFrexp"]),
    // They change a `uint`, but compare its bits as an `int`.
    ...writing("=(inout int, =)", ["atomicSignedMin", "atomicSignedMax"]),
    ...writing("void()", [
      "allMemoryBarrierWithGroupSync",
      "deviceMemoryBarrier",
      "deviceMemoryBarrierWithGroupSync",
      "workgroupMemoryBarrier",
      "workgroupMemoryBarrierWithGroupSync",
      "debugBreak",
    ]),
    // Unlike GLSL's, these take their payload itself as the last argument, not its location.
    ...writing(
      "void(accelerationStructure, int, int, int, int, int, float, float, float, float, inout any)",
      ["traceRay"],
    ),
    ...writing("void(int, inout any)", ["callShader"]),
  };
}

export function hlslOperations() {
  return {
    ...hlslActions(),
    // C's `%`, whose result has the sign of its left operand.
    ...pure("=(number, =)", ["remainder"]),
    // The dot product of integers, or of scalars.
    ...pure("number(number, =)", ["sumOfProducts"]),
    // A fetch of one to four components. It has a level or a sample even where it needs none.
    ...pure("value(image, int, int)", ["texelAt"]),
    // `textureQueryLod`, whose pair of levels glslang's tree types as one float.
    ...collective("float(image, float)", ["levelsOfDetail"]),
  };
}
