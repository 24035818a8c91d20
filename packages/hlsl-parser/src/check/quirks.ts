/**
 * Where a tree is bent to give glslang's dump or its SPIR-V words. No quirk changes a value, so
 * none is a rule of the language, and DXC's dialect has none of them.
 */
export function quirksOf(imitates: boolean) {
  return {
    /** A small operand without effects is evaluated again, rather than kept in a temporary. */
    repeatsOperands: imitates,
    /** What the name of a global `typedef` constructs is shown as a uniform. */
    uniformTypedefs: imitates,
    /** A `uniform` parameter has that storage. */
    uniformParameters: imitates,
    /** A value that is spread or cut down takes the qualifier of its destination. */
    reshapeTakesQualifier: imitates,
    /** One component of a vector, and a member of a `cbuffer`, lose their minimum precision. */
    dropsPrecision: imitates,
    /** `a op= b` is one node that converts `b`, wherever that gives the right value. */
    directUpdates: imitates,
    /** An assignment to all of a texel's components has the whole texel as its value. */
    unswizzledStores: imitates,
    /** A `case` label has its own integer type, not the selector's. */
    labelsKeepTypes: imitates,
    /** The index of a word in a byte-address buffer is an `int`, whatever its address is. */
    signedWordIndexes: imitates,
    /** `asint`, `asuint` and `asfloat` are named after their result, whatever they take. */
    bitCastsByResult: imitates,
    /** A counter is decremented by adding -1. */
    decrementsByAdding: imitates,
    /** `GetSamplePosition` evaluates every pattern. */
    eagerSamplePositions: imitates,
    /** `ConsumeStructuredBuffer` and `AppendStructuredBuffer` are one type. */
    consumeIsAppend: imitates,
    /** `RestartStrip` is lowered before the entry point's streams are known. */
    earlyRestartStrip: imitates,
    /** Outside a geometry shader, a stream's method leaves a zero. */
    idleStreamsGiveZero: imitates,
    /** The array of clip or cull distances is named after the last member that has one. */
    lastDistanceNames: imitates,
    /** An assignment to or from a `precise` member is precise itself. */
    preciseCopies: imitates,
    /** The steps that load or store several words have no line, and a load says it makes floats. */
    unplacedWords: imitates,
    /** A `for` loop has a line only if its initializer is an expression without a list of operands. */
    unplacedLoops: imitates,
  };
}
