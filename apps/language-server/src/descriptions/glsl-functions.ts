import { REDUCTIONS, UPDATES } from "./shared.js";
import { listed, type Row } from "./table.js";

const COMPARISONS: Record<string, string> = {
  equal: "equal to",
  notEqual: "different from",
  lessThan: "below",
  lessThanEqual: "at most",
  greaterThan: "above",
  greaterThanEqual: "at least",
};

const PACKED: Record<string, string> = {
  Unorm: "numbers from 0 to 1",
  Snorm: "numbers from -1 to 1",
  Half: "floats",
};

const MEMORY: Record<string, string> = {
  "": "memory of every kind",
  AtomicCounter: "atomic counters",
  Buffer: "buffers",
  Image: "images",
  Shared: "shared variables",
};

const ATOMIC_PLACES: Record<string, string> = {
  atomic: "a value in a buffer or shared memory",
  atomicCounter: "a counter",
  imageAtomic: "a texel of an image",
};

const LANES: Record<string, string> = {
  "": "all active invocations of the subgroup",
  Inclusive: "the subgroup's active invocations up to and with this one",
  Exclusive: "the subgroup's active invocations before this one",
  Clustered: "this invocation's cluster in the subgroup",
};

function sampling(kind: string, proj: string, level: string, offset: string): string {
  const how = listed(
    !!proj && "after dividing the coordinates by their last component",
    level === "Lod" && "at the mip level that you give",
    level === "Grad" && "at the mip level that the given derivatives choose",
    !!offset && "shifted by a constant number of texels",
  );
  const what =
    kind === "shadow"
      ? "Compares a depth with a depth texture"
      : "Reads a filtered value from a texture";
  return `${what}${how && `, ${how}`}.`;
}

export const glslFunctionRows = (): Row[] => [
  [
    "atan",
    "The angle that has this tangent; given y and x, the angle of that point, from -π to π.",
  ],
  ["round", "Rounds to the nearest whole number; the device decides which way a half goes."],
  ["roundEven", "Rounds to the nearest whole number, and a half to the even one."],
  [
    "mod",
    "The remainder of a division, with the sign of the divisor, so that it repeats evenly through zero.",
  ],
  [
    "mix",
    "Blends from the first value to the second as the third goes from 0 to 1; a Boolean third picks one.",
  ],
  ["not", "Flips each component of a Boolean vector."],
  [
    `(${Object.keys(COMPARISONS).join("|")})`,
    (name) =>
      `Tells which components of the first vector are ${COMPARISONS[name]} those of the second.`,
  ],
  ["matrixCompMult", "Multiplies two matrices element by element, which the * operator does not."],
  ["outerProduct", "The matrix that a column times a row gives."],
  ["inverse", "The matrix that undoes this one; not defined if the determinant is 0."],
  ["ftransform", "The vertex's position exactly as the fixed-function pipeline would compute it."],
  ["noise[1-4]", "An obsolete source of noise, which gives 0 on most drivers."],

  ["(?:float|double)\\d*BitsTo(?:Int|Uint)\\d*", "The same bits, read as an integer."],
  ["u?int\\d*BitsTo(?:Float|Double)\\d*", "The same bits, read as a floating-point number."],
  [
    "pack(Unorm|Snorm|Half)(\\d)x(\\d+)",
    (kind, count, bits) =>
      `Stores ${count} ${PACKED[kind]} in one uint, ${bits} bits each, the first lowest.`,
  ],
  [
    "unpack(Unorm|Snorm|Half)(\\d)x(\\d+)",
    (kind, count, bits) =>
      `Reads ${count} ${PACKED[kind]} from one uint, ${bits} bits each, the first lowest.`,
  ],
  ["packDouble2x32", "Joins two 32-bit halves, the low one first, into a double."],
  ["unpackDouble2x32", "Splits a double's bits into two uints, the low half first."],
  [
    "bitfieldExtract",
    "Takes a run of bits, given by its offset and length; a signed value keeps its sign.",
  ],
  [
    "bitfieldInsert",
    "Overwrites a run of the first argument's bits with the low bits of the second.",
  ],
  [
    "uaddCarry",
    "Adds two uints, and writes 1 to the third argument if the sum overflowed, or else 0.",
  ],
  [
    "usubBorrow",
    "Subtracts two uints, and writes 1 to the third argument if the second was larger, or else 0.",
  ],
  ["[iu]mulExtended", "Multiplies into 64 bits, and writes the high half and then the low half."],

  ["(texture|shadow)(?:[123]D(?:Rect)?|Cube)?(Proj)?(Lod|Grad)?(Offset)?(?:EXT|ARB)?", sampling],
  [
    "texelFetch(Offset)?",
    (offset) =>
      `Reads one texel by whole-number coordinates${offset && " plus a constant offset"}, with no filtering.`,
  ],
  [
    "textureGather",
    "Gives one channel of each of the four texels that linear filtering would blend.",
  ],
  [
    "textureGatherOffset",
    "Gives one channel of each of four neighbouring texels, shifted by an offset.",
  ],
  [
    "textureGatherOffsets",
    "Gives one channel of each of four texels, each at an offset of its own.",
  ],
  ["textureSize", "A texture's size in texels, at a mip level if it has them."],
  [
    "textureQueryL(?:od|OD)",
    "The mip level that sampling here would use, and the level of detail before it is clamped.",
  ],
  ["textureQueryLevels", "How many mip levels a texture has."],
  [
    "(texture|image)Samples",
    (kind) => `How many samples each texel of a multisampled ${kind} has.`,
  ],
  ["imageSize", "An image's size in texels."],
  ["imageLoad", "Reads one texel of an image."],
  ["imageStore", "Writes one texel of an image."],
  ["subpassLoad", "Reads this pixel from an attachment that an earlier subpass wrote."],

  ["atomicCounter", "Reads a counter."],
  [
    "atomicCounterIncrement",
    "Adds 1 to a counter in one indivisible step, and returns the value before.",
  ],
  [
    "atomicCounterDecrement",
    "Takes 1 from a counter in one indivisible step, and returns the value after.",
  ],
  [
    "(atomicCounter|imageAtomic|atomic)CompSwap",
    (place) =>
      `Replaces ${ATOMIC_PLACES[place]} only if it is as expected, in one indivisible step, and returns the value before.`,
  ],
  [
    `(atomicCounter|imageAtomic|atomic)(${Object.keys(UPDATES).join("|")})`,
    (place, update) =>
      `${UPDATES[update]} ${ATOMIC_PLACES[place]} in one indivisible step, and returns the value before.`,
  ],
  ["barrier", "Waits until every invocation of the workgroup, or of the patch, has come here."],
  [
    "memoryBarrier(AtomicCounter|Buffer|Image|Shared)?",
    (kind) =>
      `Makes other invocations see this one's earlier writes to ${MEMORY[kind]} before its later ones.`,
  ],
  [
    "groupMemoryBarrier",
    "Makes the workgroup see this invocation's earlier writes before its later ones.",
  ],

  [
    "Emit(Stream)?Vertex",
    (stream) =>
      `Adds the outputs as they are now as a vertex${stream && " of this stream"}; set them all again afterwards.`,
  ],
  [
    "End(Stream)?Primitive",
    (stream) =>
      `Ends the strip${stream && " of this stream"}, so that the next vertex starts another.`,
  ],
  ["SetMeshOutputsEXT", "Says how many vertices and primitives this workgroup outputs."],
  ["EmitMeshTasksEXT", "Launches a grid of mesh workgroups, and ends the task shader."],
  [
    "traceRayEXT",
    "Traces a ray through an acceleration structure, and runs the shaders of what it meets.",
  ],

  [
    "anyInvocation|subgroupAny",
    "Whether the condition holds in at least one of the invocations that run together.",
  ],
  [
    "allInvocations|subgroupAll",
    "Whether the condition holds in all of the invocations that run together.",
  ],
  [
    "allInvocationsEqual|subgroupAllEqual",
    "Whether the value is the same in all of the invocations that run together.",
  ],
  ["subgroupElect", "True in just one active invocation of the subgroup, the lowest."],
  ["subgroupBarrier", "Waits until every active invocation of the subgroup has come here."],
  [
    "subgroupBallot",
    "A mask with a bit for each invocation of the subgroup in which the condition holds.",
  ],
  ["subgroupBroadcastFirst", "The value that the subgroup's lowest active invocation has."],
  [
    "subgroup(?:Broadcast|Shuffle)",
    "The value that the invocation with this index in the subgroup has.",
  ],
  [
    `subgroup(Inclusive|Exclusive|Clustered)?(${Object.keys(REDUCTIONS).join("|")})`,
    (lanes, reduction) => `The ${REDUCTIONS[reduction]} of the values in ${LANES[lanes]}.`,
  ],
];
