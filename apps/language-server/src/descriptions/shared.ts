/** The functions that do the same in GLSL and HLSL, under either language's name. */
import type { Row } from "./table.js";

const RATIOS: Record<string, string> = { sin: "sine", cos: "cosine", tan: "tangent" };

/** What an atomic operation does to the value in memory. */
export const UPDATES: Record<string, string> = {
  Add: "Adds to",
  Subtract: "Subtracts from",
  Min: "Keeps the smaller of the argument and",
  Max: "Keeps the larger of the argument and",
  And: "Applies a bitwise and to",
  Or: "Applies a bitwise or to",
  Xor: "Applies an exclusive or to",
  Exchange: "Replaces",
};

/** What a reduction over invocations gives. */
export const REDUCTIONS: Record<string, string> = {
  Add: "sum",
  Sum: "sum",
  Mul: "product",
  Product: "product",
  Min: "smallest",
  Max: "largest",
  And: "bitwise and",
  Or: "bitwise or",
  Xor: "exclusive or",
};

const GRAIN: Record<string, string> = {
  "": "",
  coarse: ", with one value for a whole 2 by 2 block of pixels",
  fine: ", from this pixel's own row or column",
};

export const sharedRows = (): Row[] => [
  ["radians", "Turns an angle in degrees into radians."],
  ["degrees", "Turns an angle in radians into degrees."],
  ["(sin|cos|tan)", (name) => `The ${RATIOS[name]} of an angle in radians.`],
  ["(sin|cos|tan)h", (name) => `The hyperbolic ${RATIOS[name]}.`],
  ["a(sin|cos|tan)h", (name) => `The number that has this hyperbolic ${RATIOS[name]}.`],
  ["asin", "The angle from -π/2 to π/2 that has this sine, which must be from -1 to 1."],
  ["acos", "The angle from 0 to π that has this cosine, which must be from -1 to 1."],
  ["pow", "The first argument to the power of the second; a negative base has no defined result."],
  ["exp", "The number e to this power."],
  ["exp2", "Two to this power."],
  ["log", "The logarithm to base e, of a number above 0."],
  ["log(2|10)", (base) => `The logarithm to base ${base}, of a number above 0.`],
  ["sqrt", "The square root, of a number that is not negative."],
  ["inversesqrt|rsqrt", "One over the square root, of a number above 0."],
  ["abs", "The number without its sign."],
  ["sign", "Gives -1 for a negative number, 1 for a positive one, and 0 for zero."],
  ["floor", "Rounds down to a whole number."],
  ["ceil", "Rounds up to a whole number."],
  ["trunc", "Rounds toward zero, dropping what follows the point."],
  ["fract|frac", "How far a number is above its floor, so that -0.25 gives 0.75."],
  [
    "modf",
    "Splits a number: returns the fraction, and writes the whole part to the second argument.",
  ],
  ["min", "The smaller of two values, for each component."],
  ["max", "The larger of two values, for each component."],
  ["clamp", "Keeps the first argument between a low and a high bound."],
  ["step", "Gives 0 where the second argument is below the first, and 1 elsewhere."],
  [
    "smoothstep",
    "Eases from 0 to 1 along an S-curve as the third argument goes from the first to the second.",
  ],
  ["isnan", "Tells which components are not a number."],
  ["isinf", "Tells which components are infinite, of either sign."],
  ["fma|mad", "Multiplies the first two arguments and adds the third."],
  [
    "frexp",
    "Splits a number: returns the significand, and writes the power of two to the second argument.",
  ],
  ["ldexp", "The first argument times two to the power of the second."],
  ["length", "How long a vector is."],
  ["distance", "How far apart two points are."],
  [
    "dot",
    "Multiplies two vectors component by component and adds up; for unit vectors, the cosine of their angle.",
  ],
  ["cross", "A vector at right angles to both arguments, as long as the area that they span."],
  ["normalize", "Scales a vector to length 1; a zero vector has no defined result."],
  [
    "faceforward",
    "Gives the first vector if the other two point against each other, and otherwise flips it.",
  ],
  ["reflect", "Bounces an incoming direction off a surface with this unit normal."],
  [
    "refract",
    "Bends a unit direction at a surface with this normal and ratio of indices; zero where all light is reflected.",
  ],
  ["transpose", "Swaps a matrix's rows and columns."],
  ["determinant", "The factor by which a square matrix scales volume; negative if it mirrors."],
  ["any", "Whether at least one component is true."],
  ["all", "Whether every component is true."],
  ["bitCount|countbits", "How many bits are set."],
  ["bitfieldReverse|reversebits", "The same bits in the opposite order."],
  ["findLSB|firstbitlow", "The place of the lowest bit that is set, or -1 for zero."],
  [
    "findMSB|firstbithigh",
    "The place of the highest bit that is set, or clear in a negative number; -1 if there is none.",
  ],
  [
    "(?:dFd|dd)([xy])_?([Cc]oarse|[Ff]ine)?",
    (axis, grain) =>
      `How much a value changes from this pixel to the next along ${axis}${GRAIN[grain.toLowerCase()]}.`,
  ],
  [
    "fwidth(Coarse|Fine)?",
    (grain) =>
      `How much a value changes over one pixel, in x and y together${GRAIN[grain.toLowerCase()]}.`,
  ],
  [
    "interpolateAtCentroid|EvaluateAttribute(?:At)?Centroid",
    "An input's value at a point of the pixel that the primitive covers.",
  ],
  [
    "interpolateAtSample|EvaluateAttributeAtSample",
    "An input's value at one of the pixel's samples.",
  ],
  ["interpolateAtOffset", "An input's value at an offset from the pixel's centre."],
  ["debugPrintfEXT|printf", "Prints a formatted message through a debugging layer."],
];
