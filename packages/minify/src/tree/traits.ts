/** What an expression does, as bits, and what is known of each built-in function. */

export const Trait = {
  /** It does more than give a value. */
  effect: 1,
  /** Its effect reaches out of the function. */
  escapes: 2,
  /** A compiler cannot work out its value. */
  varies: 4,
  /** An effect that escapes may change its value. */
  exposed: 8,
  /** It may take a derivative, and so must not move under a condition. */
  needsUniformFlow: 16,
  constructs: 32,
  /** A call whose result depends on its arguments alone, and has their highest precision. */
  arithmetic: 64,
  /** A call whose result has the precision of its first argument. */
  followsFirst: 128,
  /** It is new, or has changed, since it was last folded. */
  unfolded: 256,
} as const;

const ARITHMETIC = `radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp
  log exp2 log2 sqrt inversesqrt abs sign floor trunc round roundEven ceil fract mod min max clamp mix
  step smoothstep length distance dot cross normalize faceforward reflect refract matrixCompMult
  outerProduct transpose determinant inverse lessThan lessThanEqual greaterThan greaterThanEqual
  equal notEqual any all not isnan isinf`;
const CONSTRUCTOR = /^(?:float|u?int|bool|double|[biud]?vec[234]|d?mat[234](?:x[234])?)$/;
const FOLLOWING = /^(?:texture(?!Footprint)|texelFetch|shadow[12]D|dFd[xy]|fwidth)/;
/** The other built-in functions that only give a value. Any function not listed may do anything. */
const OTHER_PURE = /^(?:(?:un)?pack[HSU]|\w+BitsTo[A-Z]|layout$)/;

const builtIns = /* @__PURE__ */ new Map<string, number>();

function classify(name: string): number {
  if (CONSTRUCTOR.test(name)) return Trait.constructs | Trait.arithmetic;
  if (ARITHMETIC.split(/\s+/).includes(name)) return Trait.arithmetic;
  if (FOLLOWING.test(name)) return Trait.followsFirst | Trait.needsUniformFlow;
  return Trait.needsUniformFlow | (OTHER_PURE.test(name) ? 0 : Trait.effect | Trait.escapes);
}

/** Of a call of a built-in function or of a type's keyword. */
export function builtInTraits(name: string): number {
  let traits = builtIns.get(name);
  if (traits === undefined) builtIns.set(name, (traits = classify(name)));
  return traits;
}
