import { REDUCTIONS, UPDATES } from "./shared.js";
import { listed, type Row } from "./table.js";

const LANES: Record<string, string> = {
  Active: "all active lanes of the wave",
  Prefix: "the active lanes before this one",
  MultiPrefix: "the lanes before this one that are in its mask",
};

const MEMORY: Record<string, string> = {
  All: "all memory",
  Device: "buffers and textures",
  Group: "groupshared memory",
};

const NEIGHBOURS: Record<string, string> = {
  X: "beside",
  Y: "above or below",
  Diagonal: "diagonally across from",
};

const OLD_SAMPLING: Record<string, string> = {
  "": "",
  bias: ", with w added to the mip level",
  grad: ", at the mip level that the given derivatives choose",
  lod: ", at the mip level in w",
  proj: ", after dividing the coordinates by w",
};

const interlockedRows = (): Row[] => [
  [
    `Interlocked(${Object.keys(UPDATES).join("|")})(?:64|Float)?`,
    (update) =>
      `${UPDATES[update]} a value in memory in one indivisible step; a last argument gets the value before.`,
  ],
  [
    "InterlockedCompare(Exchange|Store)(?:64|FloatBitwise)?",
    (kind) =>
      `Replaces a value in memory only if its bits are as expected, in one indivisible step${kind === "Store" ? "" : ", and gives the value before"}.`,
  ],
];

export const hlslFunctionRows = (): Row[] => [
  ["atan", "The angle from -π/2 to π/2 that has this tangent."],
  ["atan2", "The angle of the point with this y and x, from -π to π."],
  ["sincos", "Writes both the sine and the cosine of an angle in radians."],
  ["round", "Rounds to the nearest whole number, and a half to the even one."],
  ["saturate", "Keeps a value between 0 and 1."],
  ["rcp", "One over the value, perhaps approximately."],
  ["fmod", "The remainder of a division, with the sign of the dividend, unlike GLSL's mod."],
  ["lerp", "Blends from the first value to the second as the third goes from 0 to 1."],
  ["isfinite", "Tells which components are neither infinite nor not a number."],
  ["isnormal", "Tells which components are finite, and neither zero nor subnormal."],
  [
    "(and|or)",
    (name) => `The logical ${name} of each pair of components; both sides are always evaluated.`,
  ],
  [
    "select",
    "For each component, the second argument where the first is true, and the third elsewhere.",
  ],
  [
    "mul",
    "The matrix product; a vector counts as a row on the left, and as a column on the right.",
  ],
  ["dst", "Combines two vectors into (1, d, d², 1/d), the terms of a light's attenuation."],
  ["lit", "The ambient, diffuse and specular factors, from N·L, N·H and an exponent."],
  ["noise", "An obsolete source of Perlin noise, which no current target has."],

  ["as(float|int|uint)(16)?", (type, bits) => `The same bits, read as ${type}${bits && "16_t"}.`],
  ["asdouble", "Joins two 32-bit halves, the low one first, into a double."],
  ["f16tof32", "Reads the low 16 bits of a uint as a half, and widens it to a float."],
  ["f32tof16", "Narrows a float to a half, and gives its bits in the low half of a uint."],
  ["AddUint64", "Adds 64-bit numbers that are each held in two uints, the low half first."],
  ["D3DCOLORtoUBYTE4", "Swaps a colour's red and blue, and scales it to whole numbers up to 255."],
  [
    "pack_(clamp_)?[us]8",
    (clamp) =>
      `Stores four integers in the bytes of one word, ${clamp ? "clamped to fit" : "dropping their high bits"}.`,
  ],
  ["unpack_[us]8[us](\\d+)", (bits) => `Widens the four bytes of a word to ${bits}-bit integers.`],
  [
    "dot4add_[ui]8packed",
    "The dot product of two words of four bytes, added to the third argument.",
  ],
  ["dot2add", "The dot product of two half2 vectors, added to a float."],
  [
    "msad4",
    "Sums the differences between the non-zero reference bytes and the source's, at four alignments.",
  ],

  ...interlockedRows(),
  [
    "(All|Device|Group)MemoryBarrier(WithGroupSync)?",
    (kind, sync) =>
      `Waits until earlier accesses to ${MEMORY[kind]} are done${sync && ", and until every thread of the group has come here"}.`,
  ],
  ["Barrier", "Orders accesses to the memory that you name, and may also wait for the group."],
  ["clip", "Discards the pixel if any component is negative."],
  ["abort", "Stops the draw or the dispatch, under a debugger."],
  ["errorf", "Sends a formatted error message to a debugger."],
  ["DebugBreak", "Stops in the debugger, if one is attached."],
  ["IsHelperLane", "Whether this lane runs only so that its neighbours get derivatives."],
  ["GetRenderTargetSampleCount", "How many samples each pixel of the render target has."],
  ["GetRenderTargetSamplePosition", "Where in the pixel a sample of the render target lies."],
  ["GetAttributeAtVertex", "An input's value at one vertex of the triangle, not interpolated."],
  [
    "EvaluateAttributeSnapped",
    "An input's value at an offset from the pixel's centre, in sixteenths of a pixel.",
  ],
  [
    "CheckAccessFullyMapped",
    "Whether a read, by its status, touched only tiles that are in memory.",
  ],
  [
    "NonUniformResourceIndex",
    "Marks an index into an array of resources as one that may differ between lanes.",
  ],
  [
    "Process\\w+TessFactors(?:Avg|Max|Min)?",
    "Rounds a patch's tessellation factors, and derives those of its inside.",
  ],
  ["SetMeshOutputCounts", "Says how many vertices and primitives this group outputs."],
  [
    "DispatchMesh",
    "Launches a grid of mesh shader groups with a payload, and ends the amplification shader.",
  ],
  [
    "tex(?:[123]D|CUBE)(bias|grad|lod|proj)?",
    (how) => `Reads a filtered value through a Direct3D 9 sampler${OLD_SAMPLING[how]}.`,
  ],

  [
    `Wave(Active|Prefix|MultiPrefix)(?:Bit)?(${Object.keys(REDUCTIONS).join("|")})`,
    (lanes, reduction) => `The ${REDUCTIONS[reduction]} of the values in ${LANES[lanes]}.`,
  ],
  [
    "Wave(Active|Prefix|MultiPrefix)CountBits",
    (lanes) => `Counts where the condition holds, among ${LANES[lanes]}.`,
  ],
  ["WaveIsFirstLane", "True in just one active lane of the wave, the lowest."],
  ["WaveGetLaneCount", "How many lanes a wave has."],
  ["WaveGetLaneIndex", "This lane's index in its wave."],
  ["GetGroupWaveCount", "How many waves the thread group has."],
  ["GetGroupWaveIndex", "Which wave of the thread group this is."],
  [
    "WaveActive(Any|All)True",
    (which) => `Whether the condition holds in ${which.toLowerCase()} of the wave's active lanes.`,
  ],
  ["WaveActiveAllEqual(?:Bool)?", "Whether the value is the same in all active lanes of the wave."],
  ["WaveActiveBallot", "A mask with a bit for each active lane in which the condition holds."],
  ["WaveMatch", "A mask with a bit for each active lane that has the same value as this one."],
  ["WaveReadLaneAt", "The value that the lane with this index has."],
  ["WaveReadLaneFirst", "The value that the lowest active lane has."],
  [
    "QuadReadAcross(X|Y|Diagonal)",
    (side) => `The value in the lane ${NEIGHBOURS[side]} this one, in its 2 by 2 block.`,
  ],
  ["QuadReadLaneAt", "The value in one of the four lanes of this 2 by 2 block."],
  [
    "Quad(Any|All)",
    (which) =>
      `Whether the condition holds in ${which.toLowerCase()} of the lanes of this 2 by 2 block.`,
  ],

  [
    "TraceRay",
    "Traces a ray through an acceleration structure, and runs the shaders of what it meets.",
  ],
  ["CallShader", "Runs a callable shader from the shader table."],
  ["ReportHit", "Offers a hit at this distance, and tells whether it was accepted."],
  ["IgnoreHit", "Rejects this hit and ends the shader; the search goes on."],
  ["AcceptHitAndEndSearch", "Takes this hit as the closest, and looks no further."],
  ["DispatchRaysIndex", "This thread's place in the grid of launched rays."],
  ["DispatchRaysDimensions", "The size of the grid of launched rays."],
  [
    "(World|Object)Ray(Origin|Direction)",
    (space, part) => `The ray's ${part.toLowerCase()} in ${space.toLowerCase()} space.`,
  ],
  ["RayTMin", "How far along the ray the search starts."],
  ["RayTCurrent", "How far along the ray the current hit is, or else the ray's end."],
  ["RayFlags", "The flags that the ray was traced with."],
  ["InstanceID", "The number that the application gave to the instance that was hit."],
  [
    "(Instance|Geometry|Primitive)Index",
    (what) => `The index of the ${what.toLowerCase()} that was hit.`,
  ],
  ["HitKind", "Which face of a triangle was hit, or the kind that ReportHit gave."],
  [
    "(Object|World)To(World|Object)(4x3|3x4)?",
    (from, to, shape) =>
      `The hit instance's matrix from ${from.toLowerCase()} space to ${to.toLowerCase()} space${shape === "4x3" ? ", transposed" : ""}.`,
  ],

  ["RawBuffer(Load|Store)", (verb) => `${verb}s a value at a 64-bit device address.`],
  ["(?:static|reinterpret)_pointer_cast", "The same address as a buffer pointer to another type."],
  ["ext_execution_mode(?:_id)?", "Adds a SPIR-V execution mode to the entry point, by its number."],
  ["ReadClock", "Reads the clock of the subgroup or of the device."],
];

function sampling(compare: string, level: string): string {
  const how = listed(
    level === "Bias" && "with a bias added to the mip level",
    level === "Grad" && "at the mip level that the given derivatives choose",
    level === "Level" && "at the mip level that you give",
    level === "LevelZero" && "at the largest mip level",
  );
  const what = compare
    ? "Compares a depth with the texture, and filters the results"
    : "Reads a filtered value from the texture";
  return `${what}${how && `, ${how}`}.`;
}

/** Of textures, buffers and streams. */
export const hlslMethodRows = (): Row[] => [
  ["Sample(Cmp)?(Bias|Grad|Level|LevelZero)?", sampling],
  [
    "Gather(Cmp)?(Red|Green|Blue|Alpha)?",
    (compare, channel) =>
      `${compare ? "Compares a depth with" : "Gives"} the ${channel.toLowerCase() || "red"} channel of each of the four texels that linear filtering would blend.`,
  ],
  ["Load[234]?", "Reads at a whole-number place, with no filtering."],
  ["Store[234]?", "Writes at an offset in bytes."],
  ["GetDimensions", "Writes the resource's size to its arguments."],
  ["CalculateLevelOfDetail(?:Unclamped)?", "The mip level that sampling here would use."],
  ["GetSamplePosition", "Where in the pixel a sample lies."],
  ["Append", "Adds a value at the end of the buffer or the stream."],
  ["Consume", "Takes a value from the end of the buffer."],
  ["RestartStrip", "Ends the strip, so that the next vertex starts another."],
  ["IncrementCounter", "Adds 1 to the buffer's counter, and returns the value before."],
  ["DecrementCounter", "Takes 1 from the buffer's counter, and returns the value after."],
  ...interlockedRows(),
];
